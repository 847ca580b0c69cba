// The JSON record of docs/json.md. Each function returns one line, without its newline, that
// the caller frees with free().
#ifndef NUMPRE_WRITE_JSON_H
#define NUMPRE_WRITE_JSON_H

#include "explain/explain.h"

// For a finished walk.
char *json_of_walk(const Walk *walk, const Notation *notation);
// For the steps available at the start of a walk.
char *json_of_available(const Walk *walk, const StepList *available, const Notation *notation);

#endif
