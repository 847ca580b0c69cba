// The descriptors and lesson notes of Almost Locked Sets.
#include "technique/als/parts.h"
#include "technique/chain/parts.h"

const Family als_family = {
    .name = {"als", N_("Almost Locked Sets"), "almost-locked-sets"},
    .place = 100,
    .smallest_grid = 5,
    .rule = N_("Cells of a house with one more digit than cells are almost locked: take one digit "
               "away, and all the rest are certain."),
    .idea = {N_("Two cells of a house with only {a} and {b} are a naked pair: they are locked. "
                "With {a}, {b} and {c} between them they are almost locked: one digit will be left "
                "out, and both the others will be used. A single cell with two candidates is the "
                "smallest almost locked set, or ALS."),
             N_("Two sets share a restricted digit when each of its places in one sees each of its "
                "places in the other. At most one set can then hold it, and a set that lacks it is "
                "locked.")},
    .sample = ALS_XZ,
    .how_to_look =
        N_("Start from a cell with two candidates. In the houses near it, look for two or three "
           "cells that have one more digit than cells, including both of its digits. Check whether "
           "one of those digits is restricted, and then what sees every place of the other."),
};

const Technique sue_de_coq_technique = {
    .name = {"sue-de-coq", N_("Sue de Coq"), "two-sector-disjoint-subsets"},
    .ease = {6, 120},
    .rating = 65,
    .top_rating = 84,
    .find = find_sue_de_coq,
    .tell = tell_sue_de_coq,
    .rule =
        N_("Cells where a line crosses a block, with some in the rest of the line and some in the "
           "rest of the block, have as many digits as cells, and no digit can stand in them twice. "
           "So each digit is used: remove it from cells that see all its places among them."),
    .idea =
        N_("This is like two naked subsets, one in a line and one in a block, that share the cells "
           "where the two cross. Sue de Coq was the forum name of the player who described it."),
    .why = N_("All the places of any one digit in these cells lie in one house, so no digit can be "
              "used twice. With only as many digits as cells, each is used exactly once, and so it "
              "cannot be anywhere else in that house."),
    .how_to_look = {N_("Where a line crosses a block, look for two cells with four digits between "
                       "them, or three cells with five."),
                    N_("Look in the rest of the line for a cell with just two of those digits, and "
                       "in the rest of the block for a cell with just two others. Outside all "
                       "these cells, clear the first two digits from the line, the second two from "
                       "the block, and any fifth from both.")},
    .trap = N_("The cells in the rest of the line and those in the rest of the block must have no "
               "digit in common: it could be used twice, and spoil the count."),
};

const Technique als_xz_technique = {
    .name = {"als-xz", N_("ALS-XZ"), "vwxyz-wing"},
    .ease = {6, 130},
    .rating = 65,
    .top_rating = 84,
    .find = find_als_xz,
    .tell = tell_als_xz,
    .rule = N_("An almost locked set has one more digit than cells: take one away and the rest are "
               "certain. If two such sets cannot both hold X, one of them holds all its other "
               "digits. So remove a digit Z of both from cells that see every Z in them."),
    .idea = N_("X is the restricted digit: each X in one set sees each X in the other. Z is any "
               "other digit that both sets have. An XYZ-Wing is a small case of this."),
    .why = N_("At most one of the sets holds X. A set without X has as many digits left as cells, "
              "so it uses them all, Z among them. If two digits are restricted, each set loses one "
              "and both are locked, which removes still more."),
    .how_to_look =
        {N_("Start with a cell that has two candidates, as the first set. In a house nearby, look "
            "for a few cells with one more digit than cells, including both of those candidates."),
         N_("For one of those two digits, see whether the first cell sees all its places in that "
            "set. If so, that digit is X and the other is Z: look for a cell that sees every Z in "
            "both sets. Once this is easy, let the first set grow as well.")},
    .trap = N_("Every X in one set must see every X in the other, and a cell that loses Z must see "
               "every Z in both sets."),
};

const Technique als_xy_wing_technique = {
    .name = {"als-xy-wing", N_("ALS-XY-Wing"), ""},
    .ease = {6, 140},
    .rating = 82,
    .top_rating = 83,
    .find = find_chains,
    .tell = tell_chain,
    .form = is_a_loop,
    .general_forms = TECHNIQUE_LIST(AIC),
    .rule = N_(
        "Three almost locked sets, each with one more digit than cells. The middle one must hold X "
        "or Y. X would take a digit from the first set, and Y from the last. So one of those two "
        "holds their common digit Z, so remove Z from cells that see every Z in them."),
    .idea = N_(
        "Take an XY-Wing or an XY-Chain, and put an almost locked set in place of each cell. Each "
        "set is joined to the next by a restricted digit, which at most one of the two can hold."),
    .why =
        N_("Call the digit to be removed Z. A set can lack only one of its digits. If the first "
           "set lacks Z, it holds the digit that it shares with the second. The second then lacks "
           "that digit and holds all its others, and so on, until the last set must hold Z."),
    .how_to_look =
        {N_("Follow cells with two candidates, as for an XY-Chain. Where the trail stops, look for "
            "two or three cells of a house that have one digit to spare, and that would lose a "
            "digit to the last cell of the trail."),
         N_("Leave that set by any other of its digits. At each set, see whether it shares a digit "
            "with the first, and whether some cell sees every place of that digit in both.")},
    .trap = N_("You must leave a set by a different digit from the one that you came in by, and "
               "each link must see every place of its digit in both sets."),
};

const Technique als_chain_technique = {
    .name = {"als-chain", N_("ALS Chain"), "als-xy-chain"},
    .ease = {6, 150},
    .rating = 82,
    .top_rating = 89,
    .find = find_chains,
    .tell = tell_chain,
    .form = is_a_loop,
    .general_forms = TECHNIQUE_LIST(AIC),
    .rule = N_("A chain of almost locked sets, each with one more digit than cells. A set that "
               "lacks one digit holds all its others, and so takes a digit from the next. The "
               "first or the last holds Z, so remove Z from cells that see every Z in those two."),
    .borrows_lesson_of = ALS_XY_WING,
};

const Technique death_blossom_technique = {
    .name = {"death-blossom", N_("Death Blossom"), ""},
    .ease = {6, 160},
    .rating = 85,
    .top_rating = 87,
    .find = find_death_blossoms,
    .tell = tell_death_blossom,
    .rule = N_("Each candidate of a stem cell would take a digit from some almost locked set, its "
               "petal, which must then hold Z. So some petal holds Z, so remove Z from cells that "
               "see every Z in the petals."),
    .idea = N_("This is a wing with more arms. The stem is its pivot, and each petal is an almost "
               "locked set whose places for one of the stem's candidates all see the stem."),
    .why = N_("The stem must take one of its candidates. Whichever it takes, that candidate's "
              "petal loses a digit and is locked, so it holds all its others. Among them is Z, the "
              "digit that all the petals share."),
    .how_to_look = {N_("Choose a stem with two or three candidates. For each candidate, list the "
                       "almost locked sets in which every place of that digit sees the stem."),
                    N_("Look for a digit Z, not in the stem, that turns up in a set from every "
                       "list. Then look for a cell that sees every Z in those sets.")},
    .trap = N_("Every candidate of the stem needs a petal. One without is a case in which nothing "
               "follows."),
};
