// A lesson is a list of pages, which the screen, text and PDF all draw.
#ifndef NUMPRE_TUTOR_LESSON_H
#define NUMPRE_TUTOR_LESSON_H

#include "explain/explanation.h"
#include "tutor/course.h"

typedef enum {
    PAGE_WORDS,    // no grid: each beat is a paragraph
    PAGE_DIAGRAM,  // a cell without digit or candidates is left blank on purpose
    PAGE_POSITION, // a real puzzle with all its candidates
} PageKind;

// On paper, a page is its heading, the whole figure, and the words of each beat in turn.
typedef struct {
    PageKind kind;
    bool is_for_paper; // exercises and their answers, which come last; a screen practises instead
    char *heading;
    Explanation *explanation; // its title is not shown
} Page;

typedef struct {
    Topic topic;
    GArray *pages; // of Page; never empty
} Lesson;

// The same every time. Each step in it has been found by the solver and proved by the verifier.
Lesson *lesson_new(Topic topic, const Notation *notation);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

static inline int page_count(const Lesson *lesson)
{
    return (int)lesson->pages->len;
}

static inline const Page *page_at(const Lesson *lesson, int index)
{
    return &g_array_index(lesson->pages, Page, index);
}

#endif
