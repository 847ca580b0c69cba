// How the options and the terminal decide what text and screens look like.
#ifndef NUMPRE_CLI_RUN_SCREEN_H
#define NUMPRE_CLI_RUN_SCREEN_H

#include "cli/run/input.h"
#include "render/term/text.h"
#include "tui/frame/tui.h"

TextOptions text_options(const Options *options);
// A heading for each puzzle of a collection after the first.
void head_later_puzzle(GString *out, const Entry *entry, const Options *options,
                       const TextOptions *how);
// Reports why, and returns NULL, if the terminal will not do. With an entry, it takes that puzzle's
// symbols.
Tui *open_screen(const Options *options, const Entry *entry);

#endif
