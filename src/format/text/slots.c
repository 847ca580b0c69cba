// A place for every candidate, 729 in all.
#include "format/text/reading.h"

enum {
    SIDE = 3,
    SLOTS = CLASSIC_SIZE * CLASSIC_CELLS,
};

// As on paper, where each cell is three lines of three, or else one cell after another.
static bool take_slot(const Scan *scan, char character, int index, bool is_square, Draft *draft)
{
    const int line = index / (SIDE * CLASSIC_SIZE);
    const int column = index % (SIDE * CLASSIC_SIZE);
    const int cell = is_square ? line / SIDE * CLASSIC_SIZE + column / SIDE : index / CLASSIC_SIZE;
    const int digit = is_square ? line % SIDE * SIDE + column % SIDE : index % CLASSIC_SIZE;
    if (character != '1' + digit)
        return rank_of(&scan->charset, character) == RANK_BLANK;
    draft->kinds[cell] = draft->digits[cell] ? CELL_MARKS : CELL_LONE;
    draft->digits[cell] |= bit(digit);
    return true;
}

Draft *read_slots(const Scan *scan, Token run)
{
    Draft *draft = draft_new(run.line->number, CLASSIC_SIZE, NULL);
    for (int index = 0; index < SLOTS; index++) {
        if (!take_slot(scan, run.text[index], index, false, draft))
            draft_fault(
                draft, draft->line,
                _("character %d of these 729 must be the candidate %d or a dot; correct it"),
                index + 1, index % CLASSIC_SIZE + 1);
    }
    return draft;
}

// Returns the count of slots so far, or 0 if the line is not made of them.
static int take_slots(const Scan *scan, const Tokens *tokens, int index, bool is_square,
                      Draft *draft)
{
    for (const char *at = tokens->kind == LINE_RULE ? "" : tokens->text; *at; at++) {
        if (rank_of(&scan->charset, *at) != RANK_SEPARATOR &&
            (index == SLOTS || !take_slot(scan, *at, index++, is_square, draft)))
            return 0;
    }
    return index % (is_square ? SIDE * CLASSIC_SIZE : CLASSIC_CELLS) ? 0 : index;
}

void weigh_slots(Scan *scan, Reading *best)
{
    const Line *first = scan_peek(scan, 0);
    for (int is_square = 0; is_square < 2 && first->length >= (size_t)SIDE * CLASSIC_SIZE;
         is_square++) {
        g_autoptr(Draft) draft = draft_new(first->number, CLASSIC_SIZE, NULL);
        int count = 0, index = 0;
        for (const Line *line = first; line; line = scan_peek(scan, count)) {
            index = take_slots(scan, tokens_of(scan, line), index, is_square, draft);
            // Every cell has some candidate, which tells these from sparse puzzles.
            int cells = is_square ? index / CLASSIC_CELLS * CLASSIC_SIZE : index / CLASSIC_SIZE;
            if (!index || memchr(draft->kinds, CELL_BLANK, (size_t)cells) ||
                (is_square && !count && index > SIDE * CLASSIC_SIZE))
                break;
            count++;
            if (index == SLOTS) {
                weigh(scan, (Reading){g_steal_pointer(&draft), count, .evidence = SLOTS}, best);
                return;
            }
        }
    }
}
