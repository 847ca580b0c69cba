// The JSON objects that have a structure of their own. Each gives NULL for any other object.
#ifndef NUMPRE_FORMAT_CONTAINERS_OBJECTS_H
#define NUMPRE_FORMAT_CONTAINERS_OBJECTS_H

#include "format/containers/containers.h"

#include <jansson.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

typedef Draft *ObjectReader(json_t *object, long line);
ObjectReader draft_of_record, draft_of_ipuz, draft_of_coach, draft_of_fpuzzles;

// A number, or a string that is one. Nothing counts as 0, and anything else as -1.
long long number_in(const json_t *value);
// These give an empty string, or NULL, for what is missing.
const char *string_in(const json_t *value);
json_t *item_at(const json_t *object, const char *key, int index);
// The digits of a list such as [1, 5]. Any that no grid has set a bit past them all.
unsigned digits_in(const json_t *list);
// What a link has unpacked to. It frees the text, which is NULL if the packing was damaged.
Draft *draft_of_unpacked(GString *text, ObjectReader *read, long line, const char *source);

#endif
