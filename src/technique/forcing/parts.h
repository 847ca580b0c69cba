// The finders and tellings of Forcing Chains and Nets.
#ifndef NUMPRE_TECHNIQUE_FORCING_PARTS_H
#define NUMPRE_TECHNIQUE_FORCING_PARTS_H

#include "technique/technique.h"

Finder find_forcing_steps;
Telling tell_net;

#endif
