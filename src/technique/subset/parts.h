// The finders and tellings of Subsets.
#ifndef NUMPRE_TECHNIQUE_SUBSET_PARTS_H
#define NUMPRE_TECHNIQUE_SUBSET_PARTS_H

#include "technique/technique.h"

Finder find_subsets;
Telling tell_naked_subset;
Telling tell_hidden_subset;

#endif
