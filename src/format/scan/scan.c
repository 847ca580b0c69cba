#include "format/scan/scan.h"

#include "format/scan/merge.h"

bool scan_drop(Scan *scan, int line_count)
{
    lines_drop(scan->layer.lines, line_count);
    return scan->has_text = true;
}

bool scan_add(Scan *scan, Draft *draft, int line_count)
{
    const Passed *passed = &scan->passed;
    draft->record = scan->last_found = scan->record;
    draft->is_state = passed->announces_state || (passed->is_framed && !draft_is_full(draft));
    scan->has_maps |= draft->is_rules && draft->map;
    draft_name(draft, passed->title);
    merge_or_append(&scan->drafts, draft, passed->distance);
    scan->passed = (Passed){0};
    return scan_drop(scan, line_count);
}

bool scan_is_too_deep(Scan *scan, long line, int depth, int limit)
{
    if (depth > limit)
        give_up(&scan->failure, line, _("this is nested deeper than the limit of %d levels"),
                limit);
    return depth > limit;
}

void scan_resume_with(Scan *scan, FormReader *resume, void *state, GDestroyNotify free_state)
{
    if (scan->layer.resume)
        scan->layer.free_state(scan->layer.state);
    scan->layer.resume = resume;
    scan->layer.state = state;
    scan->layer.free_state = free_state;
}

Lines *scan_new_lines(Scan *scan)
{
    return lines_new("", 0, -1, NULL, &scan->failure);
}

bool scan_within(Scan *scan, Lines *lines, bool is_field)
{
    const Layer outer = scan->layer;
    scan->layer = (Layer){lines, outer.depth + 1, .is_field = is_field};
    scan->cells_above = 0;
    const Line *first = scan->failure.line ? NULL : scan_peek(scan, 0);
    if (first && !scan_is_too_deep(scan, first->number, scan->layer.depth, READ_LAYER_LIMIT)) {
        while (scan->step(scan)) {
        }
    }
    scan_resume_with(scan, NULL, NULL, NULL);
    scan->layer = outer;
    scan->cells_above = 0;
    lines_free(lines);
    return true;
}

void scan_field(Scan *scan, long line, const char *text)
{
    Lines *lines = scan_new_lines(scan);
    lines_add(lines, line, text);
    scan_within(scan, lines, true);
}
