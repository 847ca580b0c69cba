// A link's page may declare rules, and what follows is read as any text is. Nothing is fetched.
#include "format/containers/containers.h"

bool read_link(Scan *scan, const Line *line)
{
    static const char sign[] = "://|\\.(?=(org|com|app|coach)/)";
    if (!matches(sign, line->text))
        return false;
    g_autofree char *bare = replace_all(sign, line->text, " ");
    g_autofree char *plain = g_uri_unescape_string(bare, NULL);
    g_auto(GStrv) page = match_groups("(?i)\\.[a-z]+/"
                                      "[^?#\\s]{0,40}?(sudokux\\b|killer|jigsaw|windoku|colou?r|"
                                      "kenken|kendoku|str8ts)[^?#\\s]*[?#]",
                                      line->text);
    const bool follows_link = scan->last_link == scan->record;
    Draft *record = record_begin(scan, line->number);
    declare_rule(record, page ? page[1] : "");
    scan_field(scan, line->number, plain ? plain : bare);
    // With no puzzle, it may say where the one below is from. Only among links is it a fault.
    if (!record_end(scan, record)) {
        scan->why_no_puzzle =
            _("this link holds no puzzle that can be read, and an id is known only to its site; "
              "open the link, and copy or export the puzzle there");
        const Line *next = line_after(scan, line);
        if (!matches("^\\s*\\S+\\s*$", line->text) ||
            (!follows_link && (!next || !strstr(next->text, "://"))))
            return false;
        scan_add(scan, draft_fault(NULL, line->number, "%s", scan->why_no_puzzle), NULL);
    }
    scan->last_link = scan->record + 1;
    return scan_drop(scan, line);
}

// Sudoku Exchange's short form: each character is a cell and up to five blanks.
bool read_exchange(Scan *scan, const Line *line)
{
    g_auto(GStrv) code =
        match_groups("[?&]s=((?=\\d*[A-Za-x])[0-9A-Za-x]{1,80})(?![\\w.])", line->text);
    if (!code)
        return false;
    g_autoptr(Draft) draft = draft_new(line->number, CLASSIC_SIZE, "Sudoku Exchange");
    int cell = 0;
    for (const char *at = code[1]; *at; at++) {
        const int value =
            digit_among("0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx", *at);
        draft_set(draft, cell, value % 10, 0, 0);
        cell += 1 + value / 10;
    }
    draft_expect(draft, cell == CLASSIC_CELLS);
    return (!draft->fault || strstr(line->text, "sudokuexchange")) &&
           scan_add(scan, g_steal_pointer(&draft), line);
}
