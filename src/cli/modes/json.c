// A walkthrough, --why or --all as JSON.
#include "render/json.h"
#include "cli/modes/modes.h"
#include "cli/modes/request.h"

Ending write_record(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver,
                    GString *line)
{
    g_autoptr(Walk) walk = requested_walk(options, entry);
    if (!walk)
        return ENDING_NOT_YET;
    Notation notation = entry_notation(entry, options);
    if (options->mode == MODE_ALL) {
        g_autoptr(StepList) steps = requested_steps(options, walk);
        json_write_available(line, walk, steps, &notation);
    } else {
        walk_finish(walk, NULL);
        json_write_walk(line, walk, options->step - 1, &notation);
    }
    return ending_to_report(walk);
}
