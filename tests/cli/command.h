// Runs the real program from a shell, as a user would.
#ifndef NUMPRE_TESTS_COMMAND_H
#define NUMPRE_TESTS_COMMAND_H

#include "support/support.h"

#include <jansson.h>

typedef struct {
    int status;
    char *out, *err;
} Outcome;

// The script runs in a new, empty folder that is also its home, in English, with no input.
// $FIGURE is FIGURE_PUZZLE, $SEVERAL has several solutions and $IMPOSSIBLE none.
G_GNUC_PRINTF(1, 2) Outcome *run_command(const char *format, ...);
void outcome_free(Outcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outcome, outcome_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

// Each asserts the status. The first returns what was written, for the caller to free.
char *output_of(int status, const char *script);
// An array of the records, one for each line.
json_t *records_of(int status, const char *script);

#endif
