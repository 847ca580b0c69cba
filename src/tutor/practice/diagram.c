#include "tutor/practice/diagram.h"

#include "solve/explain.h"

#include <limits.h>
#include <string.h>

enum {
    BYSTANDERS = 3
};

static bool is_result_stroke(const Explanation *told, const Stroke *stroke)
{
    return beat_at(told, stroke->first_beat)->shows_result;
}

Position position_with(const Position *filled, const DigitSet *candidates)
{
    Puzzle puzzle;
    position_to_puzzle(filled, &puzzle);
    for (int cell = 0; cell < filled->geometry->cell_count; cell++)
        puzzle.erased[cell] = filled->geometry->all_digits & ~candidates[cell];
    Position position;
    position_start(&position, &puzzle);
    return position;
}

Position position_showing(const Position *real, CellSet cells, unsigned digits)
{
    DigitSet candidates[MAX_CELLS] = {0};
    FOR_EACH_CELL (cell, cells)
        candidates[cell] = real->candidates[cell] & digits;
    return position_with(real, candidates);
}

Position position_without_marks(const Position *filled)
{
    return position_showing(filled, (CellSet){0}, 0);
}

Position position_as_on_paper(const Position *real)
{
    Puzzle puzzle;
    position_to_puzzle(real, &puzzle);
    DigitSet candidates[MAX_CELLS] = {0};
    FOR_EACH_CELL (cell, real->geometry->all_cells)
        candidates[cell] = puzzle.erased[cell] ? real->candidates[cell] : 0;
    return position_with(real, candidates);
}

Position position_of_one_digit(const Position *real, int digit)
{
    return position_showing(real, real->holders[digit], bit(digit));
}

static bool is_hidden_subset(const Step *step)
{
    return step->pattern.kind == PATTERN_SUBSET && !is_cell_truth(step->truths[0]);
}

// The filled cells that leave a single's truth no other way.
static CellSet cells_that_block(const Position *real, Truth truth, CellSet drawn)
{
    const Geometry *geometry = real->geometry;
    for (int option = 0; option < geometry->size; option++) {
        Candidate way = truth_candidate(geometry, truth, option);
        int cell = candidate_cell(way);
        CellSet blockers = {0};
        FOR_EACH_CELL (peer, geometry->peers[cell]) {
            if (real->values[peer] == candidate_digit(way))
                cells_add(&blockers, peer);
        }
        if (real->values[cell] != NO_DIGIT)
            cells_add(&drawn, cell);
        else if (cells_any(blockers) && !cells_any(cells_and(blockers, drawn)))
            cells_add(&drawn, cells_first(blockers));
    }
    return drawn;
}

// `told` may be NULL.
static CellSet cells_that_matter(const Step *step, const Explanation *told, const Position *real)
{
    if (step->deadly_count == real->open_count)
        return real->geometry->all_cells;
    // The rest of the house is what the subset hides among.
    if (is_hidden_subset(step))
        return real->geometry->house_cells[truth_house(step->truths[0])];
    Ways pattern = {0};
    ways_add_pattern(&pattern, real, step);
    CellSet cells =
        cells_or(ways_cells(&pattern), cells_or(step_own_cells(step), step_losers(step)));
    for (guint i = 0; told && i < told->strokes->len; i++) {
        const Stroke *stroke = stroke_at(told, i);
        bool is_mark = stroke->kind == STROKE_MARK && stroke->role != ROLE_BLOCKED;
        if (is_mark && !is_result_stroke(told, stroke))
            cells = cells_or(cells, stroke->cells);
    }
    return is_single(step->technique) ? cells_that_block(real, step->truths[0], cells) : cells;
}

int step_only_digit(const Step *step)
{
    unsigned digits = step_eliminated_digits(step);
    for (int i = 0; i < step->truth_count; i++)
        digits |= is_cell_truth(step->truths[i]) ? ~0U : bit(truth_digit(step->truths[i]));
    bool is_apt = is_one_bit(digits) && !step->deadly_count && !is_single(step->technique);
    return is_apt ? lowest_bit(digits) : NO_DIGIT;
}

Diagram *diagram_new(const Example *example, const Notation *notation)
{
    const Position *real = &example->exercise.position;
    Diagram *diagram = g_new(Diagram, 1);
    diagram->example = example;
    diagram->digit = step_only_digit(example->step);
    // One digit is told on its diagram, so that the words lean on no filled cell that is left out.
    diagram->told = diagram->digit == NO_DIGIT ? explain_step(example->step, real, notation) : NULL;

    const Geometry *geometry = real->geometry;
    unsigned drawn = diagram->digit == NO_DIGIT ? geometry->all_digits : bit(diagram->digit);
    CellSet kept = cells_that_matter(example->step, diagram->told, real);
    Puzzle puzzle;
    puzzle_clear(&puzzle, geometry);
    puzzle.givens = cells_and(real->givens, kept);
    for (int cell = 0; cell < geometry->cell_count; cell++)
        puzzle.erased[cell] = geometry->all_digits;
    FOR_EACH_CELL (cell, kept) {
        puzzle.values[cell] = real->values[cell];
        puzzle.erased[cell] &= ~(real->candidates[cell] & drawn);
    }
    position_start(&diagram->position, &puzzle);
    if (!diagram->told)
        diagram->told = explain_step(example->step, &diagram->position, notation);
    return diagram;
}

