#include "format/scan/scan.h"

bool scan_drop(Scan *scan, const Line *last)
{
    lines_drop(scan->layer.lines, last);
    return scan->has_text = true;
}

bool scan_add(Scan *scan, Draft *draft, const Line *last)
{
    const Passed *passed = &scan->passed;
    scan->has_loose_rules |= draft->is_rules && scan->last_found != scan->record;
    draft->record = scan->last_found = scan->record;
    draft->is_state = passed->announces_state || (passed->is_framed && !draft_is_full(draft));
    if (draft->size && !draft->fault)
        scan->cells_above = draft->is_grid ? 0 : draft->size * draft->size;
    draft_name(draft, passed->title);
    merge_or_append(&scan->drafts, draft, passed->distance);
    scan->passed = (Passed){0};
    return scan_drop(scan, last);
}

bool scan_is_too_deep(Scan *scan, long line, int depth, int limit)
{
    if (depth > limit)
        draft_fault(scan->failure, line, _("this is nested deeper than the limit of %d levels"),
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

bool scan_within(Scan *scan, Lines *lines, bool is_field)
{
    const Layer outer = scan->layer;
    scan->layer = (Layer){lines, outer.depth + 1, .is_field = is_field};
    scan->cells_above = 0;
    while (lines->first &&
           !scan_is_too_deep(scan, lines->first->number, scan->layer.depth, READ_LAYER_LIMIT) &&
           scan->step(scan)) {
    }
    scan_resume_with(scan, NULL, NULL, NULL);
    scan->layer = outer;
    scan->cells_above = 0;
    lines_drop(lines, lines->last);
    return true;
}

void scan_field(Scan *scan, long line, const char *text)
{
    Lines lines = {.failure = scan->failure};
    lines_add(&lines, line, text);
    scan_within(scan, &lines, true);
}
