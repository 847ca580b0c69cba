// A game gone through again: the reason for each move, what went wrong, and what to practise.
#ifndef NUMPRE_TUTOR_GAME_REVIEW_H
#define NUMPRE_TUTOR_GAME_REVIEW_H

#include "tutor/game/justify.h"
#include "tutor/game/saved.h"
#include "words/explanation.h"

typedef enum {
    // Moves. Pencilling a mark in, and taking a move back, claim nothing and are left out.
    MOMENT_FOUND,
    MOMENT_PROVED, // by a chain or a supposition of the player's own
    MOMENT_HELPED,
    MOMENT_GUESS,
    MOMENT_MISTAKE,
    // The step that was there: at a hint, in a long pause, or instead of a guess or a mistake.
    MOMENT_HINT, // has the claim of the move that carried it out, if one did
    MOMENT_PAUSE,
    MOMENT_INSTEAD,
    MOMENT_KINDS
} MomentKind;

typedef struct {
    MomentKind kind;
    int move;           // from 1: the move itself, or the one that this goes with
    int seconds, pause; // on the game's clock; and the length of a pause
    MoveClaim claim;    // of a move: the first, if it made several
    int claim_count;
    TechniqueId technique; // or NO_TECHNIQUE
    const Step *step;      // may be NULL
    Position position;     // less any mistakes
    bool skips_steps;      // others, which the player did not write down, led to `position`
} Moment;

typedef struct {
    const Game *game;
    GArray *moments; // of Moment
    StepList *steps;
    int counts[MOMENT_KINDS];
    int found[TECHNIQUE_COUNT], missed[TECHNIQUE_COUNT], slow[TECHNIQUE_COUNT];
    TechniqueId to_practice;
} Review;

// The game must outlive it. If it is cancelled, it is incomplete. `cancel` may be NULL.
Review *review_new(const Game *game, const atomic_bool *cancel);
void review_free(Review *review);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Review, review_free)

// Adds what was found and missed to the learner's progress, once for each game.
void review_count(const Review *review, SavedGame *saved, Store *store);

static inline const Moment *review_moment(const Review *review, int index)
{
    return &g_array_index(review->moments, Moment, index);
}

// All but the moves that a single justified or a hint gave.
bool moment_is_notable(const Moment *moment);
// One line. The caller frees it.
char *moment_label(const Moment *moment, const Notation *notation);
// What the signs in the labels mean.
const char *moment_label_key(void);
Explanation *explain_moment(const Moment *moment, const Notation *notation);
// How the game went, and what to practise next.
Explanation *explain_review(const Review *review, const Notation *notation);

// "4:07", or "1:04:07".
Label time_label(int seconds);

#endif
