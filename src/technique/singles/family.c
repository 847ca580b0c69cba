// The descriptors and lesson notes of Singles.
#include "technique/singles/parts.h"

static int is_in_a_line(const Step *step, const Geometry *geometry)
{
    return house_kind(geometry, truth_house(step->truths[0])) != BLOCK;
}

const Family singles_family = {
    .name = {"singles", N_("Singles"), "シングル"},
    .place = 10,
    .smallest_grid = 4,
    .rule = N_(
        "A cell with one candidate left, or a digit with one place left in a house, is settled."),
    .idea =
        {N_("There are two questions to ask of a grid. Of a house: where can this digit go? Of a "
            "cell: which digit can go here? When either has just one answer, you have a single, "
            "and can write it in."),
         N_("Singles are enough for most newspaper puzzles. Harder techniques mostly just clear "
            "candidates away until a single appears, so after each step, look for singles again.")},
    .sample = HIDDEN_SINGLE,
    .how_to_look = N_("Start with houses that are nearly full. Then take the digits one at a time, "
                      "the most common first, and ask of each block where that digit can go. Go "
                      "through the rows and columns likewise. Only then count what is left for a "
                      "single cell, which is the slowest way."),
};

const Technique full_house_technique = {
    .name = {"full-house", N_("Full House"), "last-digit,last-value,last-free-cell,フルハウス"},
    .ease = {1, 10},
    .rating = 10,
    .works_on_paper = true,
    .find = find_full_houses,
    .tell = tell_full_house,
    .rule = N_("If a row, column or block has one empty cell left, that cell takes the digit that "
               "is missing."),
    .idea = N_("This is the easiest step there is. It needs no pencil marks, and it is how every "
               "puzzle ends."),
    .why = N_(
        "A house has as many cells as there are digits, and holds each digit once. So the missing "
        "digit has to go somewhere in the house, and the empty cell is the only room left."),
    .how_to_look = {N_("Look for a row, column or block with just one gap. Count through the "
                       "digits in order, and stop at the one that you cannot find."),
                    N_("Each time you write a digit, glance at its row, its column and its block: "
                       "you may just have left one of them with a single gap.")},
    .trap =
        N_("With two gaps, you know which two digits are missing, but not which goes where. Look "
           "along the other houses of each gap: one of the two digits may be there already."),
};

const Technique hidden_single_technique = {
    .name = {"hidden-single", N_("Hidden Single"),
             "pinned-digit,cross-hatching,隠れたシングル,レーザー"},
    .ease = {1, 20},
    .rating = 12,
    .top_rating = 15,
    .works_on_paper = true,
    .find = find_hidden_singles,
    .tell = tell_hidden_single,
    .form = is_in_a_line,
    .form_turns = "01",
    .rule = N_("If a digit has only one place left in a row, column or block, it goes there, "
               "whatever other candidates that cell has."),
    .idea = N_(
        "It is called hidden because the cell may have other candidates too. You find it by asking "
        "where a digit can go, not what a cell can be. It is the step that you will use most."),
    .why = N_("The house must have the digit somewhere. Try each of its other cells: it is filled "
              "already, or the digit has been ruled out there. One cell remains, so the digit is "
              "in it, whatever else might have fitted."),
    .how_to_look =
        {N_("Choose a digit that is already on the grid many times, and a block that lacks it. In "
            "your mind, draw a line along the row and the column of each copy. If the lines cross "
            "out all the block's empty cells but one, the digit goes there. This is called "
            "cross-hatching."),
         N_("Try that digit in every block that lacks it, then go on to the next digit."),
         N_("When the blocks give no more, take the rows and columns with the fewest gaps, and ask "
            "where each missing digit can go.")},
    .trap = N_("Two places are one too many, even if one of them looks likelier. Pencil the digit "
               "into both and move on: a later step will settle it."),
};

const Technique naked_single_technique = {
    .name = {"naked-single", N_("Naked Single"), "sole-candidate,lone-single,裸のシングル"},
    .ease = {1, 30},
    .rating = 23,
    .works_on_paper = true,
    .find = find_naked_singles,
    .tell = tell_naked_single,
    .rule = N_("If a cell has only one candidate left, that is its digit."),
    .idea = N_("This is the hidden single turned round: you ask what a cell can be, not where a "
               "digit can go. With pencil marks it is plain to see, hence the name. Without them "
               "it is the hardest single to spot."),
    .why = N_("The cell must hold some digit. Try each of the others: it is already in the cell's "
              "row, column or block, or has been ruled out. One digit remains, so that is the one, "
              "even if it has other places in those houses."),
    .how_to_look =
        {N_("Without pencil marks, choose a cell where a well-filled row, column and block meet. "
            "Count through the digits, skipping each one that the cell sees. If only one is left, "
            "write it in."),
         N_("With pencil marks, look for a cell that has just one. After you write it in, rub that "
            "digit out of the cell's row, column and block: this often leaves the next single.")},
    .trap = N_("A lone pencil mark is a single only if you have pencilled in all the cell's "
               "candidates. Check its row, its column and its block before you trust it."),
};
