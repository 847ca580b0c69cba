#include "step/step_list.h"

#include <string.h>

typedef struct {
    Step step;
    NetLine lines[];
} KeptStep;

StepList *step_list_new(void)
{
    return g_ptr_array_new_with_free_func(g_free);
}

void step_list_free(StepList *list)
{
    if (list)
        g_ptr_array_unref(list);
}

Step *step_list_add(StepList *list, const Step *step)
{
    size_t net_bytes = step_is_net(step) ? sizeof(NetLine) * step->pattern.net.length : 0;
    KeptStep *kept = g_malloc(sizeof *kept + net_bytes);
    step_copy(&kept->step, step);
    if (net_bytes)
        kept->step.pattern.net.lines = memcpy(kept->lines, step->pattern.net.lines, net_bytes);
    g_ptr_array_add(list, kept);
    return &kept->step;
}

void step_list_truncate(StepList *list, int length)
{
    g_ptr_array_set_size(list, length);
}
