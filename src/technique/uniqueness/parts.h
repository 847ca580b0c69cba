// The finders and tellings of Uniqueness.
#ifndef NUMPRE_TECHNIQUE_UNIQUENESS_PARTS_H
#define NUMPRE_TECHNIQUE_UNIQUENESS_PARTS_H

#include "technique/technique.h"

Finder find_rectangles;
Finder find_bugs;
Finder find_unique_loops;
Telling tell_unique_loop;
Telling tell_uniqueness_rectangle;
Telling tell_bug;

#endif
