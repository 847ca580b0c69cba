// What runs for each mode in each format. A runner writes its results to standard output, which
// main() has already pointed at --output, and checks afterwards.
#ifndef NUMPRE_CLI_MODES_MODES_H
#define NUMPRE_CLI_MODES_MODES_H

#include "cli/run/batch.h"

// `input` is NULL if the mode reads no puzzles, or on the screen if none was given.
typedef ExitStatus Runner(const Options *options, Input *input);

bool mode_has_format(Mode mode, Format format);
bool mode_reads_puzzles(Mode mode);
// The options' mode must have their format.
Runner run_mode;

// What the files of this folder give it.
Runner run_canonical;
Runner run_completion;
Runner run_distinct;
Runner run_document;
Runner run_generate;
Runner run_help;
Runner run_learn;
Runner run_list;
Runner run_play;
Runner run_practice;
Runner run_rate;
Runner run_review;
Runner run_screen;
Runner run_shuffle;
Runner run_version;
Runner run_worksheet;
LineWriter write_hint;
LineWriter write_log;
LineWriter write_position;
LineWriter write_record;
LineWriter write_text;

#endif
