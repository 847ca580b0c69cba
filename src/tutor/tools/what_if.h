// A supposition tried on a scratch layer, with the singles that follow from it.
#ifndef NUMPRE_TUTOR_TOOLS_WHAT_IF_H
#define NUMPRE_TUTOR_TOOLS_WHAT_IF_H

#include "tutor/practice/trail.h"
#include "words/teller.h"

// A plain value.
typedef struct {
    Position start, now;
    int length;
    Inference entries[MAX_CELLS];
} WhatIf;

void what_if_start(WhatIf *layer, const Position *position);
// The first entry is supposed, and so is any later one that is no single. False if it is not a
// candidate now, or a rule is broken already.
bool what_if_enter(WhatIf *layer, Candidate candidate);
// Enters a single: first those that the suppositions have made, the oldest first. False if there
// is none.
bool what_if_follow(WhatIf *layer);
void what_if_take_back(WhatIf *layer);
// If one supposition alone has broken a rule, its removal, as the verifier proves it.
bool what_if_step(const WhatIf *layer, Step *step);

// Drawn on the position `now`.
Explanation *explain_what_if(const WhatIf *layer, const Notation *notation);

#endif
