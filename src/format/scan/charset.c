#include "format/scan/charset.h"

#include <glib.h>
#include <string.h>

enum {
    FOLDED_OWN = 0x80, // plus the digit, for a symbol of --symbols that is not ASCII
};

// Each stands for its first character.
static const char *const lookalikes[] = {
    ".·・•∙⋅‧。□■▢◻◼☐⬜⬛▫▪◽◾○◯〇×✕口ロ", "-‐‑‒–—―−ー", "|│┃║╎╏┆┇┊┋¦", ",、", "\"“”‘’「」", " ▶◀►◄",
};

int digit_among(const char *labels, char character)
{
    const char *found = strchr(labels, character);
    if (!found && g_ascii_isalpha(character))
        found = strchr(labels, character ^ ('a' ^ 'A'));
    return found && character ? (int)(found - labels) : NO_DIGIT;
}

static void set_rank(Charset *charset, const char *characters, int rank)
{
    for (; *characters; characters++)
        charset->rank[(uint8_t)*characters] = (int16_t)rank;
}

static void add_alphabet(Charset *charset, const char *labels)
{
    for (const char *label = labels; *label; label++) {
        const char cases[] = {g_ascii_toupper(*label), g_ascii_tolower(*label)};
        for (int i = 0; i < 2 && *label != '0'; i++) {
            int16_t *rank = &charset->rank[(uint8_t)cases[i]];
            const int size = digit_among(labels, cases[i]) + 1;
            *rank = (int16_t)(*rank > RANK_BLANK ? MIN(*rank, size) : size);
        }
    }
}

void charset_init(Charset *charset, const Symbols *symbols)
{
    *charset = (Charset){.symbols = symbols ? *symbols : symbols_of_kind(SYMBOLS_DEFAULT)};
    for (int digit = 0; charset->symbols.kind > SYMBOLS_DIGITS && digit < charset->symbols.count;
         digit++) {
        const char *label = charset->symbols.text[digit];
        charset->own[digit] = (char)(label[1] ? FOLDED_OWN + digit : label[0]);
    }
    for (size_t code = 1; code < G_N_ELEMENTS(charset->rank); code++)
        charset->rank[code] = RANK_OTHER;
    charset->rank[0] = RANK_SEPARATOR;
    set_rank(charset, " \t\f\v\x1a,;:\"'`[]{}()<>|!=&/#", RANK_SEPARATOR);
    set_rank(charset, ".0-_*xX", RANK_BLANK);
    add_alphabet(charset, "123456789");
    add_alphabet(charset, "ABCDEFGHIJKLMNOP");
    add_alphabet(charset, charset->own);
}

static char fold_character(gunichar character)
{
    for (size_t i = 0; i < G_N_ELEMENTS(lookalikes); i++) {
        if (g_utf8_strchr(lookalikes[i], -1, character))
            return lookalikes[i][0];
    }
    if (character >= 0x2500 && character <= 0x257f) // the rest of box drawing
        return '=';
    if (g_unichar_iszerowidth(character) || g_unichar_isspace(character))
        return ' ';
    const int value = g_unichar_digit_value(character);
    return (char)(value < 0 ? FOLDED_OTHER : '0' + value);
}

// NFKC gives the plain form of full-width and circled characters, and three dots for an ellipsis.
static int fold_wide(const Charset *charset, const char *at, size_t bytes, char *folded)
{
    for (int digit = 0; charset->own[digit]; digit++) {
        *folded = charset->own[digit];
        if (strncmp(charset->symbols.text[digit], at, bytes) == 0)
            return 1;
    }
    g_autofree char *plain = g_utf8_normalize(at, (gssize)bytes, G_NORMALIZE_NFKC);
    if (g_str_is_ascii(plain) && strlen(plain) <= bytes)
        return (int)(g_stpcpy(folded, plain) - folded);
    *folded = fold_character(g_utf8_get_char(plain));
    return 1;
}

void charset_fold(const Charset *charset, const char *written, char *text, int *origins)
{
    int length = 0;
    for (const char *at = written; !length || text[length - 1];) {
        const bool is_ascii = (uint8_t)*at < FOLDED_OWN;
        const bool is_wide = !is_ascii && g_unichar_validate(g_utf8_get_char_validated(at, -1));
        const size_t bytes = is_wide ? (size_t)(g_utf8_next_char(at) - at) : 1;
        text[length] = is_ascii ? *at : FOLDED_OTHER;
        for (int count = is_wide ? fold_wide(charset, at, bytes, text + length) : 1; count; count--)
            origins[length++] = (int)(at - written);
        at += bytes;
    }
}
