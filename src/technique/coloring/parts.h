// The finders and tellings of Colouring.
#ifndef NUMPRE_TECHNIQUE_COLORING_PARTS_H
#define NUMPRE_TECHNIQUE_COLORING_PARTS_H

#include "technique/technique.h"

Finder find_simple_coloring;
Finder find_multi_coloring;
Finder find_medusas;
Telling tell_coloring;

#endif
