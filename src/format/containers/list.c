// Lists in brackets, as in JSON or source code. Each innermost list becomes a line of plain text,
// with a dot for each item that is left empty.
#include "format/containers/containers.h"
#include "format/text/tokens.h"

typedef struct {
    Lines *lines;
    GString *items; // of the innermost list so far, or the text outside
    long line;      // where those began
    int depth, longest;
    bool is_innermost;
} List;

// A list may end with a comma, so an empty last item counts only if it makes up a row or a grid.
static void end_items(List *list, bool is_list)
{
    g_auto(GStrv) items = g_strsplit(list->items->str, is_list ? "," : "\n", 0);
    const int count = (int)g_strv_length(items);
    bool has_holes = false;
    g_string_truncate(list->items, 0);
    for (int i = 0; i < count; i++) {
        const bool is_empty =
            is_list && !items[i][strspn(items[i], " \t")] &&
            (i < count - 1 ||
             (has_holes && (geometry_for_size(count) || size_of_cells((size_t)count))));
        has_holes |= is_empty;
        g_string_append_c(g_string_append(list->items, is_empty ? "." : g_strstrip(items[i])), ' ');
    }
    if (list->items->str[strspn(list->items->str, " \t,;")])
        lines_add(list->lines, list->line, list->items->str);
    g_string_truncate(list->items, 0);
    list->longest = MAX(list->longest, count);
}

static void unroll(List *list, const Line *line)
{
    for (const char *at = line->text; *at && list->depth <= READ_DEPTH_LIMIT; at++) {
        if (list->depth && (*at == '#' || (at[0] == '/' && at[1] == '/')))
            break;
        list->line = list->items->len ? list->line : line->number;
        if (!strchr("[{]}", *at)) {
            g_string_append_c(list->items, list->depth && strchr("\"'", *at) ? ' ' : *at);
            continue;
        }
        const bool opens = strchr("[{", *at);
        end_items(list, list->is_innermost);
        if (!opens && !list->is_innermost) // the end of a grid
            lines_add(list->lines, list->line, "");
        list->is_innermost = opens;
        list->depth = MAX(list->depth + (opens ? 1 : -1), 0);
    }
    if (!list->depth && !line->length)
        lines_add(list->lines, line->number, "");
    if (list->is_innermost)
        g_string_append(list->items, list->items->len ? " " : "");
    else
        end_items(list, false);
}

// At least three commas among short items, which may stand on the lines below the bracket.
static bool begins_list(Scan *scan)
{
    g_autoptr(GString) start = g_string_new(NULL);
    const Line *line = NULL;
    for (int count = 0; count < MAX_SIZE && (line = scan_peek(scan, count)); count++) {
        g_string_append_len(start, line->text,
                            (gssize)MIN(line->length, READ_LINE_LIMIT / MAX_SIZE));
        if (!matches("[[{](\\s*+[\"']?[-\\w.]{0,9}[\"']?\\s*,){0,2}\\s*$", start->str))
            break;
    }
    return matches(
        "[[{](\\s*+[\"']?(-?\\d{1,2}(\\.0?)?|[-._*a-zA-Z ]|null|None|undefined|)[\"']?\\s*+,){3}",
        start->str);
}

bool read_list(Scan *scan, const Line *line)
{
    if (!strpbrk(line->text, "[{") || !begins_list(scan))
        return false;
    g_autoptr(GString) items = g_string_new(NULL);
    List list = {scan_new_lines(scan), items, .line = line->number};
    int count = 0;
    // Rows in lists of their own belong together. Whole puzzles end here, so that they stream.
    do
        unroll(&list, scan_peek(scan, count++));
    while (!scan_is_too_deep(scan, line->number, list.depth, READ_DEPTH_LIMIT) &&
           (list.depth || (list.longest <= MAX_SIZE && !strstr(line->text, "]]"))) &&
           (line = scan_peek(scan, count)) &&
           (list.depth || tokens_of(scan, line)->kind < LINE_PROSE || strpbrk(line->text, "[{")));
    end_items(&list, list.is_innermost);
    scan_drop(scan, count);
    return scan_within(scan, list.lines, true);
}
