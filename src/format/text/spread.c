// A puzzle in many words of one line.
#include "format/text/table.h"

// A field for each cell, perhaps with a delimiter after them or an id before.
static Draft *read_fields(const Scan *scan, const Line *line, char delimiter)
{
    Cells fields = {scan, .line = line};
    add_fields(&fields, delimiter);
    const int count = fields.count - (fields.count == CLASSIC_CELLS + 1);
    const bool is_whole =
        count == CLASSIC_CELLS || (scan->layer.depth && size_of_cells((size_t)count));
    for (int first = 0; is_whole && first + count <= fields.count; first++) {
        Cells cells = {scan, .line = line};
        add_cells(&cells, &fields, first, count);
        g_autoptr(Draft) draft = draft_of_run(&cells);
        const bool is_spare =
            first ? *fields.symbols != EMPTY : !strcspn(fields.symbols + count, " ");
        if (draft && is_spare &&
            (fields.count == CLASSIC_CELLS || draft_is_sound(draft, scan->options.box)))
            return g_steal_pointer(&draft);
    }
    return NULL;
}

static bool is_extra(const Word *word, int group)
{
    return group ? word->length != group : word->cell == GROUP || word->cell == NUMBER;
}

// The cells come singly or in groups of one length, and other words may stand at either end.
// Without that rule, a rating could stand in for a lost cell.
static Draft *read_groups(const Scan *scan, const Word *first, const Word *end)
{
    int singles = 0;
    for (const Word *word = first; word < end; word++)
        singles += word->cell != GROUP;
    const int group = end - first == CLASSIC_CELLS || 2 * singles > end - first
                          ? 0
                          : first[(end - first) / 2].length;
    while (end - first > 2 && (group || !size_of_cells((size_t)(end - first))) &&
           (is_extra(first, group) || is_extra(end - 1, group))) {
        if (is_extra(end - 1, group))
            end--;
        else
            first++;
    }
    Cells cells = {scan, .line = first->line};
    add_words(&cells, first, end, group ? BY_CHARACTERS : BY_WORDS);
    const bool is_even = !group || (end - first > 2 && cells.count == group * (end - first));
    return is_even || !size_of_cells((size_t)cells.count) ? draft_of_run(&cells) : NULL;
}

Draft *draft_of_spread(const Scan *scan, const Line *line)
{
    const Tokens *tokens = line->tokens;
    const char *delimiter = strpbrk(tokens->text, ",;\t");
    if (tokens->kind != LINE_CELLS || tokens->count > 2 * MAX_CELLS)
        return NULL;
    Draft *draft = delimiter ? read_fields(scan, line, *delimiter) : NULL;
    return draft ? draft : read_groups(scan, tokens->first, tokens->end);
}
