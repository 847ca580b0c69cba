// How the options and the terminal decide what text and screens look like.
#ifndef NUMPRE_CLI_SCREEN_H
#define NUMPRE_CLI_SCREEN_H

#include "cli/options.h"
#include "tui/tui.h"
#include "write/text.h"

TextOptions text_options(const Options *options);
// Reports why, and returns NULL, if the terminal will not do.
Tui *open_screen(const Options *options);

#endif
