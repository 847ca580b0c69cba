// The descriptors and lesson notes of the exotic patterns. Sudoku Explainer has none of them, so
// their ratings only put them in order, just ahead of the forcing chains.
#include "technique/exotic/guardians.h"
#include "technique/exotic/parts.h"

// Nets prove anything, at length.
static const TechniqueId nets[] = {FORCING_CHAIN, FORCING_NET, NESTED_NET, NO_TECHNIQUE};
// Where one of the smaller patterns is plain to see, some long chain nearly always applies too.
static const TechniqueId chains_and_nets[] = {
    MULTI_COLORING, MEDUSA_3D,     X_CHAIN,       XY_CHAIN,    AIC,        ALS_XZ,      ALS_XY_WING,
    ALS_CHAIN,      DEATH_BLOSSOM, FORCING_CHAIN, FORCING_NET, NESTED_NET, NO_TECHNIQUE};

const Family exotic_family = {
    .name = {"exotic", N_("Exotic Patterns"), "exotic-patterns,エキゾチック"},
    .place = 105,
    .is_last_resort = true,
    .is_unrated = true,
    .rule = N_("Some large patterns, found in the hardest puzzles, settle at one stroke what a net "
               "would take pages to prove."),
    .idea =
        {N_("The hardest puzzles have hardly a cell with two candidates, so chains find nothing to "
            "hold on to. But most of them are built round one large, regular pattern."),
         N_("Some patterns are impossible, so a candidate that spoils them must be true. Others "
            "count: so many cells need so many digits, and there is none to spare. None of them "
            "assumes that the puzzle has one solution.")},
    .sample = ODDAGON,
    .how_to_look = N_("Look when all else has failed, and start from the givens: three digits that "
                      "are hardly given at all, or givens that stand in a rectangle."),
};

const Technique fireworks_technique = {
    .name = {"fireworks", N_("Fireworks"), "firework,triple-firework,ファイアワークス,花火"},
    .ease = {7, 10},
    .rating = 70,
    .smallest_grid = 6,
    .find = find_fireworks,
    .tell = tell_fireworks,
    .stand_ins = chains_and_nets,
    .rule = N_("A row and a column cross in a block. If outside the block each has three digits in "
               "just one cell, those two cells and the crossing hold the three digits."),
    .idea = N_("The cell where the row and the column cross is the corner. Outside its block, each "
               "line has one cell for the digits, its wing. The three cells act as a hidden "
               "triple, though they share no house."),
    .why = N_(
        "If a digit is in neither wing, both lines have it inside the block. The block has it only "
        "once, so it is in the corner. Three digits that each need one of three cells fill them."),
    .how_to_look =
        {N_("Choose a row and a column that are nearly full outside the block where they cross."),
         N_("List the digits that have just one place in the row outside the block, and just one "
            "in the column. You need three with the same two places.")},
    .trap = N_("All three digits must have the same two wings. One more place outside the block, "
               "for any of them, spoils it."),
};

const Technique broken_wing_technique = {
    .name = {"broken-wing", N_("Broken Wing"),
             "guardians,guardian,ブロークンウィング,ガーディアン"},
    .ease = {7, 20},
    .rating = 71,
    .smallest_grid = 6,
    .find = find_odd_rings,
    .tell = tell_impossible,
    .stand_ins = chains_and_nets,
    .rule = N_("A digit cannot alternate round an odd ring of its places, each in a house with the "
               "next. So one of those houses has it in some other place, a guardian."),
    .idea = N_("Join places of one digit into a ring of five, seven or nine, each in a house with "
               "the next. The digit's other places in those houses are the guardians. A lone "
               "guardian is true, and a cell that sees them all cannot be the digit."),
    .why = N_("Without the guardians, each house has the digit in just one of its two ring cells. "
              "So the ring goes yes, no, yes, no. An odd ring would end as it began, with two "
              "neighbours alike."),
    .how_to_look =
        {N_("Choose a digit, and join the pairs of cells that are its only places in some house."),
         N_("Look for an odd ring that one or two more houses would close. Their spare places are "
            "the guardians.")},
    .trap = N_("Count the ring: an even one is quite possible. And take every guardian, from every "
               "house that the ring uses."),
};

const Technique oddagon_technique = {
    .name = {"oddagon", N_("Bivalue Oddagon"), "bivalue-oddagon,odd-bivalue-loop,オッダゴン"},
    .ease = {7, 30},
    .rating = 71,
    .top_rating = TOP_GUARDIAN_CHAIN_RATING,
    .smallest_grid = 6,
    .find = find_odd_rings,
    .tell = tell_impossible,
    .stand_ins = chains_and_nets,
    .rule = N_("An odd ring of cells, each of which sees the next, cannot be filled with two "
               "digits. So one of their other candidates, the guardians, is true."),
    .idea = N_("Five, seven or nine cells share two digits and form a ring. Their other candidates "
               "are the guardians. A lone guardian is true. With several, a candidate is false if "
               "it would rule them all out, at once or by a chain. Two of the exercises are from "
               "puzzles by borescoper and mith."),
    .why =
        N_("Neighbours in the ring see each other, so with only {a} and {b} they would alternate. "
           "Round an odd ring, the last cell would then match the first, which it sees."),
    .how_to_look =
        {N_("Find a pair of candidates that many cells share, as for a Remote Pair."),
         N_("Follow it from cell to cell, allowing a few that have extra candidates, and try to "
            "come back in an odd number of moves. At least one move must be within a block.")},
    .trap = N_("The ring must be odd. An even ring can be filled with two digits, and shows "
               "something only if it is a Unique Loop."),
};

