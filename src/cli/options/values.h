// The values of options.
#ifndef NUMPRE_CLI_OPTIONS_VALUES_H
#define NUMPRE_CLI_OPTIONS_VALUES_H

#include "cli/options/options.h"

// Stores the value, or reports why it will not do and returns false.
bool parse_value(Options *options, OptionId id, const char *text);
// The index of the text among the option's choices, in any case; or -1.
int find_choice(OptionId id, const char *text);

// A digit may be named by its label or by its number. NO_DIGIT if there is no such digit.
int digit_named(const char *text, const Symbols *symbols, int size);

// Looks a name up; if it is unknown, reports that and returns false.
bool parse_technique_name(const char *text, NameMatch *match);

#endif
