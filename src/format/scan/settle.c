// Makes a puzzle of a draft, and decides what its pencil marks mean.
#include "base/safe_text.h"
#include "board/count.h"
#include "format/scan/draft.h"

static bool has_one_solution(const Puzzle *puzzle)
{
    Position position;
    return position_start(&position, puzzle) && count_solutions(&position, NULL) == SOLUTIONS_ONE;
}

// Every open cell lists its candidates. A lone digit is then a value, unless a peer lists it too.
static void take_candidates(const Draft *draft, CellSet lone, Puzzle *puzzle)
{
    const CellSet lists = cells_minus(draft->marked, lone);
    FOR_EACH_CELL (cell, lone) {
        FOR_EACH_CELL (peer, cells_and(puzzle->geometry->peers[cell], lists)) {
            if (!has_bit(puzzle->erased[peer], draft->puzzle.values[cell]))
                puzzle->values[cell] = NO_DIGIT;
        }
        if (puzzle->values[cell] != NO_DIGIT && !draft->is_merged)
            cells_add(&puzzle->givens, cell);
    }
    Position position; // what the filled cells rule out was not erased by anyone
    position_start(&position, puzzle);
    position_to_puzzle(&position, puzzle);
    memcpy(puzzle->title, draft->puzzle.title, TITLE_BYTES);
}

// A mark that was never written is not an erased candidate, so partial marks are left out. Lone
// digits that fit one solution are all true, so it does no harm if some of them were marks.
static const char *leave_notes(Draft *draft, CellSet lone, Puzzle *puzzle)
{
    const bool gives_lone = cells_any(lone) && !draft->is_merged;
    FOR_EACH_CELL (cell, draft->marked) {
        puzzle->erased[cell] = 0;
        if (gives_lone && cells_has(lone, cell))
            cells_add(&puzzle->givens, cell);
        else
            puzzle->values[cell] = NO_DIGIT;
    }
    if (gives_lone && !has_one_solution(puzzle))
        draft_fault(
            draft, draft->line,
            _("this grid seems to hold partial pencil marks, so a lone digit could be a "
              "given or a mark; leave the marks out, or put a grid of the givens above it"));
    puzzle->had_notes = !draft->fault && (draft->is_merged || !cells_equal(lone, draft->marked));
    if (!puzzle->had_notes)
        return NULL;
    return gives_lone ? _("some open cells have no pencil marks, so the marks are taken as "
                          "notes, and each lone digit as a given")
                      : _("some open cells have no pencil marks, so the marks are taken as "
                          "notes, and help starts from all the candidates");
}

static const char *take_marks(Draft *draft, Puzzle *puzzle)
{
    CellSet filled = {0};
    FOR_EACH_CELL (cell, puzzle->geometry->all_cells) {
        if (puzzle->values[cell] != NO_DIGIT)
            cells_add(&filled, cell);
    }
    if (!cells_equal(cells_or(filled, draft->marked), puzzle->geometry->all_cells))
        return leave_notes(draft, cells_and(filled, draft->marked), puzzle);
    take_candidates(draft, cells_and(filled, draft->marked), puzzle);
    return NULL;
}

bool settle(Draft *draft, const ReadOptions *options, Puzzle *puzzle, ReadReport *report)
{
    if (draft->is_rules)
        draft_fault(draft, draft->line,
                    _("this region map or rule has no puzzle beside it; write it after the "
                      "puzzle's cells, on the same line"));
    *puzzle = draft->puzzle;
    puzzle->geometry = draft->fault ? NULL : geometry_of(draft, options);
    report->note = puzzle->geometry && cells_any(draft->marked) ? take_marks(draft, puzzle) : NULL;
    puzzle->box_is_assumed =
        !options->box && !draft->box_rows && !draft->drawn_box_rows && !draft->map;
    report->line = draft->line;
    report->symbols = draft->symbols;
    const char *fault = draft->fault ? draft->fault : "";
    safe_text_copy(report->message, READ_MESSAGE_BYTES, fault, strlen(fault));
    if (draft->fault)
        geometry_release(g_steal_pointer(&puzzle->geometry));
    return !draft->fault;
}

bool stands_alone(const Draft *draft, const ReadOptions *options)
{
    Draft trial = *draft;
    trial.fault = g_strdup(draft->fault);
    Puzzle puzzle;
    const bool is_proper =
        settle(&trial, options, &puzzle, &(ReadReport){0}) && has_one_solution(&puzzle);
    geometry_release(puzzle.geometry);
    g_free(trial.fault);
    return is_proper;
}
