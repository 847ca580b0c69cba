// The descriptors and lesson notes of Wings.
#include "technique/wing/parts.h"

const Family wing_family = {
    .name = {"wing", N_("Wings"), "ウィング"},
    .place = 60,
    .smallest_grid = 5,
    .rule = N_("A few cells with few candidates, one of which must hold a certain digit whichever "
               "way the others turn out."),
    .idea =
        {N_("A cell with just two candidates is a fork: it is one or the other. A wing follows "
            "both ways for a step, and finds that each puts the same digit in one of a few cells."),
         N_("You never learn which way is right. But a cell that sees all of those few cells loses "
            "the digit either way. Wings need every candidate pencilled in.")},
    .sample = XY_WING,
    .how_to_look =
        N_("Ring every cell that has just two candidates. Look for two of them that share a digit "
           "but do not see each other, and check that some cell which sees both has that digit to "
           "lose. Then look for what joins them: a third cell, or a strong link."),
};

const Technique xy_wing_technique = {
    .name = {"xy-wing", N_("XY-Wing"), "y-wing"},
    .ease = {4, 70},
    .rating = 42,
    .find = find_wings,
    .tell = tell_wing,
    .rule =
        N_("A pivot cell has two candidates, X and Y. It sees one cell with X and Z, and another "
           "with Y and Z. One of those two must be Z, so remove Z from cells that see both."),
    .idea =
        N_("Three cells, three digits, two in each cell: like a naked triple that is bent round a "
           "corner. The cell at the bend is the pivot, and the two that it sees are the pincers."),
    .why = N_("The pivot has two choices. Each takes a candidate from one of the pincers, and "
              "leaves that pincer with the digit that the pincers share. So at least one pincer "
              "holds that digit."),
    .how_to_look = {N_("Pick out the cells with two candidates, and try each as the pivot. If it "
                       "has {a} and {b}, look among the cells that it sees for one with {a} and "
                       "some third digit, say {c}. Then look for one with {b} and {c}."),
                    N_("Remove {c} from the cells that see both pincers. There are more of those "
                       "when one pincer is in the pivot's block.")},
    .trap = N_("All three cells must have exactly two candidates. A cell that loses the digit must "
               "see both pincers; whether it sees the pivot does not matter."),
};

const Technique w_wing_technique = {
    .name = {"w-wing", N_("W-Wing"), ""},
    .ease = {4, 80},
    .rating = 64,
    .find = find_w_wings,
    .tell = tell_w_wing,
    .rule =
        N_("Two cells have the same two candidates, X and Y. If some house would have no place for "
           "X were both of them X, one of them is Y, so remove Y from cells that see both."),
    .idea = N_("Two cells with the same two candidates would be a naked pair if they saw each "
               "other. These do not, but a strong link on one of the digits carries the news from "
               "one to the other."),
    .why = N_("The linking house must have its digit somewhere, and each of its places sees one of "
              "the twin cells. So at least one twin is denied that digit, and has to take its "
              "other candidate."),
    .how_to_look = {N_("Find two cells with the same two candidates, say {a} and {b}, that do not "
                       "see each other. See whether some cell that sees both has {b}: if not, "
                       "there is no {b} to remove."),
                    N_("Then look for a house in which every place for {a} sees one twin or the "
                       "other. Try it with the two digits exchanged, too.")},
    .trap = N_("The digit to remove is the one that is not in the link. And every place in the "
               "linking house must see one of the twins."),
};

const Technique xyz_wing_technique = {
    .name = {"xyz-wing", N_("XYZ-Wing"), ""},
    .ease = {5, 30},
    .rating = 44,
    .find = find_wings,
    .tell = tell_wing,
    .rule =
        N_("A pivot cell has the candidates X, Y and Z. It sees one cell with X and Z, and another "
           "with Y and Z. One of the three must be Z, so remove Z from cells that see all three."),
    .idea = N_("This is an XY-Wing whose pivot also has the digit that the pincers share. That "
               "adds a third case, and so fewer cells lose the digit."),
    .why = N_("The pivot has three choices. Two of them each force a pincer to the shared digit. "
              "The third is that digit itself. So one of the three cells holds it."),
    .how_to_look = {N_("Try each cell with three candidates as the pivot. Look in its block for a "
                       "cell with two of them, then along its row and its column, outside the "
                       "block, for a cell with a different two."),
                    N_("Remove the digit that all three have from the other cells where that line "
                       "crosses the pivot's block.")},
    .trap = N_("Here a cell must see the pivot as well as both pincers, because the pivot may hold "
               "the digit itself."),
};

const Technique wxyz_wing_technique = {
    .name = {"wxyz-wing", N_("WXYZ-Wing"), ""},
    .ease = {6, 40},
    .rating = 55,
    .top_rating = 67,
    .find = find_wxyz_wings,
    .tell = tell_wxyz_wing,
    .rule = N_("Four cells have four digits between them, and none but Z could stand in them "
               "twice. Three digits cannot fill four cells, so one cell is Z, so remove Z from "
               "cells that see every Z among them."),
    .idea = N_("This is a naked quad that is bent round a corner, usually where a line crosses a "
               "block. Three of its digits cannot be used twice, because the places of each all "
               "see one another. The fourth digit is the one to remove."),
    .why = N_("Each of those three digits can be used at most once in the four cells, so together "
              "they fill three at most. At least one cell is left for the fourth digit."),
    .how_to_look =
        {N_("Where a line crosses a block, look in the two houses for four cells that have only "
            "four digits between them. A good start is a cell with two candidates that sees a "
            "nearly naked triple."),
         N_("For each digit, ask whether all its places in the four cells see one another. If just "
            "one digit fails, remove it from the cells that see all its places.")},
    .trap = N_("If two of the digits could each be used twice, nothing follows. Nor does it with a "
               "fifth digit in any of the cells."),
};
