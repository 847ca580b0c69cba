// One deduction, as a proof: the truths it argues from and what follows. No prose, no colour.
#ifndef NUMPRE_STEP_STEP_H
#define NUMPRE_STEP_STEP_H

#include "step/pattern.h"
#include "step/truth.h"

enum {
    MAX_TRUTHS = 324,
    // The most that a pattern could clear: each link of the longest loop takes a whole cell's
    // peers.
    MAX_ELIMINATIONS = 1024,
    MAX_PLACEMENTS = 32
};

// A cell of a pattern whose digits could all be swapped, giving a second solution.
typedef struct {
    uint8_t cell;
    DigitSet digits; // exactly two
} DeadlyCell;

// Large, and so left uninitialised beyond its counts: use step_begin() and step_copy().
typedef struct {
    int technique; // a TechniqueId, which means nothing at this level
    int rating;    // in tenths, on Sudoku Explainer's scale
    int truth_count, elimination_count, placement_count, deadly_count;
    Pattern pattern;
    Truth truths[MAX_TRUTHS];
    Candidate eliminations[MAX_ELIMINATIONS]; // in grid order; not those a placement implies
    Candidate placements[MAX_PLACEMENTS];
    DeadlyCell deadly[MAX_CELLS];
} Step;

static inline void step_begin(Step *step, int technique, PatternKind kind, int rating)
{
    step->pattern.kind = kind;
    step->technique = technique;
    step->rating = rating;
    step->truth_count = step->elimination_count = step->placement_count = step->deadly_count = 0;
}

static inline bool step_concludes(const Step *step)
{
    return step->elimination_count || step->placement_count;
}

static inline Candidate step_first_conclusion(const Step *step)
{
    return step->placement_count ? step->placements[0] : step->eliminations[0];
}

static inline bool step_is_net(const Step *step)
{
    return step->pattern.kind == PATTERN_NET;
}

// Each of these ignores what the step already has.
void step_cite(Step *step, Truth truth);
void step_cite_cells(Step *step, CellSet cells);
void step_eliminate(Step *step, int cell, int digit);
void step_place(Step *step, int cell, int digit);
// Eliminates the digit from those of the cells that have it.
void step_eliminate_from(Step *step, const Position *position, CellSet cells, int digit);
// One of the cells holds the digit: eliminates it from those that see its every place among them.
void step_eliminate_seeing(Step *step, const Position *position, CellSet cells, int digit);

// The truth's index in the step, or -1.
int step_find_truth(const Step *step, Truth truth);
// The cells of its cell truths; those of its deadly pattern; and both.
CellSet step_cited_cells(const Step *step);
CellSet step_deadly_cells(const Step *step);
CellSet step_own_cells(const Step *step);
// The houses of its other truths: those for one digit, or with NO_DIGIT for any.
HouseSet step_houses(const Step *step, int digit);

// The cells that lose the digit, or any digit, by a listed elimination.
CellSet step_victims(const Step *step, int digit);
CellSet step_losers(const Step *step);
unsigned step_eliminated_digits(const Step *step);
// The digits that are eliminated from just the same cells as this one.
unsigned step_digits_like(const Step *step, int digit);
// Whether the candidate is listed as eliminated, or is a rival of a placement.
bool step_rules_out(const Step *step, const Geometry *geometry, Candidate candidate);
bool step_same_conclusions(const Step *a, const Step *b);

// Whether the position has yet to reach one of its conclusions.
bool step_changes(const Step *step, const Position *position);

// A net's lines stay borrowed; a StepList makes a copy that lasts.
void step_copy(Step *to, const Step *from);
// Skips any conclusion that the position has already reached.
void step_apply(const Step *step, Position *position);

#endif