const Technique tridagon_technique = {
    .name = {"tridagon", N_("Tridagon"),
             "trivalue-oddagon,thors-hammer,chromatic-pattern,トリダゴン,トライダゴン"},
    .ease = {7, 40},
    .rating = 72,
    .top_rating = TOP_GUARDIAN_CHAIN_RATING,
    .smallest_grid = 9,
    .find = find_tridagons,
    .tell = tell_impossible,
    .stand_ins = nets,
    .rule =
        N_("Take four blocks in a rectangle, and in each a diagonal of three cells, which may wrap "
           "round. If just one slopes the other way from the rest, the twelve cells cannot be "
           "filled with three digits. So one of their other candidates, the guardians, is true."),
    .idea =
        N_("Three cells of a block, in different rows and columns, lie on a diagonal that may wrap "
           "round the block's edge. It falls if each cell is one column right of the one above, "
           "and rises if it is one column left. The exercises are from puzzles by mith."),
    .why = N_("Three digits run in one of two rotations. Blocks that share lines must agree, or a "
              "line repeats a digit. A rising diagonal reverses the rotation between rows and "
              "columns, so one or three of them cannot fit."),
    .how_to_look =
        {N_("Look for three digits that are hardly given, so that many cells have just {a}, {b} "
            "and {c}."),
         N_("Find four blocks in a rectangle, each with a diagonal of such cells. A few may have "
            "extra candidates: those are the guardians. Then count the diagonals that rise."),
         N_("With several guardians, keep the pattern in mind. One of them is true, and chains can "
            "use that again and again.")},
    .trap = N_("Check the slopes. If none, two or all four of the diagonals rise, the twelve cells "
               "can be filled, and nothing follows."),
};

const Technique sk_loop_technique = {
    .name = {"sk-loop", N_("SK Loop"), "domino-loop,SKループ"},
    .ease = {7, 50},
    .rating = 73,
    .smallest_grid = 9,
    .find = find_sk_loops,
    .tell = tell_counting,
    .stand_ins = nets,
    .rule = N_("Four filled cells form a rectangle in four blocks. Take their row-mates and "
               "column-mates in those blocks. If the rows, columns and blocks can supply only as "
               "many digits as there are cells, those digits are nowhere else in those houses."),
    .idea = N_("The four filled cells are the pivots. Beside each stand two pairs of cells, and "
               "the eight pairs form a loop: row, block, column, block and so on. Each pair "
               "usually shares two digits with the next. The exercises are from jpf's Easter "
               "Monster and champagne's collection."),
    .why =
        N_("A house has each digit once, so each digit counted in a house fills one cell at most. "
           "Sixteen cells need all sixteen. So none of them can be used elsewhere in its house."),
    .how_to_look =
        {N_("Look for four givens in a rectangle, in four blocks whose other givens lie on a "
            "diagonal with them."),
         N_("Write down the candidates of the two row-mates of one pivot. See whether two of them "
            "go on along the row, and the other two within the block. Follow the loop round.")},
    .trap = N_("Every candidate of every cell must be counted in some house. A single stray one "
               "gives the cells a digit to spare, and nothing follows."),
};

const Technique msls_technique = {
    .name = {"msls", N_("Multi-Sector Locked Set"),
             "multi-sector-locked-set,マルチセクターロックセット"},
    .ease = {7, 60},
    .rating = 74,
    .smallest_grid = 8,
    .find = find_msls,
    .tell = tell_counting,
    .stand_ins = nets,
    .rule = N_(
        "Take the open cells where some rows cross some columns. If their houses can supply only "
        "as many digits as there are cells, those digits are nowhere else in those houses."),
    .idea = N_("This is a naked subset spread over many houses. Count some digits by rows, and the "
               "others by columns, or by blocks where that takes fewer. The exercises are from "
               "puzzles by eleven."),
    .why = N_("A house has each digit once, so each digit counted in a house fills one cell at "
              "most. With only as many as there are cells, all are needed, and none can be used "
              "elsewhere in its house."),
    .how_to_look = {N_("Look for about four digits that are given in the same few rows, while the "
                       "other digits are given in the same few columns."),
                    N_("Take the cells where those rows and columns cross. Count the first digits "
                       "that each row still lacks, and the other digits that each column lacks. "
                       "Compare the sum with the number of cells.")},
    .trap = N_("The count must be exact. With even one digit more than there are cells, any of "
               "them may be the one that is not needed."),
};

const Technique exocet_technique = {
    .name = {"exocet", N_("Junior Exocet"), "junior-exocet,jexocet,エグゾセ"},
    .ease = {7, 70},
    .rating = 74,
    .smallest_grid = 9,
    .find = find_exocets,
    .tell = tell_exocet,
    .stand_ins = nets,
    .rule = N_("Two base cells share a block and a line, and three lines run across that one. If, "
               "apart from two targets and the cells that see the base, the three have each base "
               "digit within two houses, the targets hold the same two digits as the base."),
    .idea = N_("The base is two cells with three or four digits between them. The targets lie in "
               "the other two blocks along its line. The cross-lines run through the targets, and "
               "through the third cell beside the base. The exercises are from tarek's Golden "
               "Nugget and puzzles by eleven."),
    .why = N_("The three cross-lines need a base digit three times. The cells that see the base "
              "cannot have it, and two houses give it only twice. So a target has it. That is so "
              "for both digits of the base."),
    .how_to_look = {N_("Find two cells in one block and line with only three or four digits "
                       "between them, which are seldom given."),
                    N_("In each of the other two blocks along the line, look for a cell with those "
                       "digits whose neighbour across the line is filled with another."),
                    N_("For each base digit, mark its places in the three cross-lines outside "
                       "those blocks. They must fit in two houses.")},
    .trap = N_("A cell that already holds the digit counts as a place, and needs one of the two "
               "houses. It is easy to look only at the candidates."),
};
