// Lists in brackets, as in JSON or source code, that are nested or run over lines. Each innermost
// list becomes a line of plain text, with a dot for each item that is left empty.
#include "format/containers/containers.h"

#define ITEM "\\s*+[\"']?(-?\\d\\d?(\\.0?)?|[-._*a-zA-Z ]|null|None|undefined|)[\"']?\\s*+,"

// A list may end with a comma, so an empty last item counts only beside other empty ones, and if it
// makes up a row or a grid.
static void add_list(Lines *rows, long line, const char *items)
{
    g_autofree char *dotted = replace_all("(?<=^|,)[\\s\"']*,", items, ". ");
    g_autofree char *commas = replace_all("[^,]+", items, "");
    const int count = (int)strlen(commas) + 1;
    const bool has_last = matches(",[\\s\"']*$", items) &&
                          matches("(^|,)[\\s\"']*,|[\"']\\s*$", items) &&
                          (geometry_for_size(count) || size_of_cells((size_t)count));
    g_autofree char *row =
        g_strconcat(g_strdelimit(dotted, ",\"'", ' '), has_last ? " ." : "", NULL);
    lines_add(rows, line, row);
}

// A line that holds just one row is left to plain text, with those below it.
static bool begins_list(const Scan *scan, const Line *line)
{
    const Line *next =
        matches("[[{]\\s*(#.*|/[/*].*)?$", line->text) ? line_after(scan, line) : NULL;
    return next ? matches("^\\s*(\\[\\s*$|[[{]*" ITEM ")", next->text)
                : matches("[[{](" ITEM "){3}", line->text) &&
                      !matches("^[^[{]*[[{]([^][{},]*,){3,15}[^][{},]*[]}][^[{]*$", line->text);
}

bool read_list(Scan *scan, const Line *line)
{
    if (!strpbrk(line->text, "[{") || !begins_list(scan, line))
        return false;
    g_autoptr(GString) items = g_string_new(NULL);
    Lines rows = {.failure = scan->failure};
    long opened = 0, number = 0; // the first is the line of the last bracket, if that opens a list
    int depth = 0;
    do {
        number = line->number;
        for (const char *at = line->text;
             *at && !scan_is_too_deep(scan, number, depth, READ_DEPTH_LIMIT); at++) {
            if (depth && (*at == '#' || g_str_has_prefix(at, "//")))
                break;
            if (!strchr("[{]}", *at)) {
                g_string_append_c(items, *at);
                continue;
            }
            const bool closes = strchr("]}", *at);
            if (opened && closes)
                add_list(&rows, opened, items->str);
            else if (closes || items->str[strspn(items->str, " \t,;")])
                lines_add(&rows, number, items->str); // or a gap, at the end of a grid
            g_string_truncate(items, 0);
            opened = closes ? 0 : number;
            depth = MAX(depth + (closes ? -1 : 1), 0);
        }
        g_string_append_c(items, ' ');
        scan_drop(scan, line);
    } while (depth && (line = line_after(scan, NULL)) && !has_failed(scan, line));
    lines_add(&rows, number, items->str);
    return scan_within(scan, &rows, true);
}
