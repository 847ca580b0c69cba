#include "cli/options/parse.h"

#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "cli/options/values.h"
#include "cli/report.h"

#include <sched.h>
#include <string.h>
#include <unistd.h>

static const char *mode_option(Mode mode)
{
    int id = 0;
    while (option_table[id].chooses != mode)
        id++;
    return option_table[id].name;
}

static bool refuse_in_mode(const OptionInfo *info, Mode mode)
{
    if (mode != MODE_WALK)
        return refuse_usage(_("--%s does not go with --%s"), info->name, mode_option(mode));
    Mode needed = has_bit(info->modes, MODE_GENERATE) ? MODE_GENERATE : lowest_bit(info->modes);
    return refuse_usage(_("--%s needs --%s"), info->name, mode_option(needed));
}

static bool choose_mode(Options *options)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        const OptionInfo *info = &option_table[id];
        if (!options->has[id] || info->chooses == MODE_WALK)
            continue;
        if (options->mode != MODE_WALK)
            return refuse_in_mode(info, options->mode);
        options->mode = info->chooses;
    }
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options->has[id] && !has_bit(option_table[id].modes, options->mode) &&
            !option_table[id].is_preference)
            return refuse_in_mode(&option_table[id], options->mode);
    }
    if (options->operand && !mode_reads_puzzles(options->mode))
        return refuse_usage(_("--%s reads no puzzle, so '%s' is one argument too many"),
                            mode_option(options->mode), options->operand);
    if (options->has[OPTION_SHORT] && options->has[OPTION_BY_RATING])
        return refuse_usage(_("--%s does not go with --%s"), "short", "by-rating");
    if (options->jigsaw_size && !(options->variants & VARIANT_JIGSAW))
        return refuse_usage(
            _("--box with a side of 1 gives the size of a jigsaw, and needs --variant jigsaw"));
    if (options->operand && options->example)
        return refuse_usage(_("give either --example or a puzzle, not both"));
    return true;
}

static bool is_terminal(const Options *options)
{
    const char *term = g_getenv("TERM");
    return !options->output && isatty(STDOUT_FILENO) && term && *term && strcmp(term, "dumb") != 0;
}

static const char *output_ending(const Options *options)
{
    return options->output ? strrchr(options->output, '.') : NULL;
}

