// SudokuWiki's two packed forms, each of two characters a cell.
#include "format/containers/containers.h"

// In base 32, the lowest bit marks a given. One digit alone is a filled cell.
static void read_bits(Draft *draft, int cell, unsigned code)
{
    const int value = is_one_bit(code >> 1) ? lowest_bit(code >> 1) + 1 : 0;
    draft_set(draft_expect(draft, value || !(code & 1U)), cell, code & 1U ? value : 0, value,
              code >> 1);
}

// In base 36 come the givens, then the entries, then the sets of candidates.
static void read_count(Draft *draft, int cell, unsigned code)
{
    const unsigned kind = (code - (code > 0)) / CLASSIC_SIZE;
    draft_set(draft, cell, kind == 0 ? code : 0, kind == 1 ? code - CLASSIC_SIZE : 0,
              kind > 1 ? code - 2 * CLASSIC_SIZE : 0);
}

bool read_sudokuwiki(Scan *scan, const Line *line)
{
    static const char *const rules[] = {"",       "diagonal", "windoku", "jigsaw",
                                        "colour", "killer",   "killer"};
    if (line->length < 2 * (size_t)CLASSIC_CELLS && !strstr(line->text, "9B"))
        return false;
    g_auto(GStrv) code = match_groups("(?|\\b((?i:[SXWJCLM]9B))([0-9a-zA-Z]{40,})(?![.]\\S)|(bd=|^"
                                      "\\s*)((?=\\d*[a-v])[0-9a-v]{162})(?![\\w.]))",
                                      line->text);
    if (!code)
        return false;
    const int letter = digit_among("SXWJCLM", code[1][0]);
    g_autoptr(Draft) draft = draft_new(line->number, CLASSIC_SIZE, "SudokuWiki");
    declare_rule(draft, rules[MAX(letter, 0)]);
    if (strstr(line->text, "jigmap="))
        declare_word(draft, strstr(line->text, "jigmap="));
    draft_expect(draft, strlen(code[2]) == 2 * (size_t)CLASSIC_CELLS);
    for (int cell = 0; !draft->fault && cell < CLASSIC_CELLS; cell++) {
        const char pair[] = {code[2][2 * cell], code[2][2 * cell + 1], '\0'};
        (letter >= 0 ? read_count : read_bits)(
            draft, cell, (unsigned)g_ascii_strtoull(pair, NULL, letter >= 0 ? 36 : 32));
    }
    // With no sign before it, a code that makes no sense may be something else.
    return (!draft->fault || g_ascii_isalpha(code[1][0])) &&
           scan_add(scan, g_steal_pointer(&draft), line);
}
