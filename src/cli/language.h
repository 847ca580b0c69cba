// The language of every message.
#ifndef NUMPRE_CLI_LANGUAGE_H
#define NUMPRE_CLI_LANGUAGE_H

// Sets up the locale and gettext. `chosen` is the value of --lang, or NULL to follow the locale.
void language_start(const char *chosen);

#endif
