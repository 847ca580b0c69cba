// The descriptors and lesson notes of Uniqueness.
#include "technique/uniqueness/parts.h"

static int escape_type(const Step *step, const Geometry *geometry)
{
    (void)geometry;
    return (int)step->pattern.uniqueness.escape;
}

static int eliminates(const Step *step, const Geometry *geometry)
{
    (void)geometry;
    return !step->placement_count;
}

const Family uniqueness_family = {
    .name = {"uniqueness", N_("Uniqueness"), "unique,deadly-pattern,唯一解"},
    .place = 80,
    .assumes_one_solution = true,
    .find = find_rectangles,
    .tell = tell_uniqueness_rectangle,
    .smallest_grid = 5,
    .rule = N_("A puzzle with one solution cannot end in a pattern whose digits could be swapped."),
    .idea = {N_("Suppose a finished grid has only {a} and {b} at the corners of a rectangle that "
                "lies in two blocks, and that no corner is a given. Swap the two digits there, and "
                "every house still has one of each: that is a second solution. Such cells are a "
                "deadly pattern."),
             N_("A proper puzzle has one solution, so it never ends that way. This is an "
                "assumption about the puzzle, not a rule of the game: do not use it on a puzzle "
                "that you do not trust.")},
    .sample = UNIQUE_RECTANGLE,
    .how_to_look =
        N_("Look for two cells with the same two candidates, in one row or column. Complete the "
           "rectangle so that it lies in just two blocks, and see whether the other corners have "
           "both digits too. Then ask what is left to stop the deadly pattern."),
};

const Technique unique_rectangle_technique = {
    .name = {"unique-rectangle", N_("Unique Rectangle"), "ur,uniqueness-test,ユニークレクタングル"},
    .ease = {4, 40},
    .rating = 45,
    .top_rating = 48,
    .form = escape_type,
    .form_turns = "123456",
    .rule = N_("Four cells in two rows, two columns and two blocks cannot all end up with the same "
               "two digits: these could be swapped, giving a second solution. If the puzzle has "
               "one solution, whatever would force that is false."),
    .idea = N_("The corners share two digits. Any other candidate in a corner is an extra, and the "
               "extras are the only ways out of the deadly pattern. The types of Unique Rectangle "
               "are different ways to use that."),
    .why = N_("If no extra were true, the corners would hold just the two digits, crosswise. "
              "Swapping them would keep every house complete and change no given, so there would "
              "be two solutions. There is only one, so some extra is true."),
    .how_to_look =
        {N_("Find two cells in one line with the same two candidates, then two more with those "
            "digits that complete a rectangle in two blocks. Now look at the extras."),
         N_("Type 1: only one corner has extras, so it loses the two digits. Types 2 and 5: the "
            "extras are all the same digit, so cells that see them all lose it."),
         N_("Type 3: the extras of two neighbouring corners act as one cell, and form a naked "
            "subset with other cells of their house."),
         N_("Type 4: two neighbouring corners have extras, and are their house's only places for "
            "one of the two digits, so both lose the other. Type 6: the extras are in opposite "
            "corners and one digit forms an X-Wing, so those corners lose it.")},
    .trap = N_("Count the blocks. If the corners lie in four blocks, swapping the digits would "
               "break those blocks, and the rectangle is not deadly at all."),
};

const Technique bug_technique = {
    .name = {"bug", N_("Bivalue Universal Grave"), "bug+1,bivalue-universal-grave"},
    .ease = {4, 50},
    .rating = 56,
    .top_rating = 57,
    .find = find_bugs,
    .tell = tell_bug,
    .form = eliminates,
    .rule = N_("If every open cell had two candidates, and every candidate two places in each of "
               "its houses, the puzzle would have no solution or several. If it has exactly one, a "
               "candidate that stands in the way of this must be true."),
    .idea = N_("Bivalue means having two candidates. The grave, or BUG for short, is a deadly "
               "pattern that takes in every open cell. It turns up near the end of a puzzle, when "
               "one cell with three candidates is all that keeps the grid out of it."),
    .why = N_("In the grave, take any solution and switch every open cell to its other candidate. "
              "Each house still gets each digit once, so that is a second solution. A puzzle with "
              "just one must therefore use a candidate from outside the grave."),
    .how_to_look = {N_("When nearly every open cell has two candidates, look for the odd one with "
                       "three. Count how often each of its candidates occurs in its row."),
                    N_("One of them occurs three times there, and in its column and its block as "
                       "well. That is the cell's digit."),
                    N_("If several cells have three candidates, find the extra digit of each in "
                       "the same way. One of those extras is true, so if they are all the same "
                       "digit, remove it from cells that see them all.")},
    .trap = N_("Check every open cell. If a second one has three candidates, either cell might be "
               "the way out, so you cannot simply fill in the first."),
};

