#include "cli/options/values.h"

#include "base/gettext.h"
#include "cli/report.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_JOBS = 1024,
    MOST_PER_PAGE = 12,
    MOST_GENERATED = 1000000000
};

// The text with the full-width characters of a Japanese input method made plain. The caller frees.
static char *plain_form(const char *text)
{
    char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    return plain ? plain : g_strdup(text);
}

int digit_named(const char *text, const Symbols *symbols, int size)
{
    g_autofree char *plain = plain_form(text);
    for (int digit = 0; digit < size; digit++) {
        const char *label = symbols->text[digit];
        if (g_str_equal(text, label) || g_ascii_strcasecmp(plain, label) == 0)
            return digit;
    }
    guint64 number;
    return g_ascii_string_to_unsigned(plain, 10, 1, size, &number, NULL) ? (int)number - 1
                                                                         : NO_DIGIT;
}

int find_choice(OptionId id, const char *text)
{
    g_auto(GStrv) choices = g_strsplit(option_table[id].choices, " ", -1);
    for (int i = 0; choices[i]; i++) {
        if (g_ascii_strcasecmp(choices[i], text) == 0)
            return i;
    }
    return -1;
}

static bool refuse_choice(OptionId id, const char *text)
{
    return refuse_usage(_("--%s cannot be '%s'; choose from: %s"), option_table[id].name, text,
                        option_table[id].choices);
}

static bool parse_number(OptionId id, const char *text, guint64 least, guint64 most,
                         guint64 *number)
{
    if (g_ascii_string_to_unsigned(text, 10, least, most, number, NULL))
        return true;
    return refuse_usage(_("--%s needs a whole number from %llu to %llu, not '%s'"),
                        option_table[id].name, (unsigned long long)least, (unsigned long long)most,
                        text);
}

// 0 after a refusal.
static int parse_count(OptionId id, const char *text, int most)
{
    guint64 number = 0;
    return parse_number(id, text, 1, most, &number) ? (int)number : 0;
}

// Takes the message over.
static bool report_unknown_name(char *refusal)
{
    report_trouble("%s", refusal);
    g_free(refusal);
    fprintf(stderr, "%s\n", _("Run 'numpre-explain --list-techniques' for all the names."));
    return false;
}

bool parse_technique_name(const char *text, NameMatch *match)
{
    *match = find_name(text);
    return match->name || report_unknown_name(refuse_name(text));
}

static bool parse_techniques(OptionId id, const char *text, TechniqueSet *set)
{
    char *refusal = find_name_list(text, set);
    if (refusal)
        return report_unknown_name(refusal);
    return techniques_any(*set) ||
           refuse_usage(_("--%s needs the name of a technique or family, such as locked"),
                        option_table[id].name);
}

// The groups of a pattern that matches the whole text, from index 1; or NULL.
static GStrv match_whole(const char *pattern, const char *text)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS | G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

static int number_in(const char *digits)
{
    return (int)g_ascii_strtoll(digits, NULL, 10);
}

static bool parse_box(const char *text, Options *options)
{
    g_auto(GStrv) sides = match_whole("^([0-9])(?:x|×)([0-9])$", text);
    const int rows = sides ? number_in(sides[1]) : 0;
    const int columns = sides ? number_in(sides[2]) : 0;
    options->box = geometry_for_box(rows, columns);
    if (MIN(rows, columns) == 1 && rows * columns >= MIN_SIZE)
        options->jigsaw_size = rows * columns;
    return options->box || options->jigsaw_size ||
           refuse_usage(_("--box needs the rows and columns of one block, from 2x2 to "
                          "4x4, not '%s'"),
                        text);
}

// The two ends of "2.6-4", "2.6-", "-4", or of "2.6" alone. Each is -1 if it cannot be read.
typedef int ReadBound(const char *text, bool is_upper);

static bool read_range(const char *text, ReadBound *read, int *least, int *most)
{
    const char *dash = strchr(text, '-');
    g_autofree char *lower = g_strndup(text, strcspn(text, "-"));
    const char *upper = dash ? dash + 1 : lower;
    *least = *lower ? read(lower, false) : *least;
    *most = *upper ? read(upper, true) : *most;
    return (*lower || *upper) && *least >= 0 && *least <= *most;
}

static int read_rating(const char *text, bool is_upper)
{
    for (Level level = LEVEL_EASY; level <= LEVEL_EXTREME; level++) {
        if (g_ascii_strcasecmp(text, level_name(level)) != 0 &&
            !g_str_equal(text, _(level_name(level))))
            continue;
        if (is_upper)
            return level_top_rating(level);
        return level == LEVEL_EASY ? 0 : level_top_rating(level - 1) + 1;
    }
    g_auto(GStrv) number = match_whole("^[0-9]{1,2}(?:\\.[0-9]0*)?$", text);
    return number ? (int)(g_ascii_strtod(text, NULL) * 100 + 5) / 10 : -1;
}

