// What belongs to one puzzle: its rules, its solution, and a player's entries and marks.
#include "format/scan/draft.h"

enum {
    FARTHEST_MAP = 4 // lines: room for a gap and a caption
};

// Whether `later` shows all the givens of a puzzle that has some.
static bool continues(const Draft *later, const Draft *puzzle)
{
    if (later->size != puzzle->size || later->fault || puzzle->fault)
        return false;
    FOR_EACH_CELL (cell, puzzle->puzzle.givens) {
        if (later->puzzle.values[cell] != puzzle->puzzle.values[cell])
            return false;
    }
    return cells_any(puzzle->puzzle.givens);
}

bool is_solution_of(const Draft *grid, const Draft *puzzle)
{
    return continues(grid, puzzle) && draft_is_full(grid) && !draft_is_full(puzzle);
}

// A grid of entries, or one of candidates, below the grid of givens.
static bool take_later_grid(Draft *draft, const Draft *later, bool is_state)
{
    if (!draft->is_grid || !later->is_grid || cells_any(draft->marked) ||
        !continues(later, draft) || (!cells_any(later->marked) && (!is_state || draft->is_merged)))
        return false;
    for (int cell = 0; cell < draft->size * draft->size; cell++) {
        const bool is_marked = cells_has(later->marked, cell);
        if (draft->puzzle.values[cell] == NO_DIGIT && is_marked)
            draft_mark(draft, cell, ~(unsigned)later->puzzle.erased[cell]);
        // Below a grid of the entries, a lone digit can only be a mark.
        if (draft->puzzle.values[cell] == NO_DIGIT && !(is_marked && draft->is_merged))
            draft->puzzle.values[cell] = later->puzzle.values[cell];
    }
    return draft->is_merged = true;
}

// Beside a puzzle, even a damaged one, a solution, an id or a later state is no second puzzle.
static bool adds_nothing(const Draft *one, const Draft *beside)
{
    if (one->is_rules || beside->is_rules || one->record != beside->record)
        return is_solution_of(one, beside);
    return one->is_doubtful || draft_is_full(one) ? !draft_is_full(beside) : continues(one, beside);
}

static bool are_rules_of(const Draft *rules, const Draft *puzzle, int distance)
{
    const bool has_own = rules->map ? puzzle->map != NULL : puzzle->variants || puzzle->box_rows;
    return rules->is_rules &&
           (rules->record == puzzle->record ||
            (!has_own && (puzzle->is_rules || distance <= (rules->map ? FARTHEST_MAP : 0))));
}

void merge_or_append(GQueue *drafts, Draft *fresh, int distance)
{
    Draft *last = g_queue_peek_tail(drafts);
    Draft *before = last && drafts->tail->prev ? drafts->tail->prev->data : NULL;
    // Only the candidates below it show that a fuller grid is no puzzle of its own.
    if (before && fresh->is_grid && cells_any(fresh->marked) && !cells_any(last->marked) &&
        continues(fresh, last) && take_later_grid(before, last, true)) {
        draft_free(g_queue_pop_tail(drafts));
        last = before;
    }
    if (last && are_rules_of(fresh, last, distance)) {
        take_rules(last, fresh);
        draft_free(fresh);
    } else if (last &&
               (take_later_grid(last, fresh, fresh->is_state) || adds_nothing(fresh, last))) {
        draft_free(fresh);
    } else {
        if (last && (last->is_rules ? !fresh->is_rules : adds_nothing(last, fresh))) {
            take_rules(fresh, last);
            draft_free(g_queue_pop_tail(drafts));
        }
        g_queue_push_tail(drafts, fresh);
    }
}
