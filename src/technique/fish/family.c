// The descriptors and lesson notes of Fish.
#include "technique/fish/parts.h"

static int has_base_columns(const Step *step, const Geometry *geometry)
{
    return house_kind(geometry, step->pattern.fish.base[0]) == COLUMN;
}

const Family fish_family = {
    .name = {"fish", N_("Fish"), "フィッシュ"},
    .place = 40,
    .find = find_finned_fish,
    .tell = tell_fish,
    .rule = N_("If a digit's places in some houses all lie in as many other houses, remove it from "
               "the rest of those."),
    .idea =
        {N_("A fish is about one digit in several lines at once. The base lines each need the "
            "digit. The cover lines cross them, and take in every place that the digit has in the "
            "base lines."),
         N_("With as many cover lines as base lines, the base lines supply every cover line with "
            "its one copy. Two of each make an X-Wing, three a Swordfish and four a Jellyfish.")},
    .sample = X_WING,
    .how_to_look = N_("Choose a digit that is still missing from at least four rows, and ignore "
                      "all others. For each row, note the columns in which it can go. Look for two "
                      "rows that use only two columns between them, then for three that use three. "
                      "Then do the same with rows and columns swapped."),
};

const Technique x_wing_technique = {
    .name = {"x-wing", N_("X-Wing"), "四角の対角線,井桁理論"},
    .ease = {4, 10},
    .rating = 32,
    .order = 2,
    .smallest_grid = 5,
    .find = find_basic_fish,
    .form = has_base_columns,
    .form_turns = "01",
    .rule = N_("If a digit's places in two rows all lie in two columns, those rows supply it to "
               "the columns, so remove it from the rest of them. Rows and columns may swap roles."),
    .idea = N_("The four places are the corners of a rectangle, and the digit must take two "
               "opposite corners: one stroke of an X or the other. The lines that you start from "
               "are the base. The lines that cross them, and lose candidates, are the cover."),
    .why = N_("Each base line needs the digit and has two places for it, one in each cover line. "
              "They cannot both use the same cover line, so they take one each. Either way round, "
              "both cover lines have their copy at a corner."),
    .how_to_look = {N_("Take one digit at a time. Go down the rows, and note each row that has "
                       "exactly two places for it, and in which columns. Two rows with the same "
                       "two columns are an X-Wing."),
                    N_("Remove the digit from the other cells of those two columns. Then search "
                       "again with rows and columns exchanged.")},
    .trap = N_("Four candidates in a rectangle are not enough: the base lines must have no other "
               "place for the digit. And if you started from rows, remove from the columns, never "
               "from the rows."),
};

const Technique swordfish_technique = {
    .name = {"swordfish", N_("Swordfish"), "ソードフィッシュ"},
    .ease = {5, 20},
    .rating = 38,
    .order = 3,
    .smallest_grid = 6,
    .find = find_basic_fish,
    .form = has_base_columns,
    .form_turns = "01",
    .rule =
        N_("If a digit's places in three rows all lie in three columns, those rows supply it to "
           "the columns, so remove it from the rest of them. Rows and columns may swap roles."),
    .idea = N_(
        "This is the X-Wing with {count} base lines and {count} cover lines. A base line need not "
        "have a place in every cover line: two will do, so the shape is seldom a full grid."),
    .why = N_("The {count} base lines hold {count} copies of the digit, each in a different cover "
              "line. There are only {count} cover lines, so each gets its copy from a base line. A "
              "copy anywhere else in a cover line would leave a base line without one."),
    .how_to_look = {N_("Take one digit. For each row with no more than {count} places for it, "
                       "write down their columns. Look for {count} rows whose lists have only "
                       "{count} columns between them, just as you would look for a naked subset."),
                    N_("Then search again with rows and columns exchanged. A digit that has been "
                       "placed only a few times is the most promising.")},
    .trap = N_("Count the cover lines that all the base lines need together. If there is one too "
               "many, any one of them might be left to get its digit elsewhere."),
};

const Technique finned_x_wing_technique = {
    .name = {"finned-x-wing", N_("Finned X-Wing"), ""},
    .ease = {5, 50},
    .rating = 43,
    .order = 2,
    .smallest_grid = 5,
    .rule = N_("A digit would form an X-Wing but for some extra places, the fins. Either a fin "
               "holds the digit or the fish does, so remove it from cells that the fish would "
               "clear and that see every fin."),
    .idea =
        N_("A fin is a place in a base line that lies outside the cover lines. It spoils the fish, "
           "but not entirely: near the fin, inside its block, some of the eliminations survive."),
    .why = N_("Either a fin holds the digit or none does. If one does, no cell that sees it can. "
              "If none does, what is left is a plain fish, which clears its cover lines. A cell of "
              "a cover line that sees every fin loses both ways."),
    .how_to_look =
        {N_("Search as for a plain fish with {count} base lines, but do not give up when a line "
            "has a place or two too many. See whether the extra places all lie in one block."),
         N_("If a cover line runs through that block, look at its cells there, leaving out those "
            "in base lines. They are the only ones that can lose the digit.")},
    .trap = N_("A cell must see every fin, so fins far apart remove nothing. And do not clear the "
               "whole cover line, as you would for a plain fish."),
};

