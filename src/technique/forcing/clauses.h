// The sentence for each kind of inference in a net. Each names its reason: a house, or a cell.
#ifndef NUMPRE_TECHNIQUE_FORCING_CLAUSES_H
#define NUMPRE_TECHNIQUE_FORCING_CLAUSES_H

#include "technique/forcing/outline.h"
#include "words/teller.h"

// Translated messages for the lines that use a net's extra truth. Besides the names given here,
// they may use any of the caller's that start with "own".
typedef struct {
    const char *forced;    // only {digit} in {cell} is left of it
    const char *confined;  // {options} are left of it, so {victims} cannot be {digit}
    const char *exhausted; // nothing is left of it
    const char *goal;      // if {cell} is {digit}, nothing is left of it
} ExtraWords;

// These take the net from the teller's step. `words` is read only if that has an extra truth.

// What the supposition that a conflict closes would lead to.
void say_goal(Teller *teller, NetLine conflict, const ExtraWords *words);
// Any line but a supposition. It cites the line's truths.
void say_inference(Teller *teller, const Inference *inferences, int index, const ExtraWords *words);
// Which options of a conflict's truth one line takes.
void say_losses(Teller *teller, const Inference *conflict, int cause);

#endif
