// Beats, and the filling of sentences.
#include "words/teller.h"

#include <string.h>

typedef struct {
    Role role;
    bool takes_capital;
    char text[];
} Filling;

Teller teller_begin(const char *title, const Position *position, const Notation *notation)
{
    Explanation *explanation = explanation_new(title, position);
    explanation->drawn_candidates = candidates_to_draw(notation, true);
    return (Teller){.explanation = explanation,
                    .position = &explanation->before,
                    .geometry = position->geometry,
                    .notation = notation};
}

static Beat *current_beat(const Teller *teller)
{
    return &g_array_index(teller->explanation->beats, Beat, beat_count(teller->explanation) - 1);
}

void begin_beat(Teller *teller)
{
    Beat beat = {.words = prose_new()};
    g_array_append_val(teller->explanation->beats, beat);
}

void begin_line(Teller *teller, int depth)
{
    begin_beat(teller);
    current_beat(teller)->is_argument = true;
    current_beat(teller)->depth = depth;
}

void begin_result(Teller *teller)
{
    begin_beat(teller);
    current_beat(teller)->shows_result = true;
    step_apply(teller->step, &teller->explanation->after);
}

void cite(Teller *teller, Truth truth)
{
    int index = step_find_truth(teller->step, truth);
    for (int i = 0; i < current_beat(teller)->truth_count; i++) {
        if (current_beat(teller)->truths[i] == index)
            return;
    }
    g_assert(index >= 0 && current_beat(teller)->truth_count < MAX_BEAT_TRUTHS);
    current_beat(teller)->truths[current_beat(teller)->truth_count++] = index;
}

static void name_filling(Teller *teller, const char *name, const char *text, Role role,
                         bool takes_capital)
{
    size_t bytes = strlen(text) + 1;
    Filling *filling = g_malloc(sizeof *filling + bytes);
    filling->role = role;
    filling->takes_capital = takes_capital;
    memcpy(filling->text, text, bytes);
    g_hash_table_insert(teller->explanation->names, g_strdup(name), filling);
}

void name_text(Teller *teller, const char *name, const char *text, Role role)
{
    name_filling(teller, name, text, role, false);
}

void name_words(Teller *teller, const char *name, const char *words, Role role)
{
    name_filling(teller, name, words, role, true);
}

// "An 8", "an 11", "an F", "an X-Wing", "an Empty Rectangle"; but "a Unique Rectangle".
static bool sounds_a_vowel_first(const char *text)
{
    if (g_ascii_isdigit(text[0]))
        return text[0] == '8' || (g_str_has_prefix(text, "11") && !g_ascii_isdigit(text[2]));
    bool is_spelled = g_ascii_isalpha(text[0]) && !g_ascii_islower(text[1]);
    return text[0] && strchr(is_spelled ? "AEFHILMNORSX" : "AEIO", g_ascii_toupper(text[0]));
}

static bool ends_in_article(const char *message, const char *end)
{
    return end - message >= 2 && end[-1] == ' ' && g_ascii_tolower(end[-2]) == 'a' &&
           (end - message == 2 || end[-3] == ' ');
}

static bool starts_sentence(const char *message, const char *at)
{
    return at == message ? g_str_has_suffix(message, ".") || g_str_has_suffix(message, "?")
                         : at - message >= 2 && at[-1] == ' ' && strchr(".?", at[-2]);
}

void say_into(const Teller *teller, Prose *prose, const char *message)
{
    prose_part_sentences(prose);
    const char *rest = message;
    for (const char *open = strchr(rest, '{'); open && strchr(open, '}');
         open = strchr(rest, '{')) {
        const char *close = strchr(open, '}');
        g_autofree char *name = g_strndup(open + 1, (gsize)(close - open - 1));
        const Filling *filling = g_hash_table_lookup(teller->explanation->names, name);
        if (!filling) {
            // Left in braces, which the tests look for.
            prose_add(prose, rest, close + 1 - rest, ROLE_PLAIN);
        } else {
            bool wants_an = ends_in_article(message, open) && sounds_a_vowel_first(filling->text);
            prose_add(prose, rest, open - rest - wants_an, ROLE_PLAIN);
            prose_add(prose, wants_an ? "n " : "", -1, ROLE_PLAIN);
            size_t start = prose->text->len;
            prose_add(prose, filling->text, -1, filling->role);
            if (filling->takes_capital && starts_sentence(message, open))
                prose->text->str[start] = g_ascii_toupper(prose->text->str[start]);
        }
        rest = close + 1;
    }
    prose_add(prose, rest, -1, ROLE_PLAIN);
}

void say(Teller *teller, const char *message)
{
    say_into(teller, current_beat(teller)->words, message);
}

char *phrase(const Teller *teller, const char *message)
{
    g_autoptr(Prose) words = prose_new();
    say_into(teller, words, message);
    return g_strdup(words->text->str);
}

void retitle(Teller *teller, const char *message)
{
    g_free(teller->explanation->title);
    teller->explanation->title = phrase(teller, message);
}