const Technique sashimi_x_wing_technique = {
    .name = {"sashimi-x-wing", N_("Sashimi X-Wing"), ""},
    .ease = {5, 60},
    .rating = 43,
    .order = 2,
    .smallest_grid = 5,
    .rule = N_(
        "A finned X-Wing in which a line has only one place apart from the fins. The argument is "
        "the same: remove the digit from cells that the fish would clear and that see every fin."),
    .idea = N_("This is a finned fish with a slice missing: the corner beside the fins is filled, "
               "or lacks the digit, so that line has only one other place. It looks less like a "
               "fish, but the missing corner was never needed."),
    .why = N_("If a fin holds the digit, no cell that sees that fin can. If none does, the {count} "
              "base lines must put their copies in the {count} cover lines, one in each, however "
              "few places they have. A cell of a cover line that sees every fin loses both ways."),
    .how_to_look = {N_("Look for {count} lines that would be a fish on one digit, if only one of "
                       "them had its place a cell or two along, in the same block. Imagine the "
                       "missing corner: the real places beside it are the fins."),
                    N_("Remove the digit from the cover line through that corner, inside the block "
                       "of the fins and outside the base lines.")},
    .trap =
        N_("Apart from the fins, every place in the base lines must lie in a cover line. One stray "
           "place, out of sight of the cell that you want to clear, gives the digit a way out."),
};

const Technique jellyfish_technique = {
    .name = {"jellyfish", N_("Jellyfish"), "ジェリーフィッシュ"},
    .ease = {6, 30},
    .rating = 52,
    .order = 4,
    .smallest_grid = 8,
    .find = find_basic_fish,
    .rule = N_("If a digit's places in four rows all lie in four columns, those rows supply it to "
               "the columns, so remove it from the rest of them. Rows and columns may swap roles."),
    .borrows_lesson_of = SWORDFISH,
};

const Technique finned_swordfish_technique = {
    .name = {"finned-swordfish", N_("Finned Swordfish"), ""},
    .ease = {6, 50},
    .rating = 55,
    .order = 3,
    .smallest_grid = 6,
    .rule = N_("A digit would form a Swordfish but for some extra places, the fins. Either a fin "
               "holds the digit or the fish does, so remove it from cells that the fish would "
               "clear and that see every fin."),
    .borrows_lesson_of = FINNED_X_WING,
};

const Technique sashimi_swordfish_technique = {
    .name = {"sashimi-swordfish", N_("Sashimi Swordfish"), ""},
    .ease = {6, 60},
    .rating = 55,
    .order = 3,
    .smallest_grid = 6,
    .rule = N_("A finned Swordfish in which a line has only one place apart from the fins. The "
               "argument is the same: remove the digit from cells that the fish would clear and "
               "that see every fin."),
    .borrows_lesson_of = SASHIMI_X_WING,
};

const Technique finned_jellyfish_technique = {
    .name = {"finned-jellyfish", N_("Finned Jellyfish"), ""},
    .ease = {6, 70},
    .rating = 60,
    .order = 4,
    .smallest_grid = 8,
    .rule = N_("A digit would form a Jellyfish but for some extra places, the fins. Either a fin "
               "holds the digit or the fish does, so remove it from cells that the fish would "
               "clear and that see every fin."),
    .borrows_lesson_of = FINNED_X_WING,
};

const Technique sashimi_jellyfish_technique = {
    .name = {"sashimi-jellyfish", N_("Sashimi Jellyfish"), ""},
    .ease = {6, 80},
    .rating = 60,
    .order = 4,
    .smallest_grid = 8,
    .rule = N_("A finned Jellyfish in which a line has only one place apart from the fins. The "
               "argument is the same: remove the digit from cells that the fish would clear and "
               "that see every fin."),
    .borrows_lesson_of = SASHIMI_X_WING,
};

const Technique franken_fish_technique = {
    .name = {"franken-fish", N_("Franken Fish"), "franken"},
    .ease = {7, 5},
    .rating = 74,
    .smallest_grid = 5,
    .is_on_request = true,
    .find = find_complex_fish,
    .stand_ins = TECHNIQUE_LIST(X_CHAIN, MULTI_COLORING, AIC),
    .rule = N_("A fish in which blocks stand in for some of the rows or columns: if a digit's "
               "places in some houses all lie in as many other houses, remove it from the rest of "
               "those. With fins, remove it only from cells that see every fin."),
    .idea = N_("Nothing in the argument for a fish needs the houses to be parallel lines. A "
               "Franken fish lets blocks join the base or the cover; a mutant fish allows any "
               "mixture. Either may have fins. They are rarely the easiest way on."),
    .why = N_("Base houses that share no candidate hold one copy of the digit each. Unless one is "
              "in a fin, those copies all lie in the cover houses, no two in the same. With as "
              "many cover houses as base houses, each cover house has then had its copy."),
    .how_to_look = {N_("Copy out the places of one digit on an empty grid. Start from a fish that "
                       "nearly works, and see whether a block would cover its stray places better "
                       "than a line, or would serve as a base in place of one."),
                    N_("Then count: as many cover houses as base houses, and every place in the "
                       "base either covered or treated as a fin.")},
    .trap = N_("Take care where two base houses overlap. A candidate in both could serve the two "
               "at once and upset the count, so it has to be treated as a fin."),
};

const Technique mutant_fish_technique = {
    .name = {"mutant-fish", N_("Mutant Fish"), "mutant"},
    .ease = {7, 6},
    .rating = 78,
    .smallest_grid = 5,
    .is_on_request = true,
    .find = find_complex_fish,
    .stand_ins = TECHNIQUE_LIST(X_CHAIN, MULTI_COLORING, AIC),
    .rule = N_("A fish that mixes rows and columns freely, and blocks too: if a digit's places in "
               "some houses all lie in as many other houses, remove it from the rest of those. "
               "With fins, remove it only from cells that see every fin."),
    .borrows_lesson_of = FRANKEN_FISH,
};
