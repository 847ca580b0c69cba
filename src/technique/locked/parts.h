// The finders and tellings of Locked Candidates.
#ifndef NUMPRE_TECHNIQUE_LOCKED_PARTS_H
#define NUMPRE_TECHNIQUE_LOCKED_PARTS_H

#include "technique/technique.h"

Finder find_locked_candidates;
Finder find_common_peers;
Finder find_leftovers;
Telling tell_locked_candidates;
Telling tell_common_peer;
Telling tell_leftovers;

#endif
