// Documents to standard output, in the picture format of the options.
#ifndef NUMPRE_CLI_PICTURE_H
#define NUMPRE_CLI_PICTURE_H

#include "cli/options.h"
#include "cli/report.h"
#include "write/document.h"

// For asking before any long work. They report why not.
bool can_draw(void);
bool can_draw_worksheet(const Options *options);

ExitStatus draw_document(const Options *options, const Document *document);
// `puzzles` holds Puzzle.
ExitStatus draw_worksheet(const Options *options, const GArray *puzzles);

#endif
