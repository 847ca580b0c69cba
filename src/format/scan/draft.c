#include "format/scan/draft.h"

#include "base/safe_text.h"

Draft *draft_new(long line, long long size, const char *source)
{
    Draft *draft = g_new(Draft, 1);
    *draft = (Draft){
        .line = line, .size = size >= 0 && size <= MAX_SIZE ? (int)size : 0, .source = source};
    if (size > MAX_SIZE)
        draft_odd_size(draft, (int)size);
    return draft;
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
    draft = draft ? draft : g_new0(Draft, 1);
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
    return condition
               ? draft
               : draft_fault(draft, draft->line,
                             _("this %s puzzle is cut short or damaged; copy or export it again"),
                             draft->source);
}

void draft_odd_size(Draft *draft, int size)
{
    draft_fault(draft, draft->line,
                _("this grid is %dx%d, but a grid must be 4, 6, 8, 9, 12 or 16 cells wide, "
                  "or from 4 to 9 with a region map"),
                size, size);
}

void draft_set(Draft *draft, int cell, long long given, long long entry, unsigned long long marks)
{
    draft_expect(draft, cell >= 0 && cell < draft->size * draft->size);
    draft_expect(draft, MIN(given, entry) >= 0 && MAX(given, entry) <= draft->size);
    draft_expect(draft, !(marks >> draft->size));
    if (draft->fault)
        return;
    draft->kinds[cell] = given ? CELL_GIVEN : entry ? CELL_ENTRY : marks ? CELL_MARKS : CELL_BLANK;
    draft->digits[cell] =
        (DigitSet)(given || entry ? bit((int)(given ? given : entry) - 1) : marks);
}

void draft_name(Draft *draft, const char *title)
{
    if (*title && !draft->title[0])
        safe_text_copy(draft->title, TITLE_BYTES, title, strlen(title));
}

bool draft_has(const Draft *draft, CellKind kind)
{
    return memchr(draft->kinds, (int)kind, (size_t)draft->size * (size_t)draft->size);
}

bool draft_has_marks(const Draft *draft)
{
    return draft_has(draft, CELL_MARKS) || draft_has(draft, CELL_LONE);
}

bool draft_is_full(const Draft *draft)
{
    return draft->size && !draft->fault && !draft_has(draft, CELL_BLANK) &&
           !draft_has(draft, CELL_ENTRY) && !draft_has_marks(draft);
}

bool draft_is_sound(const Draft *draft, const Geometry *box)
{
    box = box && box->size == draft->size ? box : geometry_for_size(draft->size);
    DigitSet seen[MAX_HOUSES] = {0}, twice = 0;
    for (int cell = 0; box && cell < box->cell_count; cell++) {
        const DigitSet value = draft->kinds[cell] >= CELL_ENTRY ? draft->digits[cell] : 0;
        FOR_EACH_HOUSE (house, box->houses_at[cell]) {
            twice |= seen[house] & value;
            seen[house] |= value;
        }
    }
    return !twice && !draft->fault;
}

int size_of_cells(size_t count)
{
    size_t size = MIN_SIZE;
    while (size < MAX_SIZE && size * size < count)
        size++;
    return size * size == count ? (int)size : 0;
}