void diagram_free(Diagram *diagram)
{
    if (diagram)
        explanation_free(diagram->told);
    g_free(diagram);
}

bool diagram_is_whole_grid(const Diagram *diagram)
{
    return diagram->example->step->deadly_count == diagram->example->exercise.position.open_count;
}

// The cell that is most easily taken for one that loses a candidate, or NO_CELL.
static int best_bystander(const Diagram *diagram, const DigitSet *drawn, const Ways *pattern)
{
    const Position *real = &diagram->example->exercise.position;
    const Step *step = diagram->example->step;
    unsigned digits = diagram->digit == NO_DIGIT ? real->geometry->all_digits : bit(diagram->digit);
    int best = NO_CELL;
    int best_score = 0;
    FOR_EACH_CELL (cell, real->geometry->all_cells) {
        FOR_EACH_BIT (digit, drawn[cell] ? 0 : real->candidates[cell] & digits) {
            int score = ways_count_rivals(pattern, real->geometry, candidate_of(cell, digit)) *
                        (has_bit(step_eliminated_digits(step), digit) ? 3 : 1);
            best = score > best_score ? cell : best;
            best_score = MAX(best_score, score);
        }
    }
    return best;
}

void diagram_add_bystanders(Diagram *diagram)
{
    const Position *real = &diagram->example->exercise.position;
    DigitSet drawn[MAX_CELLS];
    memcpy(drawn, diagram->position.candidates, sizeof drawn);
    Ways pattern = {0};
    ways_add_pattern(&pattern, real, diagram->example->step);
    for (int i = 0; i < BYSTANDERS; i++) {
        int cell = best_bystander(diagram, drawn, &pattern);
        if (cell != NO_CELL)
            drawn[cell] = diagram->digit == NO_DIGIT ? real->candidates[cell] : bit(diagram->digit);
    }
    diagram->position = position_with(&diagram->position, drawn);
}

// With many digits in play, the crosses would bury the pattern; the words say it instead.
void show_no_places(Teller *teller, const Step *step)
{
    int digit = step_only_digit(step);
    if (digit == NO_DIGIT)
        return;
    FOR_EACH_CELL (cell, cells_of_houses(teller->geometry, step_houses(step, digit))) {
        if (!teller->position->candidates[cell] && teller->position->values[cell] == NO_DIGIT)
            show_candidate(teller, candidate_of(cell, digit), ROLE_BLOCKED);
    }
    name_digit(teller, "digit", digit);
    show_legend(teller, ROLE_BLOCKED, _("no {digit} here"));
}

void tell_omissions(Teller *teller, const Diagram *diagram)
{
    const Step *step = diagram->example->step;
    if (diagram_is_whole_grid(diagram)) {
        say(teller, _("This pattern takes in every open cell, so here is a whole grid."));
        return;
    }
    if (diagram->digit != NO_DIGIT) {
        name_digit(teller, "digit", diagram->digit);
        say(teller,
            _("This diagram is about one digit. A bare {digit} marks a cell that could still take "
              "it, and a crossed one a cell that cannot. Other digits are not drawn."));
    } else {
        say(teller, _("This diagram shows only the cells that matter. Where it shows a cell's "
                      "candidates, it shows them all."));
    }
    say(teller, _("The blank cells may hold anything."));
    if (step_houses(step, NO_DIGIT) && diagram->digit == NO_DIGIT && !is_single(step->technique) &&
        !is_hidden_subset(step))
        say(teller,
            _("But where the argument counts a digit's places in a house, all of them are drawn."));
}

void retell(Teller *teller, const Explanation *told, bool with_result)
{
    Explanation *explanation = teller->explanation;
    int offset = beat_count(explanation);
    for (int i = 0; i < beat_count(told); i++) {
        Beat beat = *beat_at(told, i);
        if (beat.shows_result && !with_result)
            continue;
        beat.words = prose_new();
        prose_append(beat.words, beat_at(told, i)->words);
        g_array_append_val(explanation->beats, beat);
    }
    for (guint i = 0; i < told->strokes->len; i++) {
        Stroke stroke = *stroke_at(told, i);
        if (is_result_stroke(told, &stroke) && !with_result)
            continue;
        stroke.first_beat += offset;
        if (stroke.last_beat != INT_MAX)
            stroke.last_beat += offset;
        g_array_append_val(explanation->strokes, stroke);
    }
    if (with_result)
        explanation->after = told->after;
}

void redraw(Teller *teller, const Explanation *told, unsigned roles)
{
    for (guint i = 0; i < told->strokes->len; i++) {
        Stroke stroke = *stroke_at(told, i);
        if (stroke.last_beat != INT_MAX || is_result_stroke(told, &stroke) ||
            !has_bit(roles, (int)stroke.role))
            continue;
        stroke.first_beat = beat_count(teller->explanation) - 1;
        g_array_append_val(teller->explanation->strokes, stroke);
    }
}

void retell_with_preview(Teller *teller, const Step *step, const char *opening)
{
    g_autoptr(Explanation) told = explain_step(step, teller->position, teller->notation);
    name_text(teller, "technique", _(techniques[step->technique]->name.title), ROLE_PLAIN);
    say(teller, opening);
    int start = bookmark(teller);
    redraw(teller, told, ALL_ROLES);
    withdraw_since(teller, start);
    retell(teller, told, true);
}
