// LaTeX's sudoku and tabular environments.
#include "format/containers/containers.h"

bool read_latex(Scan *scan, const Line *line)
{
    if (!matches("\\\\begin\\{(sudoku(-block)?|tabular|array|[bp]?matrix)}", line->text))
        return false;
    const bool has_bars = strstr(line->text, "{sudoku");
    Lines rows = {.failure = scan->failure};
    for (bool has_ended = false; !has_ended && (line = line_after(scan, NULL));
         scan_drop(scan, line)) {
        has_ended = strstr(line->text, "\\end{");
        g_autofree char *body = replace_all(
            "\\\\(begin|end|cline)\\{[^{}]*}(\\{[^{}]*})?|\\\\\\\\\\s*(\\\\hline\\s*)*$|%.*",
            line->text, "");
        g_autofree char *broken =
            replace_all(has_bars ? "(?<=\\|)\\.(\\s*$)?" : "\\\\\\\\", body, "\\n");
        g_autofree char *plain = replace_all("\\\\[a-zA-Z]+|\\\\[ ,;]|[{}$~]", broken, "");
        if (*g_strstrip(g_strdelimit(plain, "&", ',')))
            lines_add(&rows, line->number, plain);
    }
    return scan_within(scan, &rows, false);
}
