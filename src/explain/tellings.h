// The words and picture of each technique: observation, then rule, then consequence. A telling
// ends with the beat that calls show_conclusions(); what the step opens up is added after it.
#ifndef NUMPRE_EXPLAIN_TELLINGS_H
#define NUMPRE_EXPLAIN_TELLINGS_H

#include "explain/teller.h"

typedef void Telling(Teller *teller);

Telling tell_full_house;
Telling tell_hidden_single;
Telling tell_naked_single;
Telling tell_locked_candidates;
Telling tell_naked_subset;
Telling tell_hidden_subset;
Telling tell_chain;
Telling tell_net;

#endif
