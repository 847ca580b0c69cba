#include "format/scan/draft.h"

#include "base/safe_text.h"
#include "board/position.h"

Draft *draft_new(long line, long long size, const char *source)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){.line = line, .map_line = line, .source = source};
    draft->size = size >= 0 && size <= MAX_SIZE ? (int)size : 0;
    // puzzle_clear() would clear it all again, for every line of a collection.
    memset(draft->puzzle.values, NO_DIGIT, sizeof draft->puzzle.values);
    return size > MAX_SIZE ? draft_odd_size(draft, (int)size) : draft;
}

Draft *draft_new_rules(long line)
{
    Draft *draft = draft_new(line, 0, NULL);
    draft->is_rules = true;
    return draft;
}

void draft_free(Draft *draft)
{
    g_free(draft->fault);
    g_free(draft->map);
    g_free(draft);
}

Draft *draft_fault(Draft *draft, long line, const char *format, ...)
{
    draft = draft ? draft : draft_new(line, 0, NULL);
    if (draft->fault)
        return draft;
    va_list arguments;
    va_start(arguments, format);
    draft->fault = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    draft->line = line;
    return draft;
}

Draft *draft_expect(Draft *draft, bool condition)
{
    if (!condition)
        draft_fault(draft, draft->line,
                    _("this %s puzzle is cut short or damaged; copy or export it again"),
                    draft->source);
    return draft;
}

Draft *draft_odd_size(Draft *draft, int size)
{
    return draft_fault(draft, draft->line,
                       _("this grid is %dx%d, but a grid must be 4, 6, 8, 9, 12 or 16 cells wide, "
                         "or from 4 to 9 with a region map"),
                       size, size);
}

void draft_mark(Draft *draft, int cell, unsigned marks)
{
    cells_add(&draft->marked, cell);
    draft->puzzle.erased[cell] = (DigitSet)(~marks & (bit(draft->size) - 1));
}

void draft_list(Draft *draft, int cell, unsigned digits)
{
    draft_mark(draft, cell, digits);
    draft->puzzle.values[cell] = (int16_t)(is_one_bit(digits) ? lowest_bit(digits) : NO_DIGIT);
}

void draft_set(Draft *draft, int cell, long long given, long long entry, unsigned long long marks)
{
    draft_expect(draft, cell >= 0 && cell < draft->size * draft->size && MIN(given, entry) >= 0 &&
                            MAX(given, entry) <= draft->size && !(marks >> draft->size));
    if (draft->fault)
        return;
    draft->puzzle.values[cell] = (int16_t)(entry - 1);
    draft->puzzle.erased[cell] = 0;
    cells_remove(&draft->marked, cell);
    if (given)
        puzzle_give(&draft->puzzle, cell, (int)given - 1);
    else if (marks && !entry)
        draft_mark(draft, cell, (unsigned)marks);
}

void draft_name(Draft *draft, const char *title)
{
    if (*title && !draft->puzzle.title[0])
        safe_text_copy(draft->puzzle.title, TITLE_BYTES, title, strlen(title));
    g_strchomp(draft->puzzle.title);
}

bool draft_is_full(const Draft *draft)
{
    return draft->size && !draft->fault &&
           cells_count(draft->puzzle.givens) == draft->size * draft->size;
}

bool draft_is_sound(const Draft *draft, const Geometry *box)
{
    if (draft->fault)
        return false;
    Puzzle puzzle = draft->puzzle;
    puzzle.geometry = box && box->size == draft->size ? box : geometry_for_size(draft->size);
    FOR_EACH_CELL (cell, draft->marked)
        puzzle.values[cell] = NO_DIGIT;
    Position position;
    return !puzzle.geometry || position_start(&position, &puzzle);
}

int size_of_cells(size_t count)
{
    size_t size = MIN_SIZE;
    while (size < MAX_SIZE && size * size < count)
        size++;
    return size * size == count ? (int)size : 0;
}
