#include "format/text/tokens.h"

#include <stdint.h>

// "#12" numbers a puzzle, but "# " puts one out of use, unless it is the border of a row. The sum
// of a spreadsheet's puzzles can look like one.
bool is_comment(const Scan *scan, const Line *line)
{
    const char *text = line->text + strspn(line->text, " \t\",;");
    if (strchr("#/%", *text))
        return !strchr(scan->charset.own, *text) &&
               matches("^(//|% |(?!.*\\|.*\\||# .* # .* #)#(?!\\d))", text);
    return (g_ascii_isalpha(*text) || (uint8_t)*text > FOLDED_OTHER) &&
           matches("(?i)^((grand |sub)?totals?|sum|average|合計|小計|計)[\": ]*[,;\t]", text);
}

static bool is_among(Token word, const char *characters)
{
    return strspn(word.text, characters) >= (size_t)word.length;
}

// For a word no longer than a row.
static bool word_matches(const char *pattern, Token word)
{
    char text[LONGEST_ROW + 1] = "";
    return matches(pattern, memcpy(text, word.text, (size_t)word.length));
}

Token as_cell(Token word)
{
    const bool is_short =
        word.length <= 4 || (word.length == sizeof "undefined" - 1 && *word.text == 'u');
    if (word.length < 2 || !is_short || is_among(word, "0123456789"))
        return word;
    if (word_matches("(?i)^(null|none|nil|nan?|undefined|-1|([-._*x])\\2)$", word))
        return (Token){word.line, word.text, 0, false};
    if (word_matches("^_._$", word))
        return (Token){word.line, word.text + 1, 1, false};
    if (word_matches("^\\d\\d?\\.0?$", word))
        word.length = (int)strcspn(word.text, ".");
    return word;
}

static bool is_prose(const Charset *charset, Token word, bool line_has_digits)
{
    if (word.length == 1)
        return rank_of(charset, *word.text) == RANK_OTHER && !g_ascii_isalpha(*word.text) &&
               !strchr("*+-^@%$~?", *word.text);
    if (word.length > LONGEST_ROW || as_cell(word).length != word.length ||
        (word.length == 2 && *word.text == 'u'))
        return false;
    if (is_among(word, "0123456789.-")) // a date
        return g_strstr_len(word.text, word.length, "20") &&
               word_matches("^(20\\d\\d([-.])\\d\\d\\2\\d\\d|\\d\\d?([-.])\\d\\d?\\3(20\\d\\d))$",
                            word);
    int foreign = 0, letters = 0, lower = 0, blanks = 0;
    for (const char *at = word.text; at < word.text + word.length; at++) {
        const int rank = rank_of(charset, *at);
        const bool is_letter = rank > RANK_BLANK && g_ascii_isalpha(*at);
        foreign += rank == RANK_OTHER && !strchr("+^@%$~", *at); // forums put these on candidates
        letters += is_letter && digit_among(charset->own, *at) == NO_DIGIT;
        lower += is_letter && g_ascii_islower(*at);
        blanks += rank == RANK_BLANK;
    }
    if (foreign)
        return 2 * (foreign + letters) >= word.length && 4 * blanks < word.length;
    // A word that happens to keep to the letters A to P, such as "No." or "line".
    return letters > 1 && letters + (blanks > 0) == word.length && lower &&
           (lower < letters || (line_has_digits && letters > 2));
}

int ordinal_of(Token label)
{
    const char *text = label.text + (label.length > 1 && g_ascii_isalpha(*label.text));
    const int length = (int)(label.text + label.length - text);
    if (label.length == 1 && g_ascii_isalpha(*text))
        return g_ascii_toupper(*text) - 'A' + 10;
    if (length < 1 || length > 2 || !g_ascii_isdigit(*text) || !g_ascii_isdigit(text[length - 1]))
        return -1;
    return (length == 2 ? 10 * (*text - '0') : 0) + text[length - 1] - '0';
}

// Rows are often lettered without I.
bool ordinal_follows(int before, int after)
{
    return before >= 0 &&
           (after == before + 1 || (before == 'H' - 'A' + 10 && after == before + 2));
}

static bool counts_columns(const Tokens *tokens, bool by_words)
{
    int count = 0, last = -1;
    for (const Token *word = tokens->words + tokens->first; word < tokens->words + tokens->end;
         word++) {
        for (int at = 0; at < (by_words ? 1 : word->length); at++) {
            const int next =
                ordinal_of(by_words ? *word : (Token){NULL, word->text + at, 1, false});
            if (count++ ? !ordinal_follows(last, next) : next != 0 && next != 1 && next != 10)
                return false;
            last = next;
        }
    }
    return count >= MIN_SIZE;
}

