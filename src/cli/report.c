#include "cli/report.h"

#include "base/gettext.h"
#include "base/safe_text.h"
#include "cli/run/progress_bar.h"

#include <stdio.h>

G_GNUC_PRINTF(3, 0)
static void report(const char *source, long line, const char *format, va_list arguments)
{
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    g_autofree char *whole = line ? g_strdup_printf("%s:%ld: %s", source, line, message)
                                  : g_strdup_printf("%s: %s", source, message);
    // Where both streams go to one place, a message follows the results before it.
    fflush(stdout);
    g_autofree char *safe = safe_text(whole);
    print_above_progress(safe);
}

void report_at(const char *source, long line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(source, line, format, arguments);
    va_end(arguments);
}

ExitStatus report_trouble(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(PROGRAM_NAME, 0, format, arguments);
    va_end(arguments);
    return STATUS_TROUBLE;
}

bool refuse_usage(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report(PROGRAM_NAME, 0, format, arguments);
    va_end(arguments);
    fprintf(stderr, "%s\n", _("Run 'numpre-explain --help' for the options, with examples."));
    return false;
}

bool is_no_problem(char *problem)
{
    g_autofree char *owned = problem;
    if (owned)
        report_trouble("%s", owned);
    return !owned;
}

static const char *fault_of(Ending ending)
{
    switch (ending) {
    case ENDING_SEVERAL:
        return _("the puzzle has more than one solution; a given is probably missing");
    case ENDING_NO_SOLUTION:
        return _("the puzzle has no solution; compare it with its source");
    case ENDING_MISTAKES:
        return _("the position has a wrong entry or erasure; the walkthrough shows where");
    case ENDING_UNDECIDED:
        return _("the grid is too open to count its solutions; add the givens that are missing");
    case ENDING_UNPROVED:
        return _("a step failed its proof; please report this bug, with the puzzle");
    default:
        return NULL;
    }
}

Ending ending_to_report(const Walk *walk)
{
    bool is_sound_so_far = walk->ending == ENDING_NOT_YET || walk->ending == ENDING_ANSWERED;
    return is_sound_so_far && walk->diagnosis.solutions == SOLUTIONS_SEVERAL ? ENDING_SEVERAL
                                                                             : walk->ending;
}

ExitStatus status_of_ending(Ending ending)
{
    return fault_of(ending) ? STATUS_FAULTY_PUZZLE : STATUS_DONE;
}

ExitStatus report_ending(const char *source, long line, Ending ending)
{
    const char *fault = fault_of(ending);
    if (fault)
        report_at(source, line, "%s", fault);
    return status_of_ending(ending);
}