// Text under such a name would only look like a damaged file.
static bool names_foreign_format(const char *ending)
{
    return ending &&
           g_regex_match_simple("^\\.(jpe?g|gif|webp|bmp|tiff?|e?ps|docx?|odt|xlsx?|ods|rtf|epub)$",
                                ending, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

static Format default_format(const Options *options)
{
    static const struct {
        const char *ending;
        Format format;
    } named[] = {{".json", FORMAT_JSON}, {".csv", FORMAT_CSV},     {".html", FORMAT_HTML},
                 {".htm", FORMAT_HTML},  {".md", FORMAT_MARKDOWN}, {".markdown", FORMAT_MARKDOWN},
                 {".svg", FORMAT_SVG},   {".png", FORMAT_PNG},     {".pdf", FORMAT_PDF}};
    const char *ending = output_ending(options);
    for (size_t i = 0; ending && i < G_N_ELEMENTS(named); i++) {
        if (g_ascii_strcasecmp(ending, named[i].ending) == 0)
            return named[i].format;
    }
    if (options->mode == MODE_WORKSHEET)
        return FORMAT_PDF;
    bool wants_screen = is_terminal(options) && !options->has[OPTION_NO_GRIDS];
    return wants_screen && mode_has_format(options->mode, FORMAT_SCREEN) ? FORMAT_SCREEN
                                                                         : FORMAT_TEXT;
}

// `foreign` names a format that is none of ours; else NULL.
static bool refuse_format(const Options *options, const char *foreign)
{
    g_auto(GStrv) names = g_strsplit(option_table[OPTION_FORMAT].choices, " ", -1);
    g_autoptr(GString) offered = g_string_new(NULL);
    for (Format format = FORMAT_TEXT; format < FORMAT_SCREEN; format++) {
        if (mode_has_format(options->mode, format))
            g_string_append_printf(offered, " %s", names[format]);
    }
    if (!offered->len)
        return refuse_usage(_("--%s works only on a terminal, without --format or --output"),
                            mode_option(options->mode));
    return refuse_usage(_("this cannot be written as %s; choose from: %s"),
                        foreign ? foreign : names[options->format], offered->str + 1);
}

static bool choose_output(Options *options)
{
    if (g_strcmp0(options->output, "-") == 0)
        options->output = NULL;
    if (!options->has[OPTION_FORMAT] && names_foreign_format(output_ending(options)))
        return refuse_format(options, output_ending(options) + 1);
    if (!options->has[OPTION_FORMAT])
        options->format = default_format(options);
    const char *no_color = g_getenv("NO_COLOR");
    const When color = options->choice[OPTION_COLOR];
    options->use_color = color == WHEN_AUTO ? is_terminal(options) && !(no_color && *no_color)
                                            : color == WHEN_ALWAYS;
    if (!mode_has_format(options->mode, options->format))
        return refuse_format(options, NULL);
    if ((options->format == FORMAT_PNG || options->format == FORMAT_PDF) && !options->output &&
        isatty(STDOUT_FILENO))
        return refuse_usage(_("a terminal cannot show this format; name a file with --output"));
    return true;
}

static bool check_effect(const Options *options, const OptionInfo *info)
{
    const bool suits_format = !info->formats || has_bit(info->formats, options->format);
    if (suits_format && has_bit(info->modes, options->mode))
        return true;
    if (info->is_preference) {
        report_at(PROGRAM_NAME, 0, _("--%s has no effect here"), info->name);
        return true;
    }
    g_auto(GStrv) names = g_strsplit(option_table[OPTION_FORMAT].choices, " ", -1);
    g_autoptr(GString) needed = g_string_new("format");
    FOR_EACH_BIT (format, info->formats & ~bit(FORMAT_SCREEN))
        g_string_append_printf(needed, "%c%s", strchr(needed->str, ' ') ? '|' : ' ', names[format]);
    return refuse_usage(_("--%s needs --%s"), info->name, needed->str);
}

static bool check_effects(const Options *options)
{
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (options->has[id] && !check_effect(options, &option_table[id]))
            return false;
    }
    return true;
}

static bool choose_techniques(Options *options)
{
    WalkOptions *walk = &options->walk;
    walk->verify = options->has[OPTION_VERIFY];
    if (options->has[OPTION_SHORT] || options->has[OPTION_BY_RATING])
        walk->style = options->has[OPTION_SHORT] ? STYLE_SHORT : STYLE_BY_RATING;
    if (options->mode == MODE_ALL && !options->has[OPTION_ALLOW])
        walk->allowed = all_techniques();
    walk->allowed = with_singles(walk->allowed);
    if (!options->has[OPTION_NO_UNIQUENESS])
        return true;
    const TechniqueSet unique = family_techniques(FAMILY_UNIQUENESS);
    walk->allowed = techniques_minus(walk->allowed, unique);
    walk->focus = techniques_minus(walk->focus, unique);
    return techniques_any(walk->focus) || !options->has[OPTION_TECHNIQUE] ||
           refuse_usage(_("--no-uniqueness rules out everything that --technique names"));
}

static bool choose_candidates(Options *options)
{
    Notation *notation = &options->notation;
    const int choice =
        options->candidates ? find_choice(OPTION_CANDIDATES, options->candidates) : 0;
    const int digit =
        choice < 0 ? digit_named(options->candidates, &notation->symbols, notation->symbols.count)
                   : NO_DIGIT;
    notation->chooses_candidates = choice != 0;
    if (digit != NO_DIGIT)
        notation->candidates = (DigitSet)bit(digit);
    else if (choice == find_choice(OPTION_CANDIDATES, "all"))
        notation->candidates = UINT16_MAX;
    return choice >= 0 || digit != NO_DIGIT ||
           refuse_usage(_("--candidates needs auto, all, none or a digit, not '%s'"),
                        options->candidates);
}

// Only the cores that this process may run on.
static int usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores)
                                                           : (int)g_get_num_processors();
}

bool options_parse(Options *options, const Arguments *arguments)
{
    char *const *values = arguments->values;
    *options = (Options){
        .operand = arguments->operand,
        .example = values[OPTION_EXAMPLE],
        .encoding = values[OPTION_ENCODING],
        .output = values[OPTION_OUTPUT],
        .pattern = values[OPTION_PATTERN],
        .title = values[OPTION_TITLE],
        .key = values[OPTION_KEY],
        .candidates = values[OPTION_CANDIDATES],
        .topic = values[OPTION_LEARN] ? values[OPTION_LEARN] : values[OPTION_PRACTICE],
        .notation = default_notation(),
        .walk = {.allowed = default_techniques()},
        .max_rating = NO_CEILING,
        .max_givens = MAX_CELLS,
        .jobs = usable_cores(),
    };
    memcpy(options->has, arguments->has, sizeof options->has);
    if (options->has[OPTION_HELP] || options->has[OPTION_VERSION]) {
        *options = (Options){.mode = options->has[OPTION_HELP] ? MODE_HELP : MODE_VERSION};
        return true;
    }
    if (!arguments_check(arguments))
        return false;
    for (int id = 0; id < OPTION_COUNT; id++) {
        if (values[id] && !parse_value(options, id, values[id]))
            return false;
    }
    options->format = options->choice[OPTION_FORMAT];
    options->notation.coordinates = options->choice[OPTION_COORDINATES];
    return choose_mode(options) && choose_techniques(options) && choose_candidates(options) &&
           choose_output(options) && check_effects(options);
}
