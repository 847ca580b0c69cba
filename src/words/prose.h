// Text in which some stretches have a role.
#ifndef NUMPRE_WORDS_PROSE_H
#define NUMPRE_WORDS_PROSE_H

#include "words/role.h"

#include <glib.h>

typedef struct {
    GString *text;     // UTF-8
    GByteArray *roles; // one Role for each byte of the text
} Prose;

Prose *prose_new(void);
void prose_free(Prose *prose);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Prose, prose_free)

// A negative length means the whole string.
void prose_add(Prose *prose, const char *text, gssize length, Role role);
// Adds the space that parts two sentences, where the language wants one.
void prose_part_sentences(Prose *prose);
// These add plain text, or other prose, as further sentences.
void prose_add_sentence(Prose *prose, const char *text);
void prose_append(Prose *prose, const Prose *more);

static inline Role prose_role_at(const Prose *prose, size_t offset)
{
    return (Role)prose->roles->data[offset];
}

#endif
