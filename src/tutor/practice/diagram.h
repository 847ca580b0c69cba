// A step drawn on an empty grid, with only the cells that matter; and the reuse of one
// explanation inside another.
#ifndef NUMPRE_TUTOR_PRACTICE_DIAGRAM_H
#define NUMPRE_TUTOR_PRACTICE_DIAGRAM_H

#include "tutor/practice/example.h"
#include "words/teller.h"

typedef struct {
    const Example *example; // borrowed
    Explanation *told;      // the step's own words and picture
    Position position;      // the step can be proved on this alone
    int digit;              // the one digit that is drawn, or NO_DIGIT if cells are drawn whole
} Diagram;

Diagram *diagram_new(const Example *example, const Notation *notation);
void diagram_free(Diagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Diagram, diagram_free)

// Draws a few more cells of the real position, which are near the pattern and no part of it.
void diagram_add_bystanders(Diagram *diagram);
// Whether the step needs every open cell, so that nothing is left out.
bool diagram_is_whole_grid(const Diagram *diagram);

// A position with these values and no other candidates than these.
Position position_with(const Position *filled, const DigitSet *candidates);
// The filled cells, and the candidates that some cells have among some digits.
Position position_showing(const Position *real, CellSet cells, unsigned digits);
// Only the filled cells, as in a newspaper.
Position position_without_marks(const Position *filled);
// The same, but a cell keeps its marks if it has lost one that the filled cells do not account for.
Position position_as_on_paper(const Position *real);
// The filled cells, and the candidates of one digit.
Position position_of_one_digit(const Position *real, int digit);
// The digit that a step is all about, or NO_DIGIT. A single is about its cell as well.
int step_only_digit(const Step *step);

// A blank cell could be taken for a place that the argument overlooked. This crosses out those
// where that would matter.
void show_no_places(Teller *teller, const Step *step);
// Says what the diagram leaves out.
void tell_omissions(Teller *teller, const Diagram *diagram);

// Adds the beats of `told`, with their pictures; its result only if `with_result`.
void retell(Teller *teller, const Explanation *told, bool with_result);
// Adds to this beat those strokes of its whole figure whose role is among the bits of `roles`.
void redraw(Teller *teller, const Explanation *told, unsigned roles);
// Says `opening`, which may name the {technique}, beside the step's whole figure, and then tells
// the step in its own beats.
void retell_with_preview(Teller *teller, const Step *step, const char *opening);

#endif
