// The kinds of page that lessons are made of. Each adds one page to the lesson, or none if it
// is given no example.
#ifndef NUMPRE_TUTOR_LESSON_PAGES_H
#define NUMPRE_TUTOR_LESSON_PAGES_H

#include "tutor/lesson/page.h"
#include "tutor/practice/deck.h"
#include "tutor/practice/diagram.h"

enum {
    LAST_EVERYDAY_TIER = 5
};

// A lesson while it is being written.
typedef struct {
    Lesson *lesson;
    const Notation *notation;
    BankKind kind;
} Author;

// Whether people find it by a routine, so that a puzzle can be set for it.
static inline bool is_everyday(TechniqueId technique)
{
    return techniques[technique]->ease.tier <= LAST_EVERYDAY_TIER;
}

// The lesson owns the explanation from the start. For PAGE_WORDS, `position` is NULL. Headings are
// translated by the caller.
Teller begin_page(const Author *author, PageKind kind, const char *heading,
                  const Position *position);
// Makes the latest page a question, and begins its answer.
Teller begin_answer(const Author *author, Asking asks, const Position *position);
// Gives the latest page its exercise.
void set_exercise(const Author *author, const Exercise *exercise, TechniqueSet asked);
// A numbered question, and then its answer.
Teller begin_quiz_page(const Author *author, const Position *position);
Teller begin_verdict(const Author *author, bool is_yes, const Position *position);

// A beat for each paragraph of some notes.
void say_paragraphs(Teller *teller, const Paragraphs paragraphs);
// Names what a technique's notes may refer to.
void name_technique_terms(Teller *teller, TechniqueId technique);

void add_words_page(const Author *author, const char *heading, const Paragraphs paragraphs);
void add_pattern_page(const Author *author, const char *heading, const Example *example);
void add_why_page(const Author *author, const char *heading, const Example *example);
// `opening` may be NULL.
void add_worked_page(const Author *author, const char *heading, const char *opening,
                     const Example *example);
// A numbered exercise for paper. End the task, to which more may be said first, with
// end_exercise().
Teller begin_exercise(const Author *author, const Example *example);
void end_exercise(const Author *author, Teller *teller, const Example *example, TechniqueSet named,
                  TechniqueSet accepted);
// One from the deck.
void add_exercise(const Author *author, Deck *deck, TechniqueSet named);

#endif
