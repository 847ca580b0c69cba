// The finders and tellings of Singles.
#ifndef NUMPRE_TECHNIQUE_SINGLES_PARTS_H
#define NUMPRE_TECHNIQUE_SINGLES_PARTS_H

#include "technique/technique.h"

Finder find_full_houses;
Finder find_hidden_singles;
Finder find_naked_singles;
Telling tell_full_house;
Telling tell_hidden_single;
Telling tell_naked_single;

#endif
