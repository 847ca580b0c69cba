#include "format/text/tokens.h"

#include <stdint.h>

// "#12" numbers a puzzle, but "# " puts one out of use, unless it is the border of a row. The sum
// of a spreadsheet's puzzles can look like one.
bool is_comment(const Scan *scan, const Line *line)
{
    const char *text = line->text + strspn(line->text, " \t\",;");
    return (strchr("#/%", *text) || g_ascii_isalpha(*text) || (uint8_t)*text > FOLDED_OTHER) &&
           !strchr(scan->charset.own, *text) &&
           matches("(?i)^(//|% |(?!.*\\|.*\\||# .* # .* #)#(?!\\d|DIV/|N/A|[A-Z]+[!?][,;\t])"
                   "|((grand |sub)?totals?|sum|average|合計|小計|計)[\": ]*[,;\t])",
                   text);
}

bool is_heading(const Line *line)
{
    return matches(
        "(?i)^\\W*([a-z]+\\W+)?(0\\W*1\\W*2\\W*3|c?1\\W*c?2\\W*c?3\\W*c?4|A\\W*B\\W*C\\W*D)[^.]*$",
        line->tokens->text);
}

static bool is_prose(const Charset *charset, const char *word, int length, bool line_has_digits)
{
    int foreign = 0, letters = 0, lower = 0, blanks = 0, doubles = 0;
    for (const char *at = word; *at; at++) {
        const int rank = rank_of(charset, *at);
        foreign += rank == RANK_OTHER && !strchr("+^@%$~", *at); // forums put these on candidates
        letters += rank > RANK_BLANK && g_ascii_isalpha(*at) && !strchr(charset->own, *at);
        lower += rank > RANK_BLANK && g_ascii_islower(*at);
        blanks += rank == RANK_BLANK;
        doubles += g_ascii_isalpha(*at) && at[1] == *at;
    }
    if ((length == 3 || length == 10) &&
        matches("^([Rr]1\\d|1\\d\x7f|20\\d\\d([-.])\\d\\d\\2\\d\\d)$", word))
        return true;                          // the label of a tenth row, or a date
    if (3 * doubles >= length && doubles > 1) // a row of a region map
        return false;
    if (foreign) // a letter alone is a slip, and u is the sign of an entry
        return 2 * (foreign + letters) >= length && 4 * blanks < length &&
               !matches("^([A-Za-z]|u.)$", word);
    // A word that happens to keep to the letters A to P, such as "No." or "line".
    return letters > 1 && letters + (blanks > 0) == length && lower &&
           (lower < letters || line_has_digits);
}

// `null`, `-1` and `..` are empty, and `5.0`, `5E+00`, `_5_` or `**5**` is 5.
static char cell_of(const Charset *charset, const char *word, int length, bool line_has_digits)
{
    static const char spelled[] =
        "(?i)^(?|(?:null|none|nil|nan?|undefined|-1|\\.\\.|--|__|\\*\\*|xx)()"
        "|(?:_|\\*\\*)r?(1[0-6]|\\w)(?:_|\\*\\*)|(0?\\d|1[0-6])(?:\\.0*)?(?:E\\+00)?)$";
    g_auto(GStrv) bare =
        length > 1 && (length < CLASSIC_SIZE || *word == 'u') ? match_groups(spelled, word) : NULL;
    if (bare)
        return !*bare[1] ? EMPTY : bare[1][1] ? NUMBER : *bare[1];
    if (length <= LONGEST_ROW && is_prose(charset, word, length, line_has_digits))
        return PROSE;
    return length > 1 || (*word == '~' && !strchr(charset->own, '~')) ? GROUP : *word;
}

static void cut_words(const Charset *charset, const Line *line, Tokens *tokens, char *copy)
{
    const bool has_digits = strpbrk(tokens->text, "123456789");
    for (const char *text = tokens->text, *at = text; *at; at += *at != '\0') {
        const int start = (int)(at - text);
        // Brackets round some of a cell's candidates, as in 56(8)9, do not part it.
        while (rank_of(charset, *at) != RANK_SEPARATOR ||
               (at > text && *at && strchr("()[]", *at) && g_ascii_isdigit(at[-1]) &&
                g_ascii_isdigit(at[1])))
            at++;
        copy[at - text] = '\0';
        Word word = {line, copy + start, start, (int)(at - text) - start, PROSE};
        if (!word.length || (strcmp(word.text, "+") == 0 && !strchr(charset->own, '+')))
            continue;
        if (at[strspn(at, " ")] != '=' || !g_ascii_isalpha(*word.text)) // else it is a key
            word.cell = cell_of(charset, word.text, word.length, has_digits);
        if (word.cell == PROSE && *at && strchr("([", at[*at == '!']) && at[1])
            continue; // a name in source code, before its first item
        tokens->words[tokens->count++] = word;
        tokens->longest = MAX(tokens->longest, word.length);
    }
}

