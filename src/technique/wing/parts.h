// The finders and tellings of Wings.
#ifndef NUMPRE_TECHNIQUE_WING_PARTS_H
#define NUMPRE_TECHNIQUE_WING_PARTS_H

#include "technique/technique.h"

Finder find_wings;
Finder find_w_wings;
Finder find_wxyz_wings;
Telling tell_wing;
Telling tell_w_wing;
Telling tell_wxyz_wing;

#endif
