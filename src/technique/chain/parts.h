// The finders and tellings of Chains.
#ifndef NUMPRE_TECHNIQUE_CHAIN_PARTS_H
#define NUMPRE_TECHNIQUE_CHAIN_PARTS_H

#include "technique/technique.h"

Finder find_remote_pairs;
Finder find_chains;
Telling tell_chain;
Form is_a_loop;

#endif
