// The finders and tellings of Fish.
#ifndef NUMPRE_TECHNIQUE_FISH_PARTS_H
#define NUMPRE_TECHNIQUE_FISH_PARTS_H

#include "technique/technique.h"

Finder find_basic_fish;
Finder find_finned_fish;
Finder find_complex_fish;
Telling tell_fish;

#endif
