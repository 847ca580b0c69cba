// Steps that are kept: each is a copy that owns its net.
#ifndef NUMPRE_STEP_STEP_LIST_H
#define NUMPRE_STEP_STEP_LIST_H

#include "step/step.h"

#include <glib.h>

// A step's address holds until it leaves the list, however the list grows.
typedef GPtrArray StepList;

StepList *step_list_new(void);
void step_list_free(StepList *list);
Step *step_list_add(StepList *list, const Step *step);
void step_list_truncate(StepList *list, int length);

static inline int step_list_length(const StepList *list)
{
    return (int)list->len;
}

static inline const Step *step_list_at(const StepList *list, int index)
{
    return list->pdata[index];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(StepList, step_list_free)

#endif
