// The rules that an input declares, and the geometry that they give.
#ifndef NUMPRE_FORMAT_SCAN_RULES_H
#define NUMPRE_FORMAT_SCAN_RULES_H

#include "format/scan/draft.h"

// Takes a rule by any of its usual names. One that is not played is the draft's fault.
void declare_rule(Draft *draft, const char *name);
// The same for the words box=, variant= and regions=. False for any other key.
bool declare_word(Draft *draft, const char *key, const char *value);
// Puts a cell in a region, which counts from 0 or 1.
void declare_region(Draft *draft, int cell, long long region);
void take_rules(Draft *draft, const Draft *rules);

// Held once; or NULL, with a fault in the draft.
const Geometry *geometry_of(Draft *draft, const ReadOptions *options);

#endif
