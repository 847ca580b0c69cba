#include "words/prose.h"

#include <string.h>

Prose *prose_new(void)
{
    Prose *prose = g_new(Prose, 1);
    *prose = (Prose){g_string_new(NULL), g_byte_array_new()};
    return prose;
}

void prose_free(Prose *prose)
{
    if (!prose)
        return;
    g_string_free(prose->text, TRUE);
    g_byte_array_unref(prose->roles);
    g_free(prose);
}

void prose_add(Prose *prose, const char *text, gssize length, Role role)
{
    size_t start = prose->text->len;
    g_string_append_len(prose->text, text, length);
    g_byte_array_set_size(prose->roles, (guint)prose->text->len);
    if (prose->text->len > start)
        memset(prose->roles->data + start, (int)role, prose->text->len - start);
}

// Japanese stops bring their own space.
static bool ends_in_wide_stop(const char *text)
{
    return g_str_has_suffix(text, "。") || g_str_has_suffix(text, "？") ||
           g_str_has_suffix(text, "！");
}

void prose_part_sentences(Prose *prose)
{
    const char *text = prose->text->str;
    if (*text && !ends_in_wide_stop(text) && !g_ascii_isspace(text[prose->text->len - 1]))
        prose_add(prose, " ", 1, ROLE_PLAIN);
}

void prose_add_sentence(Prose *prose, const char *text)
{
    prose_part_sentences(prose);
    prose_add(prose, text, -1, ROLE_PLAIN);
}

void prose_append(Prose *prose, const Prose *more)
{
    if (more->text->len == 0)
        return;
    prose_part_sentences(prose);
    g_string_append_len(prose->text, more->text->str, (gssize)more->text->len);
    g_byte_array_append(prose->roles, more->roles->data, more->roles->len);
}
