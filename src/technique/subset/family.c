// The descriptors and lesson notes of Subsets.
#include "technique/subset/parts.h"

static int is_in_a_block(const Step *step, const Geometry *geometry)
{
    return house_kind(geometry, step->pattern.subset.house) == BLOCK;
}

const Family subset_family = {
    .name = {"subset", N_("Subsets"), "tuple,locked-set,n国同盟,同盟"},
    .place = 30,
    .find = find_subsets,
    .rule = N_("When some cells of a house and as many digits are tied to each other, remove the "
               "digits from other cells, and other digits from the cells."),
    .idea = {N_("A single ties one cell to one digit. A subset ties two cells to two digits, three "
                "to three, or four to four. You do not know which digit goes in which cell, but "
                "you know that nothing else gets in, and none of them gets out."),
             N_("A naked subset starts from cells that have few candidates, and clears the rest of "
                "the house. A hidden subset starts from digits that have few places, and clears "
                "its own cells.")},
    .sample = NAKED_PAIR,
    .how_to_look =
        N_("Pencil in every candidate of one house, and look at it both ways: for a few cells that "
           "have few digits between them, and for a few digits that have few places. Try pairs "
           "before triples. A house with fewer than four open cells is not worth the search."),
};

const Technique naked_pair_technique = {
    .name = {"naked-pair", N_("Naked Pair"), "locked-pair,obvious-pair,二国同盟"},
    .ease = {3, 10},
    .rating = 30,
    .order = 2,
    .smallest_grid = 5,
    .tell = tell_naked_subset,
    .form = is_in_a_block,
    .form_turns = "01",
    .rule = N_("If two cells of a row, column or block have only two digits between them, remove "
               "those digits from its other cells."),
    .idea = N_("Two cells of a house that both have just {a} and {b} will share those digits "
               "between them. You do not know which way round, and you do not need to."),
    .why = N_(
        "If the first cell takes one of the two digits, the second must take the other. Either way "
        "round, both digits are used up in these two cells, and a house has only one of each."),
    .how_to_look =
        {N_("Pencil in the candidates, and pick out the cells that have exactly two. For each, "
            "look along its row, its column and its block for a twin with the same two."),
         N_("Then look for either digit in the other cells of that house. If the twins share both "
            "a line and a block, clear both.")},
    .trap = N_("Both cells must have those two candidates and no others, and they must share a "
               "house. Twins that do not see each other may well hold the same digit."),
};

const Technique hidden_pair_technique = {
    .name = {"hidden-pair", N_("Hidden Pair"), "隠れ二国同盟"},
    .ease = {3, 20},
    .rating = 34,
    .direct_rating = 20,
    .order = 2,
    .smallest_grid = 5,
    .tell = tell_hidden_subset,
    .form = is_in_a_block,
    .form_turns = "01",
    .rule = N_("If two digits can go in only the same two cells of a row, column or block, those "
               "cells lose every other candidate."),
    .idea = N_("The pair is hidden among other candidates in its two cells. Once those are cleared "
               "away, it is a naked pair. It is the one kind of subset that is easy to find "
               "without full pencil marks."),
    .why = N_(
        "The house needs both digits, and has only these two cells for them. Whichever cell takes "
        "the first digit, the other must take the second. Either way round, both cells are full."),
    .how_to_look =
        {N_("As you cross-hatch, pencil a digit into a block whenever it has exactly two places "
            "there. When a second digit lands on the same two cells, you have a hidden pair."),
         N_("With full pencil marks, go through a house and count the places of each missing "
            "digit. Compare the digits that have two.")},
    .trap = N_(
        "Two digits that appear together in two cells are not enough: neither may appear anywhere "
        "else in the house. And remove the other candidates from the two cells, not the pair."),
};

const Technique naked_triple_technique = {
    .name = {"naked-triple", N_("Naked Triple"), "naked-triplet,locked-triple,三国同盟"},
    .ease = {3, 30},
    .rating = 36,
    .order = 3,
    .smallest_grid = 6,
    .tell = tell_naked_subset,
    .rule = N_("If three cells of a row, column or block have only three digits between them, "
               "remove those digits from its other cells."),
    .idea = N_("This is the naked pair with {count} cells. No cell needs to have all {count} "
               "digits: what counts is that, taken together, they have no others."),
    .why = N_("The {count} cells share a house, so they take {count} different digits, and they "
              "have only {count} to choose from. If another cell of the house took one, there "
              "would be too few left to fill them."),
    .how_to_look =
        {N_("In a house with many open cells, pass over those with more than {count} candidates. "
            "Start from one of the rest, and add cells that bring in as few new digits as "
            "possible. Stop when you have {count} cells and only {count} digits."),
         N_("The easiest kind to miss has only two candidates in each cell. Three cells with {a} "
            "or {b}, {b} or {c}, and {a} or {c} are a triple, though no two are alike.")},
    .trap = N_(
        "Count the different digits in all the cells together, not the candidates in each. With "
        "one digit more than cells, any one of them might be left over for the rest of the house."),
};

const Technique hidden_triple_technique = {
    .name = {"hidden-triple", N_("Hidden Triple"), "hidden-triplet,隠れ三国同盟"},
    .ease = {3, 40},
    .rating = 40,
    .direct_rating = 25,
    .order = 3,
    .smallest_grid = 6,
    .tell = tell_hidden_subset,
    .rule = N_("If three digits can go in only the same three cells of a row, column or block, "
               "those cells lose every other candidate."),
    .idea = N_("This is the hidden pair with {count} digits. No digit needs to be in all {count} "
               "cells: what counts is that none of them has a place anywhere else in the house."),
    .why = N_("The house needs all {count} digits, each in a cell of its own, and only {count} "
              "cells can take them. If one of those cells took anything else, one of the digits "
              "would be left without a place."),
    .how_to_look = {N_("In a house with many open cells, list the places of each missing digit, "
                       "and pass over the digits that have more than {count}. Among the rest, look "
                       "for {count} digits that keep to the same {count} cells."),
                    N_("The other open cells of the house always form a naked subset, which "
                       "removes the same candidates. Look for whichever is smaller.")},
    .trap = N_("Check each digit along the whole house. One stray place lets that digit leave, and "
               "frees a cell for something else."),
};

const Technique naked_quad_technique = {
    .name = {"naked-quad", N_("Naked Quad"), "naked-quadruple,四国同盟"},
    .ease = {5, 10},
    .rating = 50,
    .order = 4,
    .smallest_grid = 8,
    .tell = tell_naked_subset,
    .rule = N_("If four cells of a row, column or block have only four digits between them, remove "
               "those digits from its other cells."),
    .borrows_lesson_of = NAKED_TRIPLE,
};

const Technique hidden_quad_technique = {
    .name = {"hidden-quad", N_("Hidden Quad"), "hidden-quadruple,隠れ四国同盟"},
    .ease = {5, 90},
    .rating = 54,
    .order = 4,
    .smallest_grid = 8,
    .tell = tell_hidden_subset,
    .rule = N_("If four digits can go in only the same four cells of a row, column or block, those "
               "cells lose every other candidate."),
    .borrows_lesson_of = HIDDEN_TRIPLE,
};
