#include "format/scan/charset.h"

#include <glib.h>
#include <string.h>

enum {
    FOLDED_OWN = 0x80, // plus the digit, for a symbol of --symbols that is not ASCII
};

// Each stands for its first character.
static const char *const lookalikes[] = {
    ".·・•∙⋅‧。□■▢◻◼☐⬜⬛▫▪◽◾○◯〇×✕口ロ",
    "-‐‑‒–—―−ー",
    "|│┃║╎╏┆┇┊┋¦",
    ",、",
    "\"“”‘’「」",
    " ▶◀►◄", // the pointers beside a drawn grid
};

int digit_among(const char *labels, char character)
{
    const char *found = strchr(labels, character);
    if (!found && g_ascii_isalpha(character))
        found = strchr(labels, character ^ ('a' ^ 'A'));
    return found && character ? (int)(found - labels) : NO_DIGIT;
}

static int find_rank(const char *own, char character)
{
    const char *alphabets[] = {own, "123456789", "ABCDEFGHIJKLMNOP"};
    int rank = INT_MAX;
    for (size_t i = 0; i < G_N_ELEMENTS(alphabets) && character != '0'; i++) {
        const int digit = digit_among(alphabets[i], character);
        rank = digit == NO_DIGIT ? rank : MIN(rank, digit + 1);
    }
    if (rank < INT_MAX)
        return rank;
    if (strchr(" \t\x1a,;:\"'`[]{}()<>|!=&/#", character))
        return RANK_SEPARATOR;
    return strchr(BLANKS, character) ? RANK_BLANK : RANK_OTHER;
}

void charset_init(Charset *charset, const Symbols *symbols)
{
    *charset = (Charset){.symbols = symbols ? *symbols : symbols_of_kind(SYMBOLS_DEFAULT)};
    for (int digit = 0; charset->symbols.kind > SYMBOLS_DIGITS && digit < charset->symbols.count;
         digit++) {
        const char *label = charset->symbols.text[digit];
        charset->own[digit] = (char)(label[1] ? FOLDED_OWN + digit : label[0]);
    }
    for (size_t code = 0; code < G_N_ELEMENTS(charset->rank); code++)
        charset->rank[code] = (int16_t)find_rank(charset->own, (char)code);
}

static char fold(const Charset *charset, gunichar character)
{
    for (int digit = 0; charset->own[digit]; digit++) {
        if (character == g_utf8_get_char(charset->symbols.text[digit]))
            return charset->own[digit];
    }
    gunichar plain[G_UNICHAR_MAX_DECOMPOSITION_LENGTH]; // of full-width and circled characters
    if (g_unichar_fully_decompose(character, TRUE, plain, G_N_ELEMENTS(plain)) == 1)
        character = *plain;
    for (size_t i = 0; i < G_N_ELEMENTS(lookalikes); i++) {
        if (g_utf8_strchr(lookalikes[i], -1, character))
            return lookalikes[i][0];
    }
    if (character >= 0x2469 && character <= 0x246f) // ⑩ to ⑯
        return (char)('A' + character - 0x2469);
    if (character >= 0x2500 && character <= 0x257f) // the rest of box drawing
        return '=';
    if (g_unichar_iszerowidth(character) || g_unichar_isspace(character))
        return ' ';
    const int value = g_unichar_digit_value(character);
    return (char)(value >= 0                                    ? '0' + value
                  : character > ' ' && character < FOLDED_OTHER ? (int)character
                                                                : FOLDED_OTHER);
}

void charset_fold(const Charset *charset, const char *written, char *text)
{
    for (const char *at = written; *at; at = g_utf8_next_char(at))
        *text++ = g_ascii_isprint(*at) || strchr("\t\x1a", *at)
                      ? *at
                      : fold(charset, g_utf8_get_char(at));
    *text = '\0';
}
