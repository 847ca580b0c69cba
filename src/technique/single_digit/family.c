// The descriptors and lesson notes of Single-Digit Patterns.
#include "technique/single_digit/parts.h"

static int lies_on_its_side(const Step *step, const Geometry *geometry)
{
    return house_kind(geometry, truth_house(step->truths[0])) != COLUMN;
}

const Family single_digit_family = {
    .name = {"single-digit", N_("Single-Digit Patterns"), "single-digit-patterns"},
    .place = 50,
    .find = find_single_digit_patterns,
    .tell = tell_single_digit_pattern,
    .smallest_grid = 5,
    .rule = N_("Two houses with two places each for one digit, joined at one end: one of the far "
               "ends holds the digit."),
    .idea = {N_("When a digit has just two places in a house, one of them is right: if not this "
                "one, then that one. This is called a strong link, and from here on it is the most "
                "useful thing to look for."),
             N_("Take two strong links on one digit, where an end of one sees an end of the other. "
                "Those near ends cannot both hold the digit, so at least one far end does. The "
                "patterns of this family differ only in the houses that they use.")},
    .sample = SKYSCRAPER,
    .how_to_look = N_("Choose a digit, and draw a line for each house that has only two places for "
                      "it. Find two lines where an end of one sees an end of the other. Then look "
                      "for a cell that has the digit and sees both far ends."),
};

const Technique skyscraper_technique = {
    .name = {"skyscraper", N_("Skyscraper"), "スカイスクレイパー"},
    .ease = {4, 20},
    .rating = 40,
    .form = lies_on_its_side,
    .rule = N_("Two parallel lines each have two places for a digit, and one place of each lies in "
               "the same crossing line. One of the other two must hold the digit, so remove it "
               "from cells that see both."),
    .idea = N_("Picture two towers that stand on the same floor but differ in height. Each tower "
               "is a strong link: a line with just two places for the digit. The near ends are on "
               "the floor, and the far ends are the roofs."),
    .why = N_("The near ends stand on the floor. They share a line, so at most one holds the "
              "digit. At least one tower therefore has it at the far end, its roof. You do not "
              "know which, but a cell that sees both roofs loses the digit either way."),
    .how_to_look =
        {N_("Search as for an X-Wing: list the rows that have exactly two places for a digit. Look "
            "for two that agree in one column and differ in the other. Then try columns."),
         N_("The roofs must lie in the same strip of blocks. The cells that see both are in the "
            "block of one roof, in line with the other.")},
    .trap = N_("Each tower must have exactly two places; the floor may have any number. Remove "
               "from cells that see both roofs, not from the floor."),
};

const Technique two_string_kite_technique = {
    .name = {"two-string-kite", N_("Two-String Kite"), "2-string-kite,kite"},
    .ease = {4, 30},
    .rating = 41,
    .top_rating = 43,
    .rule = N_("A row and a column each have two places for a digit, and one place of each lies in "
               "the same block. One of the other two must hold the digit, so remove it from cells "
               "that see both. Cells of one block may count as one place."),
    .idea =
        N_("The block is the kite, and the row and the column are its two strings. Each string is "
           "a strong link, with its near end tied to the kite and its far end hanging free."),
    .why =
        N_("The near ends share a block, so they cannot both hold the digit. At least one string "
           "has it at the far end, and the cell in line with both far ends loses it either way."),
    .how_to_look =
        {N_("For one digit, mark each row and each column that has exactly two places. Look for a "
            "block where an end of a row meets an end of a column, in different cells."),
         N_("From the row's far end, follow its column. From the column's far end, follow its row. "
            "Remove the digit from the cell where they meet.")},
    .trap = N_("The row and the column must not share a candidate in the block: that one cell "
               "could serve them both, and leave both far ends without the digit."),
};

const Technique turbot_fish_technique = {
    .name = {"turbot-fish", N_("Turbot Fish"), "turbot,crane"},
    .ease = {4, 90},
    .rating = 41,
    .top_rating = 43,
    .rule = N_("Two houses each have two places for a digit, and a place of one sees a place of "
               "the other. One of the other two must hold the digit, so remove it from cells that "
               "see both. Cells where a line crosses a block may count as one place."),
    .idea = N_("Despite its name this is no fish, but the general form of the Skyscraper and the "
               "Two-String Kite. The name is used here for the remaining shape, in which a strong "
               "link lies in a block."),
    .why = N_("The two near ends see each other, so at least one of them lacks the digit. Its "
              "house has just one other place, the far end, which must then hold it. A cell that "
              "sees both far ends loses the digit either way."),
    .how_to_look = {N_("For one digit, find a block with exactly two places, in different rows and "
                       "columns. From each, look along its row and its column for an end of "
                       "another strong link on that digit."),
                    N_("Then take the two ends that you have not used, and look for a candidate "
                       "that sees both.")},
    .trap = N_("The two outer links must be strong: exactly two places in the house. Only the "
               "middle one may have more."),
};

const Technique empty_rectangle_technique = {
    .name = {"empty-rectangle", N_("Empty Rectangle"), "er"},
    .ease = {4, 100},
    .rating = 43,
    .rule = N_("A block has a digit only in one row and one column. If a line outside it has two "
               "places for the digit, one of them in that row, remove the digit from the cell of "
               "that column that sees the other. Rows and columns may swap roles."),
    .idea = N_("Inside the block, the digit's places form a cross, a T or an L. The cells off "
               "those two lines, which lack the digit, give the pattern its name. Such a block "
               "turns a corner: if the digit is not in its row, it is in its column."),
    .why =
        N_("The outside line has two places. If the digit takes the one in line with the block, it "
           "is shut out of one arm of the cross, and must lie in the other arm. If not, it takes "
           "the far place. A cell in line with both that arm and the far place loses either way."),
    .how_to_look =
        {N_("For one digit, find a block whose places all fit in one row and one column. Follow "
            "that row out of the block, looking for a candidate whose column has exactly two "
            "places."),
         N_("Go to the other of those two places, then along its row to the block's column, and "
            "remove the digit there. Try it with rows and columns exchanged, too.")},
    .trap = N_("Every place in the block must be on the cross, and the outside line must have "
               "exactly two. The cell that loses the digit is outside the block."),
};