static LineKind classify(const Scan *scan, const Line *line, Tokens *tokens)
{
    int most = 0, prose = 0, length = 0;
    bool has_symbols = false;
    const Word *start = tokens->first = tokens->end = tokens->words;
    for (const Word *word = start; word < tokens->words + tokens->count; word++) {
        has_symbols |=
            strchr(scan->charset.own, *word->text) || word->text[strspn(word->text, "-_*+~^.\\")];
        prose += word->cell == PROSE;
        start = word->cell == PROSE ? word + 1 : start;
        length = word->cell == PROSE ? 0 : length + word->length;
        if (length > most) {
            most = length;
            tokens->first = start;
            tokens->end = word + 1;
        }
    }
    if (!has_symbols && strpbrk(tokens->text, strchr(tokens->text, '.') ? "-=_*~^" : "-=_*~^+#"))
        return LINE_RULE;
    if (!tokens->count)
        return line->length > READ_LINE_LIMIT ? LINE_PROSE : LINE_BLANK;
    if (is_comment(scan, line))
        return LINE_COMMENT;
    return most >= CLASSIC_SIZE || most > 2 * prose ? LINE_CELLS : LINE_PROSE;
}

// Writes some rare forms as common ones. A pattern is tried on a long enough line with its clue.
static char *respelled(const char *line)
{
    static const struct {
        size_t shortest;
        const char *clue, *pattern, *plain;
    } spellings[] = {
        {0, "[/", "(?i)\\[/?([bius]|color|size|font)(=[^][]*)?]", ""}, // forum tags
        {0, "- [", "^\\s*- ", ""},                                     // the bullet of a list
        {0, "…", "…", "..."},
        {0, "\u00A0", "\u00A0", " "},
        // A puzzle with a space for each blank: in quotes, or as the whole line.
        {61, "  ",
         "((\"(?=[\\w ]{61,90}\")|^(?=[1-9 ]{61,90}$))(?=([ a-z]*+[1-9]++){12})|\\G(?!^))\\w*\\K ",
         "."},
        // A puzzle and its map, run together; and the nine slots of each of 81 cells.
        {50, "", "(?<![.\\w])(?|([.\\d]{81})([1-9A-I]{81})|([.\\d]{25})([1-9A-I]{25}))(?![.\\w])",
         "\\1 \\2"},
        {729, "", "((?<![-.*\\w])(?=[-.*\\w]{729}(?![-.*\\w]))|\\G(?!^))[-.*\\w]{9}", "\\0 "},
    };
    char *text = g_utf8_make_valid(line, -1);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        g_autofree char *before =
            strlen(line) >= spellings[i].shortest && strstr(text, spellings[i].clue) ? text : NULL;
        text = before ? replace_all(spellings[i].pattern, before, spellings[i].plain) : text;
    }
    return text;
}

const Tokens *tokens_of(const Scan *scan, const Line *line)
{
    if (line->tokens)
        return line->tokens;
    g_autofree char *plain = respelled(line->length <= READ_LINE_LIMIT ? line->text : "");
    const size_t bytes = strlen(plain) + 1;
    Tokens *tokens = ((Line *)(uintptr_t)line)->tokens =
        g_malloc(sizeof *tokens + bytes / 2 * sizeof(Word) + 3 * bytes);
    char *text = (char *)(tokens->words + bytes / 2);
    *tokens = (Tokens){.text = text, .written = memcpy(text + bytes, plain, bytes)};
    charset_fold(&scan->charset, plain, text);
    // These are blanks only among nothing but digits and borders, or in a whole puzzle.
    if (strpbrk(text, "?oO") && !strpbrk(scan->charset.own, "?oO") &&
        matches("^([ |!:>]*+[1-9?oO]){4,81}+([ |!:]*$|(?<=[1-9?oO]{81}))", text))
        g_strdelimit(text, "?oO", '.');
    cut_words(&scan->charset, line, tokens, memcpy(text + 2 * bytes, text, bytes));
    tokens->kind = classify(scan, line, tokens);
    return tokens;
}

char *quote(const Line *line, long start, size_t length)
{
    return g_utf8_substring(line->tokens->written, start, start + (long)MIN(length, LONGEST_ROW));
}
