// The finders and tellings of Single-Digit Patterns.
#ifndef NUMPRE_TECHNIQUE_SINGLE_DIGIT_PARTS_H
#define NUMPRE_TECHNIQUE_SINGLE_DIGIT_PARTS_H

#include "technique/technique.h"

Finder find_single_digit_patterns;
Telling tell_single_digit_pattern;

#endif
