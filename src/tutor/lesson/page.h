// A lesson is a list of pages, which the screen, text, paper and the web all draw.
#ifndef NUMPRE_TUTOR_LESSON_PAGE_H
#define NUMPRE_TUTOR_LESSON_PAGE_H

#include "bank/exercise.h"
#include "words/explanation.h"

typedef enum {
    PAGE_WORDS,    // no grid: each beat is a paragraph, or if it `is_argument` an item of a list
    PAGE_DIAGRAM,  // a cell without digit or candidates is left blank on purpose
    PAGE_POSITION, // a real puzzle with all its candidates
} PageKind;

typedef enum {
    ASKS_NOTHING,
    ASKS_FOR_STEP,  // grade_answer() judges a candidate, from `exercise` and `asked`
    ASKS_YES_OR_NO, // a quiz: `is_yes` is the verdict
    ASKS_TO_SOLVE,  // a whole puzzle, in `exercise->puzzle`
} Asking;

// On paper, a page is its heading, the whole figure, and the words of each beat in turn. Nothing
// in the explanation of a page that asks gives its answer away.
typedef struct LessonPage {
    PageKind kind;
    char *heading;
    Explanation *explanation; // its title is not shown

    Asking asks;
    struct LessonPage *answer; // one of the lesson's `answers`; NULL if it asks nothing
    Exercise *exercise;        // for a step or a whole puzzle; else NULL
    TechniqueSet asked;        // the techniques that count; never empty for a step
    bool is_yes;
    bool is_for_paper; // a screen leaves it out, and practises instead
} LessonPage;

// A screen or a web page shows an answer once its question has been tried. Text and paper show all
// the pages, and then, under answers_title() and on a new sheet, all the answers.
typedef struct {
    char *title;
    GPtrArray *pages;   // of LessonPage; never empty
    GPtrArray *answers; // of LessonPage, in the order of their questions, and headed like them
} Lesson;

// With no page yet.
Lesson *lesson_begin(const char *title);
void lesson_free(Lesson *lesson);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lesson, lesson_free)

// Translated.
const char *answers_title(void);

static inline int lesson_length(const Lesson *lesson)
{
    return (int)lesson->pages->len;
}

static inline const LessonPage *lesson_page(const Lesson *lesson, int index)
{
    return lesson->pages->pdata[index];
}

#endif
