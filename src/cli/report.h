// Exit statuses, and what the program says on standard error.
#ifndef NUMPRE_CLI_REPORT_H
#define NUMPRE_CLI_REPORT_H

#include "solve/walk.h"

#define PROGRAM_NAME "numpre-explain"

// A run ends with the greatest that any of its puzzles gives.
typedef enum {
    STATUS_DONE,
    STATUS_FAULTY_PUZZLE, // no solution, several, or a mistake
    STATUS_TROUBLE,       // bad usage, unreadable input or unwritable output
} ExitStatus;

// "SOURCE:LINE: message", or without a line if it is 0. Control characters and bytes that are
// not text are replaced, so the arguments may be anything that a user gave.
G_GNUC_PRINTF(3, 4) void report_at(const char *source, long line, const char *format, ...);
// "numpre-explain: message". Returns STATUS_TROUBLE.
G_GNUC_PRINTF(1, 2) ExitStatus report_trouble(const char *format, ...);
// The same, with a pointer to --help. Returns false.
G_GNUC_PRINTF(1, 2) bool refuse_usage(const char *format, ...);
// Reports and frees the problem, if it is not NULL. Returns whether all is well.
bool is_no_problem(char *problem);

// Its ending, unless that hides that the puzzle has several solutions.
Ending ending_to_report(const Walk *walk);
ExitStatus status_of_ending(Ending ending);
// Says in one line what is wrong with the puzzle, if anything is, and returns its status.
ExitStatus report_ending(const char *source, long line, Ending ending);

#endif