const Technique hidden_rectangle_technique = {
    .name = {"hidden-rectangle", N_("Hidden Rectangle"), "hidden-unique-rectangle"},
    .ease = {5, 70},
    .rating = 65,
    .rule = N_("A corner of a rectangle in two blocks has just two candidates. If the row and "
               "column of the opposite corner have one of them only in the rectangle, that corner "
               "cannot be the other: the four could be swapped, giving a second solution."),
    .idea = N_("This is a Unique Rectangle buried under extra candidates. Only one corner need be "
               "bare, with just the two digits. At the opposite corner, one of them is the linked "
               "digit: it has a strong link along the row and another along the column."),
    .why = N_("Suppose the opposite corner took the other digit. Its row and its column would then "
              "have to put the linked digit in the two neighbouring corners, and that forces the "
              "bare corner. All four would hold just the two digits, which could be swapped."),
    .how_to_look =
        {N_("Start from a cell with two candidates, and find a rectangle in two blocks whose other "
            "corners all have both."),
         N_("Go to the opposite corner. If one of the two digits has no place outside the "
            "rectangle in that corner's row and column, remove the other digit from that corner.")},
    .trap = N_(
        "Both strong links must be on the same digit, and it is the other digit that you remove."),
};

const Technique avoidable_rectangle_technique = {
    .name = {"avoidable-rectangle", N_("Avoidable Rectangle"), "ar"},
    .ease = {5, 80},
    .rating = 47,
    .form = escape_type,
    .rule = N_("Four cells in two rows, two columns and two blocks, none of them a given, cannot "
               "end up with only two digits, even if you have filled some in: these could be "
               "swapped, giving a second solution."),
    .idea = N_("A deadly pattern is still deadly after you have filled in part of it. What matters "
               "is that the setter gave none of its cells, so you need to tell givens from your "
               "own entries."),
    .why = N_("If the rectangle were completed with just two digits, you could swap them, your own "
              "entries included, and still agree with every given. That would be a second "
              "solution, so an open corner must take some other digit."),
    .how_to_look = {N_("Look for two or three of your own entries at the corners of a rectangle in "
                       "two blocks. With three, where the two opposite ones are alike, the fourth "
                       "corner cannot match the one opposite it."),
                    N_("With two entries side by side, see whether the open corners each have just "
                       "the digit that would complete the pattern and the same one extra. Remove "
                       "that extra from cells that see both.")},
    .trap = N_("A single given among the corners makes the rectangle harmless, because a given "
               "cannot be swapped."),
};

const Technique unique_loop_technique = {
    .name = {"unique-loop", N_("Unique Loop"), "ul,ユニークループ"},
    .ease = {6, 45},
    .rating = 46,
    .top_rating = 53,
    .smallest_grid = 6,
    .is_unrated = true,
    .find = find_unique_loops,
    .tell = tell_unique_loop,
    .form = escape_type,
    .form_turns = "1234",
    .rule = N_("Take six or more cells, two in every house that they touch. They cannot all end up "
               "with the same two digits: these could be swapped, giving a second solution. If the "
               "puzzle has one solution, whatever would force that is false."),
    .idea = N_("This is a Unique Rectangle with more corners. The types are the same: one cell "
               "with extra candidates, one extra digit, extra digits that complete a subset, or "
               "one of the pair locked into the two cells that have extras."),
    .why = N_("Each house that the loop touches would have both digits in the loop. Swap them all "
              "the way round, and every house still has both: a second solution."),
    .how_to_look = {N_("Look for four or more cells with the same two candidates, {a} and {b}, "
                       "that make no rectangle."),
                    N_("Go from one to the next along rows and columns in turn. You may pass "
                       "through one or two cells that have other candidates too. If you get back "
                       "to the start, count the loop's cells in each block.")},
    .trap = N_("Blocks count as much as rows and columns. If some block has just one cell of the "
               "loop, the swap would change that block, and nothing follows."),
};
