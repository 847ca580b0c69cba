// A table whose header names its columns, with a puzzle in each row.
#include "format/containers/containers.h"

#include <stdlib.h>

enum {
    MOST_LINES = 64,     // of one row, whose quoted fields may hold line breaks
    FEWEST_COLUMNS = 36, // of cells: fewer may be the heading of a grid
};

typedef struct {
    char delimiter;
    GStrv names;
    int first, count;     // the columns of cells, if there are any,
    int order[MAX_CELLS]; // and the same in the order of their names
} Header;

static void header_free(void *header)
{
    g_strfreev(((Header *)header)->names);
    g_free(header);
}

// As in RFC 4180. `line` moves on to the last line of the row.
static GStrv split_row(Scan *scan, const Line **line, char delimiter)
{
    g_autoptr(GStrvBuilder) fields = g_strv_builder_new();
    g_autoptr(GString) field = g_string_new(NULL);
    int line_count = 1;
    bool is_quoted = false;
    for (const char *at = (*line)->text, *end = NULL;; at = end + 1) {
        end = at + strcspn(at, (char[]){'"', is_quoted ? '"' : delimiter, '\0'});
        g_string_append_len(field, at, end - at);
        if (!*end && is_quoted && line_count < MOST_LINES && line_after(scan, *line)) {
            g_string_append_c(field, '\n');
            line_count++;
            end = (*line = (*line)->next)->text - 1;
        } else if (*end != '"') {
            g_strv_builder_add(fields, field->str);
            g_string_truncate(field, 0);
            if (!*end)
                return g_strv_builder_end(fields);
        } else if (is_quoted ? end[1] == '"' : field->len > strspn(field->str, " =")) {
            g_string_append_c(field, '"');
            end += is_quoted;
        } else {
            is_quoted = !is_quoted;
        }
    }
}

static bool read_row(Scan *scan, const Line *line)
{
    const Header *header = scan->layer.state;
    if (!strchr(line->text, header->delimiter) || is_comment(scan, line))
        return false;
    Draft *record = record_begin(scan, line->number);
    g_auto(GStrv) fields = split_row(scan, &line, header->delimiter);
    const int count = (int)g_strv_length(fields), named = (int)g_strv_length(header->names);
    for (int i = 0; i < count; i++) {
        if (i < header->first || i >= header->first + header->count)
            record_read(scan, record, i < named ? header->names[i] : "", fields[i]);
    }
    g_autoptr(GString) cells = g_string_new(NULL);
    for (int i = 0; i < header->count; i++) {
        const char *cell = header->order[i] < count ? g_strstrip(fields[header->order[i]]) : " ";
        g_string_append_c(g_string_append(cells, *cell ? cell : "."), ' ');
    }
    if (cells->str[strspn(cells->str, ". ")])
        scan_field(scan, record->line, cells->str);
    for (int i = 0; i < MIN(count, named) && scan->last_found < record->record; i++) {
        if (strlen(fields[i]) >= MAX_SIZE && is_aside(header->names[i]))
            draft_fault(record, record->line,
                        _("this row has a solution, but no puzzle; fill it in, or remove the row"));
    }
    return record_end(scan, record) && scan_drop(scan, line);
}

static int by_name(const void *one, const void *other, void *names)
{
    return strverscmp(((char **)names)[*(const int *)one], ((char **)names)[*(const int *)other]);
}

// Columns of cells stand together, and have names that differ only in their numbers: c1 to c81.
// Those named A1 to I9 keep their order, as the letter may be a row or a column.
static void find_cell_columns(Header *header)
{
    const bool is_lettered = g_strv_contains((const char *const *)header->names, "I9") &&
                             g_strv_contains((const char *const *)header->names, "A1");
    g_autofree char *stem = NULL;
    for (int i = 0; header->names[i] && header->count < MAX_CELLS; i++) {
        char *next =
            replace_all(is_lettered ? "^[A-I]\\d$" : "\\d+", g_strstrip(header->names[i]), "0");
        const bool goes_on =
            g_strcmp0(stem, next) == 0 &&
            !g_strv_contains((const char *const *)header->names + i + 1, header->names[i]);
        g_free(stem);
        stem = next;
        if (!goes_on && header->count >= FEWEST_COLUMNS)
            break;
        header->count = goes_on ? header->count + 1 : 1;
        header->order[header->count - 1] = i;
    }
    header->first = header->order[0];
    if (header->count < FEWEST_COLUMNS)
        header->count = 0;
    if (!is_lettered)
        qsort_r(header->order, (size_t)header->count, sizeof(int), by_name, header->names);
}

bool read_csv(Scan *scan, const Line *line)
{
    const char *delimiter = strpbrk(line->text, ",;\t");
    if (!delimiter || scan->layer.is_field || line->length > READ_LINE_LIMIT / MAX_SIZE ||
        strpbrk(line->text, "[{") || tokens_of(scan, line)->longest > LONGEST_ROW)
        return false;
    static const char puzzle_column[] = "(?i)(^|[,;\t])[\" ]*(\\w+_)?(puzzles?|quiz(zes)?|question"
                                        "|grid|sudoku|board|givens|問題)[\" ]*([,;\t]|$)";
    const bool names_puzzle = matches(puzzle_column, line->text);
    if (!names_puzzle && line->tokens->count < FEWEST_COLUMNS)
        return false;
    Header header = {*delimiter, .names = split_row(scan, &line, *delimiter)};
    find_cell_columns(&header);
    if (!names_puzzle && !header.count) {
        g_strfreev(header.names);
        return false;
    }
    scan_resume_with(scan, read_row, g_memdup2(&header, sizeof header), header_free);
    return scan_drop(scan, line);
}
