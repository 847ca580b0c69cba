// The descriptors and lesson notes of Colouring.
#include "technique/coloring/parts.h"

static int coloring_kind(const Step *step, const Geometry *geometry)
{
    (void)geometry;
    return (int)step->pattern.coloring.kind;
}

const Family coloring_family = {
    .name = {"coloring", N_("Colouring"), "colouring,colors,colours,カラーリング"},
    .place = 70,
    .tell = tell_coloring,
    .smallest_grid = 5,
    .rule = N_("Candidates that come in either-or pairs take two colours, of which one is true "
               "throughout."),
    .idea = {N_("Two candidates are opposites when exactly one of them is true, as with the only "
                "two places for a digit in a house. Give one a colour and its opposite another, "
                "then go on to their opposites, and so on."),
             N_("Now all of one colour is true, and all of the other is false, so a whole network "
                "comes down to two cases. On paper, use two pencils, or circles and squares.")},
    .sample = SIMPLE_COLORING,
    .how_to_look =
        N_("Choose the digit that has the most houses with only two places for it, and colour one "
           "network to its end. Then make two checks: does one colour stand twice in a house, and "
           "does an uncoloured candidate see both colours? If neither, start a second network."),
};

const Technique simple_coloring_technique = {
    .name = {"simple-coloring", N_("Simple Colouring"),
             "simple-colouring,simple-colors,simple-colours,singles-chain"},
    .ease = {5, 40},
    .rating = 62,
    .find = find_simple_coloring,
    .form = coloring_kind,
    .form_turns = "01",
    .rule = N_("Where a house has just two places for a digit, give them opposite colours, and go "
               "on from there. One colour is true throughout. So a colour that is twice in a house "
               "is false, and a cell that sees both colours loses the digit."),
    .idea = N_("There are two ways to win. In a trap, an uncoloured candidate sees both colours, "
               "and is removed. In a wrap, one colour appears twice in a house, and every "
               "candidate of that colour is removed."),
    .why = N_("Of the only two places in a house, exactly one holds the digit. So settling any "
              "coloured cell settles its neighbours, and theirs in turn. There are just two "
              "outcomes: the digit is in every cell of one colour, or in every cell of the other."),
    .how_to_look = {N_("Choose a digit that has exactly two places in many houses. Colour one "
                       "place, give its partner the other colour, and carry on through rows, "
                       "columns and blocks until no strong link leads further."),
                    N_("Look first for one colour twice in a house. Then check each uncoloured "
                       "candidate of the digit for a view of both colours.")},
    .trap = N_("Pass a colour on only through a house with exactly two places. With three, both of "
               "the coloured cells might be false."),
};

const Technique multi_coloring_technique = {
    .name = {"multi-coloring", N_("Multi-Colouring"), "multi-colouring,multi-colors,multi-colours"},
    .ease = {6, 90},
    .rating = 67,
    .find = find_multi_coloring,
    .form = coloring_kind,
    .stand_ins = TECHNIQUE_LIST(SKYSCRAPER, TWO_STRING_KITE, TURBOT_FISH, EMPTY_RECTANGLE,
                                FINNED_X_WING, SASHIMI_X_WING, FINNED_SWORDFISH, SASHIMI_SWORDFISH,
                                FINNED_JELLYFISH, SASHIMI_JELLYFISH, X_CHAIN),
    .general_forms = TECHNIQUE_LIST(X_CHAIN),
    .rule = N_("Colour two separate networks of one digit. If a colour of one sees a colour of the "
               "other, they are not both true, so remove the digit from cells that see both their "
               "opposites. And a colour that sees both colours of the other network is false."),
    .idea = N_("Simple Colouring often leaves several networks that no strong link joins. Give "
               "each a pair of colours of its own. Where two of them see each other, they can "
               "still work together."),
    .why = N_("Each network has one true colour. Two colours that share a house cannot both be "
              "true, so at least one of their opposites is. And a colour that sees both colours of "
              "the other network is false, since one of those is true."),
    .how_to_look = {N_("Colour one network of a digit as far as it goes, then a second with two "
                       "new colours. Look for a house that has a colour from each."),
                    N_("Take the opposites of those two colours, and look for a candidate that "
                       "sees both of them.")},
    .trap = N_("It is the opposites of the two clashing colours that remove candidates. The "
               "clashing colours themselves may both be false."),
};

const Technique medusa_3d_technique = {
    .name = {"3d-medusa", N_("3D Medusa"), "medusa"},
    .ease = {6, 100},
    .rating = 72,
    .find = find_medusas,
    .form = coloring_kind,
    .general_forms = TECHNIQUE_LIST(AIC),
    .rule =
        N_("Give opposite colours to the two places of a digit in a house, and to the two "
           "candidates of a cell, across all digits. One colour is true throughout. So a colour "
           "that breaks a rule is false, and so is a candidate that both colours exclude."),
    .idea = N_("This is colouring that can change digit. A cell with two candidates is an "
               "either-or pair as well, so the colours pass through it from one digit to another."),
    .why = N_("Every link joins two candidates of which exactly one is true, so one colour is true "
              "throughout. A colour is false if it puts two digits in a cell, repeats a digit in a "
              "house, or empties a cell. And a candidate that each colour would rule out is false "
              "in both cases."),
    .how_to_look = {N_("Start where cells with two candidates are thickest. Colour candidates, not "
                       "cells. From each coloured candidate, go on within its cell if that has "
                       "two, and within each house where its digit has two places."),
                    N_("Look for a colour that clashes with itself. Failing that, check each "
                       "uncoloured candidate against the colours in its own cell, and those on its "
                       "own digit in the cells that it sees.")},
    .trap = N_("Pass a colour on only where there are exactly two choices. In a cell with three "
               "candidates, one being false does not make another true."),
};
