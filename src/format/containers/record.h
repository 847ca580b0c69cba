// Named values that belong together: an object, an element, or a row below its header. Its title
// and rules hold for every puzzle in it, wherever they stand.
#ifndef NUMPRE_FORMAT_CONTAINERS_RECORD_H
#define NUMPRE_FORMAT_CONTAINERS_RECORD_H

#include "format/containers/containers.h"

// A record is a draft of its rules. Its number is lower than those of the records within it.
Draft *record_begin(Scan *scan, long line);
// Whether a value of this name is no puzzle, whatever it looks like.
bool is_aside(const char *name);
// Takes a title, a rule or an aside by its name. False if the value may hold a puzzle.
bool record_take(Draft *record, const char *name, const char *value);
// The same, and reads any other value for the puzzles in it.
void record_read(Scan *scan, Draft *record, const char *name, const char *value);
// Gives its title and rules to the puzzles that it has held so far.
void record_apply(Scan *scan, const Draft *record);
// Frees it, and returns whether it held a puzzle.
bool record_end(Scan *scan, Draft *record);

#endif
