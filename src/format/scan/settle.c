#include "format/scan/settle.h"

#include "base/safe_text.h"
#include "board/count.h"
#include "format/scan/rules.h"

_Static_assert(CELL_GIVEN == 4, "fill() reads the givens from bit 2");

static bool has_one_solution(const Puzzle *puzzle)
{
    Position position;
    return position_start(&position, puzzle) && count_solutions(&position, NULL) == SOLUTIONS_ONE;
}

static DigitSet marks_of_peers(const Draft *draft, const Geometry *geometry, int cell)
{
    DigitSet marks = 0;
    FOR_EACH_CELL (peer, geometry->peers[cell])
        marks |= draft->kinds[peer] == CELL_MARKS ? draft->digits[peer] : 0;
    return marks;
}

// Every open cell lists its candidates. A lone digit is then a value, unless a peer lists it too.
static void take_candidates(const Draft *draft, Puzzle *puzzle)
{
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        const DigitSet value =
            draft->kinds[cell] == CELL_LONE
                ? draft->digits[cell] & ~marks_of_peers(draft, puzzle->geometry, cell)
                : 0;
        if (value && draft->is_merged)
            puzzle->values[cell] = (int16_t)lowest_bit(value);
        else if (value)
            puzzle_give(puzzle, cell, lowest_bit(value));
        else if (draft->kinds[cell] < CELL_ENTRY)
            puzzle->erased[cell] = puzzle->geometry->all_digits & ~draft->digits[cell];
    }
    Position position; // what the filled cells rule out was not erased by anyone
    position_start(&position, puzzle);
    position_to_puzzle(&position, puzzle);
}

// A mark that was never written is not an erased candidate, so partial marks are left out. Lone
// digits that fit one solution are all true, so it does no harm if some of them were marks.
static const char *leave_notes(Draft *draft, Puzzle *puzzle)
{
    const bool gives_lone = draft_has(draft, CELL_LONE) && !draft->is_merged;
    for (int cell = 0; gives_lone && cell < puzzle->geometry->cell_count; cell++) {
        if (draft->kinds[cell] == CELL_LONE)
            puzzle_give(puzzle, cell, lowest_bit(draft->digits[cell]));
    }
    if (gives_lone && !has_one_solution(puzzle))
        draft_fault(
            draft, draft->line,
            _("this grid seems to hold partial pencil marks, so a lone digit could be a "
              "given or a mark; leave the marks out, or put a grid of the givens above it"));
    puzzle->had_notes = !draft->fault && (draft->is_merged || draft_has(draft, CELL_MARKS));
    if (!puzzle->had_notes)
        return NULL;
    return gives_lone ? _("some open cells have no pencil marks, so the marks are taken as "
                          "notes, and each lone digit as a given")
                      : _("some open cells have no pencil marks, so the marks are taken as "
                          "notes, and help starts from all the candidates");
}

// Every line of a collection comes here, so the loops have no branch, and become vector code.
static void fill(const Draft *restrict draft, Puzzle *restrict puzzle)
{
    const int count = draft->size * draft->size;
    for (int cell = 0; cell < count; cell++) {
        const DigitSet digits = draft->digits[cell];
        const int16_t digit = (int16_t)(!!(digits & 0xaaaa) + 2 * !!(digits & 0xcccc) +
                                        4 * !!(digits & 0xf0f0) + 8 * !!(digits & 0xff00));
        puzzle->values[cell] = draft->kinds[cell] >= CELL_ENTRY ? digit : NO_DIGIT;
        puzzle->erased[cell] = draft->kinds[cell] == CELL_BLANK ? digits : 0;
    }
    // Only a given's kind has bit 2. The product gathers that bit of eight bytes into the highest.
    for (int cell = 0; cell < count; cell += 8) {
        uint64_t kinds = 0;
        memcpy(&kinds, draft->kinds + cell, sizeof kinds);
        const uint64_t givens =
            (GUINT64_FROM_LE(kinds) >> 2 & 0x0101010101010101) * 0x0102040810204080 >> 56;
        puzzle->givens.word[cell / 64] |= givens << cell % 64;
    }
}

bool settle(Draft *draft, const ReadOptions *options, Puzzle *puzzle, ReadReport *report)
{
    if (draft->is_rules)
        draft_fault(draft, draft->line,
                    _("this region map or rule has no puzzle beside it; write it after the "
                      "puzzle's cells, on the same line"));
    report->note = NULL;
    const Geometry *geometry = draft->fault ? NULL : geometry_of(draft, options);
    if (geometry) {
        puzzle_clear(puzzle, geometry);
        fill(draft, puzzle);
        const bool has_marks = draft_has_marks(draft);
        if (has_marks && draft_has(draft, CELL_BLANK))
            report->note = leave_notes(draft, puzzle);
        else if (has_marks)
            take_candidates(draft, puzzle);
        memcpy(puzzle->title, draft->title, TITLE_BYTES);
        puzzle->box_is_assumed =
            !options->box && !draft->box_rows && !draft->drawn_box_rows && !draft->map;
    }
    report->line = draft->line;
    report->symbols = draft->symbols;
    const char *fault = draft->fault ? draft->fault : "";
    safe_text_copy(report->message, READ_MESSAGE_BYTES, fault, strlen(fault));
    if (draft->fault)
        geometry_release(geometry);
    return !draft->fault;
}

bool stands_alone(const Draft *draft, const ReadOptions *options)
{
    if (draft->fault)
        return false;
    Draft trial = *draft;
    Puzzle puzzle = {0};
    if (!settle(&trial, options, &puzzle, &(ReadReport){0})) {
        g_free(trial.fault);
        return false;
    }
    const bool is_proper = has_one_solution(&puzzle);
    geometry_release(puzzle.geometry);
    return is_proper;
}
