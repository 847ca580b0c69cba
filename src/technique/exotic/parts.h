// The finders and tellings of the exotic patterns.
#ifndef NUMPRE_TECHNIQUE_EXOTIC_PARTS_H
#define NUMPRE_TECHNIQUE_EXOTIC_PARTS_H

#include "technique/technique.h"

Finder find_fireworks;
Finder find_odd_rings;
Finder find_tridagons;
Finder find_sk_loops;
Finder find_msls;
Finder find_exocets;
Telling tell_fireworks;
Telling tell_impossible;
Telling tell_counting;
Telling tell_exocet;

#endif
