// Plain text: the heaviest reading of the coming lines is taken, and else the first is passed over.
#include "base/safe_text.h"
#include "format/text/table.h"

// An .sdk file tags its author, date and so on with a capital, and #D is its title. Code and the
// heads of columns are no title either.
static bool take_title(const char *text, char title[TITLE_BYTES])
{
    if (matches("^\\s*(#[A-Z]\\S*$|[]<}`\\\\])|[[{]|[^,],[[:alnum:]]", text))
        return false;
    g_autofree char *trimmed = replace_all(
        "^\\s*#D(?![a-z])|^[- \t#/,;\"*=]+|(?<![- \t#,;:\"*=])[- \t#,;:\"*=]++$", text, "");
    if (*trimmed)
        safe_text_copy(title, TITLE_BYTES, trimmed, strlen(trimmed));
    return *trimmed;
}

// The title is the first line of the last paragraph, unless that stands just below a puzzle.
static bool pass_over(Scan *scan, const Line *line)
{
    const Tokens *tokens = line->tokens;
    Passed *passed = &scan->passed;
    if (tokens->kind == LINE_BLANK) {
        if (scan->last_found && !passed->has_gap)
            passed->title[0] = '\0';
        passed->has_gap = true;
        passed->has_new_title = false;
    } else if (tokens->kind == LINE_RULE) {
        passed->is_framed = g_str_has_prefix(tokens->text + strspn(tokens->text, " \t>"), "*--");
    } else {
        passed->has_words = true;
        if (!scan->why_no_puzzle && !g_utf8_validate(line->text, -1, NULL))
            scan->why_no_puzzle =
                _("there is no puzzle here, and the text is not UTF-8; name its encoding, as in "
                  "--encoding SHIFT_JIS or --encoding CP1252");
        if (!passed->has_new_title && !is_heading(line) && !scan->layer.is_field)
            passed->has_new_title = take_title(line->text, passed->title);
    }
    passed->distance += tokens->kind != LINE_RULE;
    if (tokens->kind != LINE_BLANK && tokens->kind != LINE_COMMENT)
        scan->cells_above = 0;
    scan->has_text |= tokens->kind != LINE_BLANK;
    lines_drop(scan->layer.lines, line);
    return true;
}

bool read_plain_text(Scan *scan, const Line *line)
{
    GQueue drafts = G_QUEUE_INIT;
    Reading best = {.last = line};
    if (tokens_of(scan, line)->kind != LINE_COMMENT && line->length &&
        !find_on_line(scan, line, &drafts))
        weigh_tables(scan, line, &best);
    if (best.draft) {
        best.draft->is_grid = true;
        g_queue_clear_full(&drafts, (GDestroyNotify)draft_free);
        scan_add(scan, best.draft, best.last);
        return !best.beside || scan_add(scan, best.beside, NULL);
    }
    if (!drafts.length)
        return pass_over(scan, line);
    while (drafts.length)
        scan_add(scan, g_queue_pop_head(&drafts), NULL);
    return scan_drop(scan, line);
}