static void cut_words(const Charset *charset, const Line *line, Tokens *tokens)
{
    const bool has_digits = strpbrk(tokens->text, "123456789");
    for (const char *at = tokens->text; *at; at += *at != '\0') {
        const char *start = at;
        // Brackets round some of a cell's candidates, as in 56(8)9, do not part it.
        while (rank_of(charset, *at) != RANK_SEPARATOR ||
               (at > start && *at && strchr("()[]", *at) && g_ascii_isdigit(at[-1]) &&
                g_ascii_isdigit(at[1])))
            at++;
        Token word = {line, start, (int)(at - start), false};
        const bool is_border = word.length == 1 && *start == '+' && !strchr(charset->own, '+');
        if (!word.length || is_border)
            continue;
        const bool is_key = at[strspn(at, " ")] == '=';
        const bool is_value =
            start > tokens->text + 1 && start[-1] == '=' && g_ascii_isalpha(start[-2]);
        word.is_prose =
            (g_ascii_isalpha(*start) && word.length <= LONGEST_ROW && (is_key || is_value)) ||
            is_prose(charset, word, has_digits);
        tokens->words[tokens->count++] = word;
        tokens->longest = MAX(tokens->longest, word.length);
    }
}

static LineKind classify(const Scan *scan, const Line *line, Tokens *tokens)
{
    int most = 0, prose = 0;
    bool has_symbols = false;
    for (int i = 0, start = 0, length = 0; i < tokens->count; i++) {
        const Token *word = &tokens->words[i];
        has_symbols |= strchr(scan->charset.own, *word->text) || !is_among(*word, "-_*+~^.\\");
        prose += word->is_prose;
        start = word->is_prose ? i + 1 : start;
        length = word->is_prose ? 0 : length + word->length;
        if (length > most) {
            most = length;
            tokens->first = start;
            tokens->end = i + 1;
        }
    }
    if (!has_symbols && strpbrk(tokens->text, strchr(tokens->text, '.') ? "-=_*~^" : "-=_*~^+#"))
        return LINE_RULE;
    if (!tokens->count)
        return LINE_BLANK;
    if (is_comment(scan, line))
        return LINE_COMMENT;
    return most >= CLASSIC_SIZE || most > 2 * prose ? LINE_CELLS : LINE_PROSE;
}

// Forum tags and Markdown's bold type round a digit, and [ ] as an empty cell.
static char *without_markup(const char *text)
{
    if (strstr(text, "[/"))
        return replace_all("(?i)\\[/?(b|i|u|s|color|size|font)(=[^][]*)?]", text, "");
    if (strstr(text, "**") && matches("^([^|]*\\|){5}", text))
        return replace_all("(?<=[| ])\\*\\*(\\w{1,3})\\*\\*(?=[| ])", text, "\\1");
    return strstr(text, "[ ]") ? replace_all("\\[ ]", text, "[.]") : g_strdup(text);
}

// These are blanks only among nothing but digits and borders, or in a whole puzzle.
static void fold_rare_blank(const Charset *charset, char *text)
{
    const char *blank = strpbrk(text, "?oO");
    if (!blank || digit_among(charset->own, *blank) != NO_DIGIT)
        return;
    int cells = 0;
    for (const char *at = text; *at && cells < CLASSIC_CELLS; at++) {
        if (*at == *blank || (*at >= '1' && *at <= '9'))
            cells++;
        else if (rank_of(charset, *at) != RANK_SEPARATOR || strchr(",;\t", *at))
            return;
    }
    if (cells >= MIN_SIZE)
        g_strdelimit(text, (char[]){*blank, '\0'}, '.');
}

const Tokens *tokens_of(const Scan *scan, const Line *line)
{
    if (line->tokens)
        return line->tokens;
    g_autofree char *plain = without_markup(line->length <= READ_LINE_LIMIT ? line->text : "");
    const size_t bytes = strlen(plain) + 1;
    Tokens *tokens = ((Line *)(uintptr_t)line)->tokens =
        g_malloc(sizeof *tokens + bytes / 2 * sizeof(Token) + bytes * (sizeof(int) + 2));
    int *origins = (int *)(tokens->words + bytes / 2);
    char *text = (char *)(origins + bytes);
    *tokens =
        (Tokens){.text = text, .written = memcpy(text + bytes, plain, bytes), .origins = origins};
    charset_fold(&scan->charset, plain, text, origins);
    fold_rare_blank(&scan->charset, text);
    cut_words(&scan->charset, line, tokens);
    tokens->kind = line->length <= READ_LINE_LIMIT ? classify(scan, line, tokens) : LINE_PROSE;
    tokens->is_heading = counts_columns(tokens, true) || counts_columns(tokens, false);
    return tokens;
}

char *quote(Token token)
{
    const Tokens *tokens = token.line->tokens;
    const int *origin = tokens->origins + (token.text - tokens->text);
    return g_strndup(tokens->written + *origin, (gsize)(origin[token.length] - *origin));
}
