// The one table of options. It gives the parser, --help and the shells' completions.
#ifndef NUMPRE_CLI_OPTIONS_TABLE_H
#define NUMPRE_CLI_OPTIONS_TABLE_H

#include <stdbool.h>

// What a run does. At most one option chooses it.
typedef enum {
    MODE_WALK,
    MODE_WHY,
    MODE_ALL,
    MODE_HINT,
    MODE_PLAY,
    MODE_REVIEW,
    MODE_LEARN,
    MODE_PRACTICE,
    MODE_RATE,
    MODE_GENERATE,
    MODE_SHUFFLE,
    MODE_CANONICAL,
    MODE_DISTINCT,
    MODE_WORKSHEET,
    MODE_LIST,
    MODE_COMPLETION,
    MODE_HELP,
    MODE_VERSION,
    MODE_COUNT,
} Mode;

// In the order of the choices of --format.
typedef enum {
    FORMAT_TEXT,
    FORMAT_LOG,
    FORMAT_JSON,
    FORMAT_CSV,
    FORMAT_LINE,
    FORMAT_GRID,
    FORMAT_LIBRARY,
    FORMAT_HTML,
    FORMAT_MARKDOWN,
    FORMAT_SVG,
    FORMAT_PNG,
    FORMAT_PDF,
    FORMAT_SCREEN, // curses; never named
} Format;

// In the order of --help.
typedef enum {
    OPTION_TECHNIQUE,
    OPTION_ALLOW,
    OPTION_NO_UNIQUENESS,
    OPTION_SHORT,
    OPTION_BY_RATING,
    OPTION_WHY,
    OPTION_ALL,
    OPTION_STEP,
    OPTION_PICK,
    OPTION_VERIFY,
    OPTION_HINT,
    OPTION_PLAY,
    OPTION_REVIEW,
    OPTION_LEARN,
    OPTION_PRACTICE,
    OPTION_LIST_TECHNIQUES,
    OPTION_RATE,
    OPTION_GENERATE,
    OPTION_RATING,
    OPTION_GIVENS,
    OPTION_SYMMETRY,
    OPTION_PATTERN,
    OPTION_EXERCISES,
    OPTION_SHUFFLE,
    OPTION_CANONICAL,
    OPTION_DISTINCT,
    OPTION_SEED,
    OPTION_JOBS,
    OPTION_EXAMPLE,
    OPTION_PUZZLE,
    OPTION_BOX,
    OPTION_VARIANT,
    OPTION_SYMBOLS,
    OPTION_ENCODING,
    OPTION_FORMAT,
    OPTION_OUTPUT,
    OPTION_CANDIDATES,
    OPTION_NO_GRIDS,
    OPTION_BARE,
    OPTION_COLOR,
    OPTION_THEME,
    OPTION_COORDINATES,
    OPTION_LANG,
    OPTION_WORKSHEET,
    OPTION_TITLE,
    OPTION_NAME_LINE,
    OPTION_PER_PAGE,
    OPTION_KEY,
    OPTION_PAPER,
    OPTION_COMPLETION,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT,
} OptionId;

typedef enum {
    VALUE_OTHER,
    VALUE_CHOICE,    // one of the option's choices
    VALUE_SUGGESTED, // one of them, or something else
    VALUE_TECHNIQUE, // names of techniques and families
    VALUE_FILE,
} ValueKind;

typedef struct {
    const char *name;
    const char *alias;   // another spelling, or NULL
    const char *value;   // as --help shows it; NULL if it takes none
    const char *choices; // separated by spaces
    const char *help;
    const char *heading; // of the part of --help that it opens, or NULL
    ValueKind kind;
    Mode chooses;     // MODE_WALK if it chooses none
    unsigned modes;   // those that it goes with, a bit each
    unsigned formats; // likewise; 0 for all
    // It may stand in an alias, so where it has no effect it earns a note, not a refusal.
    bool is_preference;
    char letter; // its short form, or 0
    bool is_value_optional;
} OptionInfo;

extern const OptionInfo option_table[OPTION_COUNT];

// Whether its value is a list, separated by commas.
static inline bool takes_list(OptionId id)
{
    return id == OPTION_TECHNIQUE || id == OPTION_ALLOW || id == OPTION_VARIANT;
}

#endif
