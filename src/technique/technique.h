// What a descriptor says of a technique or a family. Each family's folder has its own, in
// family.c. Their text is untranslated, to be passed through _().
#ifndef NUMPRE_TECHNIQUE_TECHNIQUE_H
#define NUMPRE_TECHNIQUE_TECHNIQUE_H

#include "technique/search.h"
#include "words/teller.h"

enum {
    MAX_PARAGRAPHS = 4
};

typedef struct {
    const char *id; // as on the command line and in JSON; never translated
    const char *title;
    const char *aliases; // separated by commas
} Name;

// Unused paragraphs are NULL.
typedef const char *Paragraphs[MAX_PARAGRAPHS];

// The words and picture of a step. It ends with the beat that calls show_conclusions().
typedef void Telling(Teller *teller);
// Steps of one technique can look unalike: in a row or a column, a loop or a chain, a type of
// rectangle. This numbers the looks from 0 to 7, the plainest lowest.
typedef int Form(const Step *step, const Geometry *geometry);

typedef struct {
    Name name;
    int place; // among the families in a list, lowest first; it also parts equal ratings
    bool assumes_one_solution;
    bool is_last_resort; // its steps come only when no other applies, whatever they rate
    // For the members that do not give their own.
    Finder *find;
    Telling *tell;
    int smallest_grid;
    bool is_unrated;

    const char *rule;
    Paragraphs idea;
    TechniqueId sample; // the member that its lesson shows first
    const char *how_to_look;
} Family;

// How easy people find a technique, which is not how Sudoku Explainer rates it.
typedef struct {
    int tier; // from 1, the singles, to LAST_TIER
    int rank; // within the tier
} Ease;

enum {
    LAST_TIER = 7
};

typedef struct {
    Name name;
    FamilyId family; // from the list
    Ease ease;
    int rating, top_rating; // of its steps, in tenths; the second may be left out if they are equal
    int direct_rating;      // where Sudoku Explainer discounts a step that reveals a single; or 0
    int order;              // the cells of a subset or the base houses of a fish; else 0
    int smallest_grid;      // on a smaller one, an easier technique always does the same
    bool works_on_paper;    // it can be seen without pencil marks
    bool is_on_request;     // costly and seldom useful, so no solve uses it unasked
    bool is_unrated;        // beyond Sudoku Explainer's scale, so a rating does without it
    unsigned variants;      // it applies only where a grid has one of these; 0 for any grid
    Finder *find;
    Telling *tell;
    Form *form;             // NULL if it has one look
    const char *form_turns; // the forms that a series of exercises takes in turn, or NULL
    // The easier techniques that make its deductions wherever it is short enough to learn from.
    // Its exercises set them aside.
    const TechniqueId *stand_ins;
    // Those of which it is a special case, though they start at a lower rating. They can always
    // take its place, so they count as easier only where their step rates lower.
    const TechniqueId *general_forms;

    const char *rule;
    // The written part of its lesson: {count} is the size of a subset or a fish, and {a}, {b} and
    // {c} are any three digits. `why` and `trap` stand under a grid, so they have room for four
    // lines.
    const char *idea; // follows the rule, and brings in the technique's own words
    const char *why;
    Paragraphs how_to_look;
    const char *trap;              // the usual mistake, told after the near miss
    TechniqueId borrows_lesson_of; // in place of those four
} Technique;

// With all that their descriptors leave out filled in.
extern const Technique *const techniques[TECHNIQUE_COUNT];
extern const Family *const families[FAMILY_COUNT];

static inline const Family *family_of(TechniqueId technique)
{
    return families[techniques[technique]->family];
}

static inline bool is_single(TechniqueId technique)
{
    return techniques[technique]->family == FAMILY_SINGLES;
}

static inline bool technique_suits(TechniqueId technique, const Geometry *geometry)
{
    return !techniques[technique]->variants ||
           (techniques[technique]->variants & geometry->rules.variants);
}

// How hard a step is to find: its rating, without any discount.
static inline int step_difficulty(const Step *step)
{
    return MAX(step->rating, techniques[step->technique]->rating);
}

static inline int step_form(const Step *step, const Geometry *geometry)
{
    Form *form = techniques[step->technique]->form;
    return form ? form(step, geometry) : 0;
}

#endif
