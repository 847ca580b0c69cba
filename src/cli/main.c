#include "base/gettext.h"
#include "cli/language.h"
#include "cli/modes/modes.h"
#include "cli/options/parse.h"
#include "cli/run/output.h"
#include "cli/run/picture.h"

#include <signal.h>

static ExitStatus run(const Options *options)
{
    g_autoptr(Input) input = NULL;
    // Practice has puzzles of its own, so it reads only what it is handed by name.
    const bool reads = options->mode == MODE_PRACTICE ? options->operand || options->example
                                                      : mode_reads_puzzles(options->mode);
    if (reads && input_is_given(options)) {
        input = input_open(options);
        if (!input)
            return STATUS_TROUBLE;
    } else if (reads && options->format != FORMAT_SCREEN) {
        refuse_usage(_("give a file, a puzzle, '-' for standard input, or --example locked"));
        return STATUS_TROUBLE;
    }
    if (!can_draw(options) || !output_open(options, input))
        return STATUS_TROUBLE;
    return output_close(options, run_mode(options, input));
}

int main(int argc, char **argv)
{
    // A file that reaches the size limit is then reported like a full disk.
    signal(SIGXFSZ, SIG_IGN);
    g_auto(Arguments) arguments;
    arguments_scan(&arguments, argc, argv);
    language_start(arguments.values[OPTION_LANG]);
    Options options;
    return options_parse(&options, &arguments) ? (int)run(&options) : STATUS_TROUBLE;
}
