// The games that OpenSudoku and KSudoku save in XML.
#include "format/containers/containers.h"

static long long number_of(const char *text)
{
    guint64 number = 0;
    return g_ascii_string_to_unsigned(text, 10, 0, G_MAXINT, &number, NULL) ? (long long)number
                                                                            : -1;
}

// Each cell has its value first, then one or two sets of marks, and last whether it may be changed.
Draft *draft_of_opensudoku(const char *data, long line)
{
    Draft *draft = draft_new(line, CLASSIC_SIZE, "OpenSudoku");
    g_auto(GStrv) parts = match_groups("^version: *([0-5])\\s+(.*)", data);
    g_autofree char *cells = replace_all("\\|\\|", parts ? parts[2] : "", "|");
    g_auto(GStrv) fields = g_strsplit(cells, "|", 0);
    const int version = parts ? parts[1][0] - '0' : 0, width = MAX(version, 3);
    draft_expect(draft, (int)g_strv_length(fields) == width * CLASSIC_CELLS + 1);
    for (int cell = 0; !draft->fault && cell < CLASSIC_CELLS; cell++) {
        char **field = fields + cell * width;
        unsigned long long marks = 0;
        for (int set = 1; set < MIN(width - 1, 3); set++)
            marks |= version > 1 && *field[set] != '-' ? (unsigned long long)number_of(field[set])
                                                       : digits_of(field[set]);
        const long long value = number_of(field[0]), is_editable = number_of(field[width - 1]);
        draft_set(draft_expect(draft, is_editable == 0 || is_editable == 1), cell,
                  is_editable ? 0 : value, value, marks);
    }
    return draft;
}

// KSudoku gives its cells column by column: first as `values`, then in the events of its history.
static int turned(const Draft *draft, long long index)
{
    return index < (long long)draft->size * draft->size && index >= 0
               ? (int)(index % draft->size * draft->size + index / draft->size)
               : -1;
}

void ksudoku_values(Draft *draft, const char *values)
{
    if (draft->size)
        return;
    draft->size = size_of_cells(strlen(values));
    for (int index = 0; !draft_expect(draft, draft->size)->fault && values[index]; index++)
        draft_set(draft, turned(draft, index), values[index] == '_' ? 0 : values[index] - 'a', 0,
                  0);
}

static const char *attribute(const char **names, const char **values, const char *name)
{
    while (*names && strcmp(*names, name) != 0)
        names++, values++;
    return *values ? *values : "";
}

void ksudoku_element(Draft *draft, const char *name, const char **names, const char **values)
{
    if (strcmp(name, "graph") == 0)
        declare_rule(draft, attribute(names, values, "specific-type"));
    const int cell = turned(draft, number_of(attribute(names, values, "index")));
    if (strcmp(name, "simple-event") != 0 || (cell >= 0 && cells_has(draft->puzzle.givens, cell)))
        return;
    const char *markers = attribute(names, values, "markers"),
               *digit = attribute(names, values, "value");
    unsigned marks = 0;
    for (int i = 0; markers[i] && i < draft->size; i++) // a 0 or a 1 for each digit
        marks |= markers[i] == '1' ? bit(i) : 0;
    const long long value = *digit ? number_of(digit) : 0;
    draft_set(draft, cell, strcmp(attribute(names, values, "given"), "true") == 0 ? value : 0,
              value, marks);
}
