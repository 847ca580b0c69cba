// The descriptors and lesson notes of Locked Candidates.
#include "technique/locked/parts.h"

static int is_along_a_column(const Step *step, const Geometry *geometry)
{
    return house_kind(geometry, step->pattern.intersection.first) == COLUMN;
}

const Family locked_family = {
    .name =
        {"locked", N_("Locked Candidates"),
         "locked-candidates,intersection,intersection-removal,ロックされた候補,いずれにしても理論"},
    .place = 20,
    .smallest_grid = 5,
    .rule = N_("Take a block and a row or column that crosses it. If one of the two can hold a "
               "digit only in their common cells, remove the digit from the rest of the other."),
    .idea = {N_("Sooner or later the singles run out. But you need not know exactly where a digit "
                "is to make use of it: knowing that it is in one of two or three cells can be "
                "enough to keep it out of others."),
             N_("The digit is locked into those cells, hence the name. This writes no digit by "
                "itself. It removes candidates, and that often leaves a single.")},
    .sample = CLAIMING,
};

const Technique pointing_technique = {
    .name = {"pointing", N_("Locked Candidates: pointing"),
             "pointing-pair,pointing-triple,locked-candidates-1,locked-candidates-type-1,"
             "ポインティング"},
    .ease = {2, 10},
    .rating = 26,
    .direct_rating = 17,
    .works_on_paper = true,
    .find = find_locked_candidates,
    .tell = tell_locked_candidates,
    .form = is_along_a_column,
    .form_turns = "01",
    .rule = N_("If a block can hold a digit only where it crosses one row or column, remove the "
               "digit from the rest of that row or column."),
    .idea = N_("The digit's places in the block line up, and point along their row or column like "
               "an arrow. You look in the block, and you remove from the line."),
    .why = N_("The block must have the digit, and all its places for it are in one line. So "
              "whichever place is right, the line gets its one copy inside this block, and can "
              "have no other outside it."),
    .how_to_look =
        {N_("Cross-hatch a digit in a block, as you would for a hidden single. When two or three "
            "cells are left instead of one, see whether they lie in one row or one column."),
         N_("If they do, pencil them in, and treat them as if the digit were written there "
            "already: it crosses out the rest of that line. Then cross-hatch the other blocks "
            "along the line again.")},
    .trap = N_("Every place in the block must be in the line. And remove the digit only from the "
               "part of the line outside the block: the cells that point keep it."),
};

const Technique claiming_technique = {
    .name = {"claiming", N_("Locked Candidates: claiming"),
             "box-line-reduction,line-box-reduction,locked-candidates-2,locked-candidates-type-2,"
             "クレーミング"},
    .ease = {2, 20},
    .rating = 28,
    .direct_rating = 19,
    .works_on_paper = true,
    .find = find_locked_candidates,
    .tell = tell_locked_candidates,
    .form = is_along_a_column,
    .form_turns = "01",
    .rule = N_("If a row or column can hold a digit only where it crosses one block, remove the "
               "digit from the rest of that block."),
    .idea = N_("This is pointing the other way round. The line needs the digit and can get it only "
               "from one block, so it claims that block's copy. You look in the line, and you "
               "remove from the block."),
    .why = N_("The line must have the digit, and all its places for it are in one block. So "
              "whichever place is right, the block gets its one copy in this line, and can have no "
              "other in its other lines."),
    .how_to_look = {N_("Choose a digit, and run along each row that lacks it, noting where it can "
                       "go. If all those cells are in one block, see whether that block has the "
                       "digit as a candidate in its other rows."),
                    N_("Then do the same down the columns. Lines whose gaps are bunched together "
                       "are the most promising.")},
    .trap = N_("Check the whole length of the line: a place at its far end is easy to miss. And "
               "remove the digit from the rest of the block, not from the line."),
};

const Technique common_peer_technique = {
    .name = {"common-peer", N_("Common Peer"), "generalized-intersection,generalised-intersection"},
    .ease = {2, 30},
    .rating = 29,
    .variants = VARIANT_DIAGONAL | VARIANT_WINDOKU | VARIANT_JIGSAW,
    .find = find_common_peers,
    .tell = tell_common_peer,
    .rule = N_("If a cell sees every place that a house has for a digit, by whatever houses, the "
               "cell cannot be that digit."),
    .idea = N_(
        "In Locked Candidates, a digit's places lie in one more house. With diagonals, windows or "
        "odd regions, a cell may see each of them by a different house, and that is just as good."),
    .why = N_("The house must have the digit in one of its places. The cell sees every one of "
              "them, so it sees the right one, whichever that is."),
    .how_to_look = {N_("Find a digit with only two or three places in a house. Diagonals and long "
                       "regions are the best houses to try."),
                    N_("Follow every house of each place outwards, and look for a cell where they "
                       "meet that still has the digit as a candidate.")},
    .trap = N_("The cell must see every place. One that it does not see may be the very one that "
               "holds the digit."),
};

const Technique leftovers_technique = {
    .name = {"leftovers", N_("Leftovers"), "law-of-leftovers,innies-and-outies,はみ出しの法則"},
    .ease = {2, 40},
    .rating = 30,
    .variants = VARIANT_JIGSAW,
    .find = find_leftovers,
    .tell = tell_leftovers,
    .rule = N_("Take some rows, or columns, and as many regions. The cells that are only in the "
               "lines hold the same digits as those that are only in the regions. So a digit with "
               "no place on one side has none on the other."),
    .idea = N_("This belongs to jigsaws. Lay a ruler between two rows. A few regions cross it: "
               "each pokes some cells over to the wrong side. Those on one side of the ruler hold "
               "the same digits as those on the other."),
    .why = N_("Two rows hold every digit twice, and so do two regions; three hold it three times. "
              "Take away the cells that they share. The rows and the regions then miss the same "
              "digits, and must have them in the cells that are left over."),
    .how_to_look = {N_("Before you start, lay a ruler between each two rows and each two columns. "
                       "Give each region to the side that has most of it, and mark the cells that "
                       "poke across. Keep the cuts that have four or fewer on a side."),
                    N_("As you solve, compare the two sides of such a cut. A digit that has no "
                       "place on one side can be removed from the other.")},
    .trap = N_("A filled cell is a place for its digit too. And a side may hold one digit twice, "
               "if its cells do not see each other."),
};