static bool parse_ratings(const char *text, Options *options)
{
    return read_range(text, read_rating, &options->min_rating, &options->max_rating) ||
           refuse_usage(_("--rating needs a range from low to high, such as 2.6-4.0 or "
                          "easy-expert, not '%s'"),
                        text);
}

static int read_givens(const char *text, G_GNUC_UNUSED bool is_upper)
{
    guint64 count = 0;
    return g_ascii_string_to_unsigned(text, 10, 0, MAX_CELLS, &count, NULL) ? (int)count : -1;
}

static bool parse_givens(const char *text, Options *options)
{
    return read_range(text, read_givens, &options->min_givens, &options->max_givens) ||
           refuse_usage(_("--givens needs a range from low to high, such as 24-30, not '%s'"),
                        text);
}

// The choices are in the order of the bits.
static bool parse_variants(const char *text, unsigned *variants)
{
    g_auto(GStrv) names = g_strsplit(*text ? text : ",", ",", -1);
    for (char **name = names; *name; name++) {
        int choice = find_choice(OPTION_VARIANT, g_strstrip(*name));
        if (choice < 0)
            return refuse_choice(OPTION_VARIANT, *name);
        *variants |= bit(choice);
    }
    return true;
}

static int row_of_letter(char letter)
{
    const Notation lettered = {.coordinates = COORDINATES_LETTER};
    const Geometry *largest = geometry_for_size(MAX_SIZE);
    for (int row = 0; row < MAX_SIZE; row++) {
        if (house_label(&lettered, largest, row).text[0] == g_ascii_toupper(letter))
            return row;
    }
    return -1;
}

// The digit is kept as typed, since the user's own symbols may be full-width.
static const char *digit_asked(const char *text)
{
    const char *sign = strchr(text, '=');
    sign = sign ? sign : strstr(text, "＝");
    return sign ? g_utf8_next_char(sign) : NULL;
}

static bool parse_question(const char *text, WhyOption *question)
{
    g_autofree char *plain = plain_form(text);
    g_auto(GStrv) parts = match_whole("^(?:r([0-9]{1,2})c|([a-z]))([0-9]{1,2})(?:=.+)?$", plain);
    if (parts) {
        question->row = *parts[1] ? number_in(parts[1]) - 1 : row_of_letter(*parts[2]);
        question->column = number_in(parts[3]) - 1;
        question->digit = digit_asked(text);
    }
    return (parts && question->row >= 0 && question->column >= 0) ||
           refuse_usage(_("--why needs a cell or a candidate, such as r4c5 or r4c5=7, not '%s'"),
                        text);
}

static bool parse_symbols(const char *text, Symbols *symbols)
{
    const char *refusal = symbols_parse(text, symbols);
    return !refusal || refuse_usage("--symbols: %s", refusal);
}

bool parse_value(Options *options, OptionId id, const char *text)
{
    g_autofree char *plain = plain_form(text);
    if (option_table[id].kind == VALUE_CHOICE) {
        options->choice[id] = find_choice(id, plain);
        return options->choice[id] >= 0 || refuse_choice(id, plain);
    }
    switch (id) {
    case OPTION_TECHNIQUE:
        return parse_techniques(id, text, &options->walk.focus);
    case OPTION_ALLOW:
        return parse_techniques(id, text, &options->walk.allowed);
    case OPTION_WHY:
        return parse_question(text, &options->why);
    case OPTION_RATING:
        return parse_ratings(plain, options);
    case OPTION_BOX:
        return parse_box(plain, options);
    case OPTION_SYMBOLS:
        return parse_symbols(text, &options->notation.symbols);
    case OPTION_SEED:
        return parse_number(id, plain, 0, G_MAXUINT64, &options->seed);
    case OPTION_STEP:
        return g_str_equal(plain, "0") || (options->step = parse_count(id, plain, G_MAXINT)) > 0;
    case OPTION_PICK:
        return (options->pick = parse_count(id, plain, G_MAXINT)) > 0;
    case OPTION_PER_PAGE:
        return (options->per_page = parse_count(id, plain, MOST_PER_PAGE)) > 0;
    case OPTION_GIVENS:
        return parse_givens(plain, options);
    case OPTION_VARIANT:
        return parse_variants(plain, &options->variants);
    case OPTION_PUZZLE:
        return (options->puzzle = parse_count(id, plain, G_MAXINT)) > 0;
    case OPTION_GENERATE:
        return (options->generate_count = parse_count(id, plain, MOST_GENERATED)) > 0;
    case OPTION_JOBS:
        return (options->jobs = parse_count(id, plain, MOST_JOBS)) > 0;
    default:
        return *text || refuse_usage(_("--%s needs a value: %s"), option_table[id].name,
                                     option_table[id].value);
    }
}
