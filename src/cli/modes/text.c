// A walkthrough, --why or --all as text.
#include "cli/modes/modes.h"
#include "cli/modes/request.h"
#include "cli/run/screen.h"

Ending write_text(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver, GString *out)
{
    g_autoptr(Walk) walk = requested_walk(options, entry);
    if (!walk)
        return ENDING_NOT_YET;
    TextOptions how = text_options(options);
    how.look.notation = entry_notation(entry, options);
    head_later_puzzle(out, entry, options, &how);
    if (options->mode == MODE_ALL) {
        g_autoptr(StepList) steps = requested_steps(options, walk);
        text_available(out, walk, steps, &how);
    } else if (options->has[OPTION_STEP] && !options->step) {
        text_start(out, walk, &how);
    } else if (options->step && options->step <= walk_length(walk)) {
        text_step(out, walk, options->step - 1, &how);
    } else {
        walk_finish(walk, NULL);
        text_walk(out, walk, &how);
    }
    g_string_truncate(out, out->len - 1); // the batch ends the last line
    return ending_to_report(walk);
}
