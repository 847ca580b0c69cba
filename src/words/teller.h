// Builds an Explanation. Sentences are whole messages with named placeholders, so that a
// translation can reorder them:
//
//     name_house(teller, "line", line, ROLE_FIRST);
//     name_digit(teller, "digit", digit);
//     say(teller, _("{line} needs a {digit}."));        // Row 5 needs an 8.
//
// A name holds until it is given again. Capitals and "an" are seen to.
#ifndef NUMPRE_WORDS_TELLER_H
#define NUMPRE_WORDS_TELLER_H

#include "base/gettext.h"
#include "words/explanation.h"

typedef struct {
    Explanation *explanation;
    const Step *step; // NULL if what is told is not a step
    const Position *position;
    const Geometry *geometry;
    const Notation *notation;
    HouseSet named_houses;
    int proved_in; // as in a StepSetting
} Teller;

typedef enum {
    JOIN_AND,
    JOIN_OR,
    JOIN_NOR // after a negation, where English has "or" and other languages do not
} Joiner;

// The caller frees its explanation, which is all that a teller holds.
Teller teller_begin(const char *title, const Position *position, const Notation *notation);

// Beats

void begin_beat(Teller *teller);
// A beat that is a line of the argument. Between them, the lines must cite every truth.
void begin_line(Teller *teller, int depth);
void cite(Teller *teller, Truth truth);
// The last beat, drawn on the position after the step.
void begin_result(Teller *teller);

// Words. A placeholder's name must be a string literal.

void say(Teller *teller, const char *message);
// As say(), but into other prose.
void say_into(const Teller *teller, Prose *prose, const char *message);
// The same as plain text, which the caller frees.
char *phrase(const Teller *teller, const char *message);
// Replaces the title.
void retitle(Teller *teller, const char *message);

void name_text(Teller *teller, const char *name, const char *text, Role role);
// Ordinary words, which take a capital at the start of a sentence.
void name_words(Teller *teller, const char *name, const char *words, Role role);
void name_number(Teller *teller, const char *name, int number);
// How many cells or houses, in words, so that it cannot be taken for a digit of the puzzle.
void name_count(Teller *teller, const char *name, int count);
void name_digit(Teller *teller, const char *name, int digit);
void name_digits(Teller *teller, const char *name, unsigned digits, Joiner joiner);
void name_cell(Teller *teller, const char *name, int cell, Role role);
void name_cells(Teller *teller, const char *name, CellSet cells, Joiner joiner, Role role);
// As {cell} and {digit}.
void name_candidate(Teller *teller, Candidate candidate, Role role);
// As {cell}, or as {house} and {digit}.
void name_truth(Teller *teller, Truth truth, Role role);
// The letter of colour 0 to 3.
void name_color(Teller *teller, const char *name, int color);
void name_house(Teller *teller, const char *name, int house, Role role);
// "Columns 5, 6 and 8" where they are all of one kind.
void name_houses(Teller *teller, const char *name, const int *houses, int count, Joiner joiner,
                 Role role);
void name_house_set(Teller *teller, const char *name, HouseSet houses, Role role);
// The step's eliminations: "5 from r4c4 and r6c5", or "2 and 7 from r1c1, and 4 from r1c2".
void name_eliminations(Teller *teller, const char *name);
// "a, b and c".
void name_list(Teller *teller, const char *name, const GPtrArray *words, Joiner joiner, Role role);

// The picture. What is shown stays from this beat on.

void show_house(Teller *teller, int house, Role tint);
// `tag` is a letter that names the set where there is no colour, or 0.
void show_cells(Teller *teller, CellSet cells, Role tint, char tag);
// Marks the digit in those of the cells that have it, as candidate or as value.
void show_digit(Teller *teller, CellSet cells, int digit, Role mark);
void show_digits(Teller *teller, CellSet cells, unsigned digits, Role mark);
// Marks the digit whether the cell has it or not.
void show_candidate(Teller *teller, Candidate candidate, Role mark);
void show_number(Teller *teller, CellSet cells, int digit, int number);
void show_link(Teller *teller, Candidate from, Candidate to, Role link);
// Says what a role means here. A tint takes its sign from the last thing shown in it.
void show_legend(Teller *teller, Role role, const char *message);
// Marks the step's eliminations and placements, with their legend.
void show_conclusions(Teller *teller);
// A beat that shows them, and says the message.
void conclude(Teller *teller, const char *message);
// These name it, tint it, and give the tint that name in the legend. The cell is {cell}.
void present_house(Teller *teller, const char *name, int house, Role tint);
void present_cell(Teller *teller, int cell, Role tint, char tag);

// For one case of several: what is shown after the bookmark goes when this beat ends, and is
// no part of the whole figure.
int bookmark(const Teller *teller);
void withdraw_since(Teller *teller, int bookmark);

#endif
