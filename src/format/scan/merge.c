#include "format/scan/merge.h"

#include "format/scan/rules.h"

enum {
    FARTHEST_MAP = 4 // lines: room for a gap and a caption
};

// Whether `later` shows all the givens of a puzzle that has some.
static bool continues(const Draft *later, const Draft *puzzle)
{
    if (later->size != puzzle->size || later->fault || puzzle->fault)
        return false;
    bool has_givens = false;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        bool is_given = puzzle->kinds[cell] == CELL_GIVEN;
        if (is_given &&
            (later->kinds[cell] < CELL_LONE || later->digits[cell] != puzzle->digits[cell]))
            return false;
        has_givens |= is_given;
    }
    return has_givens;
}

bool is_solution_of(const Draft *grid, const Draft *puzzle)
{
    return draft_is_full(grid) && !draft_is_full(puzzle) && continues(grid, puzzle);
}

// A grid of entries, or one of candidates, below the grid of givens.
static bool take_later_grid(Draft *puzzle, const Draft *later, bool is_state)
{
    if (!puzzle->is_grid || !later->is_grid || draft_has_marks(puzzle) ||
        !continues(later, puzzle) || (!draft_has_marks(later) && (!is_state || puzzle->is_merged)))
        return false;
    for (int cell = 0; cell < puzzle->size * puzzle->size; cell++) {
        CellKind kind = MIN(later->kinds[cell], CELL_ENTRY);
        if (puzzle->kinds[cell] < CELL_ENTRY) {
            puzzle->kinds[cell] = kind == CELL_LONE && puzzle->is_merged ? CELL_MARKS : kind;
            puzzle->digits[cell] = later->digits[cell];
        }
    }
    return puzzle->is_merged = true;
}

// Beside a puzzle, even a damaged one, a full grid or a later state is no second puzzle.
static bool adds_nothing(const Draft *one, const Draft *beside)
{
    return one->record == beside->record &&
           (draft_is_full(one) ? !draft_is_full(beside) : continues(one, beside));
}

static bool take_rules_below(Draft *puzzle, const Draft *rules, int distance)
{
    bool has_own = rules->map ? puzzle->map != NULL : puzzle->variants || puzzle->box_rows;
    if (rules->record != puzzle->record &&
        (has_own || (!puzzle->is_rules && distance > (rules->map_line ? FARTHEST_MAP : 0))))
        return false;
    take_rules(puzzle, rules);
    return true;
}

void merge_or_append(GQueue *drafts, Draft *draft, int distance)
{
    Draft *last = g_queue_peek_tail(drafts);
    Draft *before = last && drafts->tail->prev ? drafts->tail->prev->data : NULL;
    // Only the candidates below it show that a fuller grid is no puzzle of its own.
    if (before && draft->is_grid && draft_has_marks(draft) && !draft_has_marks(last) &&
        continues(draft, last) && take_later_grid(before, last, true)) {
        draft_free(g_queue_pop_tail(drafts));
        last = before;
    }
    if (last &&
        (draft->is_rules
             ? take_rules_below(last, draft, distance)
             : !last->is_rules && (take_later_grid(last, draft, draft->is_state) ||
                                   is_solution_of(draft, last) || adds_nothing(draft, last)))) {
        draft_free(draft);
        return;
    }
    if (last && !draft->is_rules &&
        (last->is_rules || adds_nothing(last, draft) || is_solution_of(last, draft))) {
        take_rules(draft, last);
        draft_free(g_queue_pop_tail(drafts));
    }
    g_queue_push_tail(drafts, draft);
}
