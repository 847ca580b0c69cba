// The descriptors and lesson notes of Chains.
#include "technique/chain/parts.h"

int is_a_loop(const Step *step, const Geometry *geometry)
{
    (void)geometry;
    return step->pattern.chain.is_loop;
}

const Family chain_family = {
    .name = {"chain", N_("Chains"), "チェーン"},
    .place = 90,
    .find = find_chains,
    .tell = tell_chain,
    .smallest_grid = 5,
    .rule = N_("A run of inferences shows that one of its two ends is true. Remove what conflicts "
               "with both ends."),
    .idea = {N_("A strong link joins two claims of which at least one is true: the two candidates "
                "of a cell, or the two places for a digit in a house. Read it as: if not this, "
                "then that. A weak link joins two claims of which at most one is true. Read it as: "
                "if this, then not that."),
             N_("A chain takes them in turn, and starts and ends with a strong link. If its first "
                "claim is false, the second is true, the third is false, and so on until the last "
                "is true. So at least one end is true.")},
    .sample = XY_CHAIN,
    .how_to_look = N_("Mark the strong links first, since they are few and weak links are "
                      "everywhere. Suppose that one end of a strong link is false, and follow on. "
                      "Each time you reach a true candidate, ask whether some candidate clashes "
                      "both with it and with the one you started from."),
};

const Technique remote_pair_technique = {
    .name = {"remote-pair", N_("Remote Pair"), ""},
    .ease = {4, 60},
    .rating = 60,
    .top_rating = 64,
    .find = find_remote_pairs,
    .stand_ins = TECHNIQUE_LIST(SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH, EMPTY_RECTANGLE,
                                FINNED_X_WING, SASHIMI_X_WING, FINNED_SWORDFISH, SASHIMI_SWORDFISH,
                                FINNED_JELLYFISH, SASHIMI_JELLYFISH, W_WING, SIMPLE_COLORING),
    .rule = N_("Along a chain of cells that have the same two candidates, each seeing the next, "
               "the two digits alternate. Cells an odd number of links apart hold both digits, so "
               "remove both from cells that see the two."),
    .idea = N_("A chain is a run of cells, each of which sees the next. This is the easiest kind "
               "to see, because all its cells look alike. Its two ends act as a naked pair, though "
               "they do not see each other."),
    .why =
        N_("Neighbours in the chain see each other and have the same two candidates, so they hold "
           "different digits. The first cell differs from the second, matches the third, and "
           "differs from the fourth. So the first and the fourth hold both digits between them."),
    .how_to_look =
        {N_("When four or more cells have the same two candidates, walk from one to the next "
            "through shared houses, calling them odd, even, odd, even."),
         N_("Any other cell that sees both an odd one and an even one loses both digits.")},
    .trap = N_("Count the cells. The ends of a chain of three or five hold the same digit, and "
               "remove nothing."),
};

const Technique x_chain_technique = {
    .name = {"x-chain", N_("X-Chain"), "x-cycle,fishy-cycle"},
    .ease = {6, 10},
    .rating = 66,
    .top_rating = 74,
    .form = is_a_loop,
    .rule = N_("For one digit, link houses in which it has two places: if it is not here, it is "
               "there, so it is not in the next, and so on. One end of the chain holds the digit, "
               "so remove it from cells that see both ends."),
    .idea = N_("A Skyscraper is two strong links on one digit, joined by a weak link. An X-Chain "
               "is the same with any number of strong links."),
    .why = N_("Either the first cell holds the digit or it does not. If not, the other end of its "
              "strong link does. That keeps the digit out of the next cell, whose partner must "
              "then hold it, and so on to the last cell. So one end or the other has it."),
    .how_to_look =
        {N_("Copy out the places of one digit, and draw a line for each house that has exactly "
            "two. Start at an end of one line and follow it. Step to a cell that you can see from "
            "there and that starts another line, and follow that."),
         N_("At the end of each line, look for a candidate that sees both this cell and the one "
            "that you started from.")},
    .trap = N_("The first link, the last, and every second one between must be strong. A strong "
               "link may stand in for a weak one, but never the other way round."),
};

const Technique xy_chain_technique = {
    .name = {"xy-chain", N_("XY-Chain"), "y-cycle,浜田ロジック"},
    .ease = {6, 20},
    .rating = 67,
    .top_rating = 74,
    .form = is_a_loop,
    .stand_ins = TECHNIQUE_LIST(SUE_DE_COQ, ALS_XZ),
    .rule = N_("Link cells that have two candidates each: if the first is not Z it is its other "
               "digit, which forces the next cell, and so on until the last is Z. One end is Z, so "
               "remove Z from cells that see both ends."),
    .idea = N_(
        "An XY-Wing is a chain of three cells with two candidates each. An XY-Chain is the same at "
        "any length. The strong links are inside the cells, and the weak links run between them."),
    .why = N_("Call the digit to be removed Z. Either the first cell is Z or it is not. If not, it "
              "takes its other candidate. That leaves the next cell with one candidate, which "
              "leaves the next with one, like falling dominoes, until the last is left with Z."),
    .how_to_look = {N_("Choose a cell with two candidates, and call one of them Z. Suppose that it "
                       "takes the other. Find a cell that it sees with that digit and just one "
                       "more, and go on from there."),
                    N_("Each time a cell is forced to be Z, look for a Z that sees both it and the "
                       "first cell.")},
    .trap = N_("Every cell of the chain must have exactly two candidates. And the chain does not "
               "say which end is Z: both may be."),
};

const Technique aic_technique = {
    .name = {"aic", N_("Alternating Inference Chain"),
             "alternating-inference-chain,nice-loop,grouped-aic"},
    .ease = {6, 110},
    .rating = 70,
    .top_rating = 90,
    .form = is_a_loop,
    .form_turns = "0001",
    .rule = N_("Alternate strong links (at least one of two claims is true) with weak links (at "
               "most one is). One end of the chain is then true, so remove any candidate that "
               "conflicts with both ends."),
    .idea = N_(
        "An AIC may use any kind of strong link: in a cell, in a house, or between two digits of "
        "an almost locked set. A claim may also be a group: the digit is in one of the cells where "
        "a line crosses a block. If the two ends conflict with each other, the chain is a loop."),
    .why = N_("If the first claim is false, each strong link makes the next one true and each weak "
              "link makes the next one false, until the last is true. So one end holds. In a loop, "
              "one side of every weak link holds, so each of them removes candidates."),
    .how_to_look = {N_("Mark the cells with two candidates and the houses with two places for a "
                       "digit. Suppose one such candidate is false, and say in turn: so this is "
                       "true, so that is false."),
                    N_("At each true claim, compare it with your start. With the same digit, cells "
                       "that see both lose it. With different digits in cells that see each other, "
                       "each cell loses the other's digit.")},
    .trap = N_("Only a strong link leads from false to true. If there is a third choice, ruling "
               "out one does not force another."),
};
