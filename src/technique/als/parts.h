// The finders and tellings of Almost Locked Sets.
#ifndef NUMPRE_TECHNIQUE_ALS_PARTS_H
#define NUMPRE_TECHNIQUE_ALS_PARTS_H

#include "technique/technique.h"

Finder find_sue_de_coq;
Finder find_als_xz;
Finder find_death_blossoms;
Telling tell_sue_de_coq;
Telling tell_als_xz;
Telling tell_death_blossom;

#endif
