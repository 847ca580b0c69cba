#include "format/containers/containers.h"

// A cell is a number, a character of the charset, or an object with one of those.
static long long value_at(json_t *object, const char *grid, int row, int column)
{
    json_t *cell = json_array_get(item_at(object, grid, row), (size_t)column);
    if (json_is_object(cell))
        cell = json_object_get(cell, json_object_get(cell, "value")   ? "value"
                                     : json_object_get(cell, "given") ? "given"
                                                                      : "cell");
    const char *charset = string_in(json_object_get(object, "charset"));
    const char *symbol = *string_in(cell) ? strstr(charset, string_in(cell)) : NULL;
    if (json_equal(cell, json_object_get(object, "empty")) || json_is_array(cell))
        return 0;
    return symbol ? g_utf8_strlen(charset, symbol - charset) + 1 : number_in(cell);
}

Draft *draft_of_ipuz(json_t *object, long line)
{
    if (!strstr(string_in(item_at(object, "kind", 0)), "ipuz.org/"))
        return NULL;
    Draft *draft = draft_new(line, (int)json_array_size(json_object_get(object, "puzzle")), "ipuz");
    draft_name(draft, string_in(json_object_get(object, "title")));
    for (int i = 0; item_at(object, "kind", i); i++) {
        g_autofree char *name =
            replace_all("^.*/|#.*|wordoku", string_in(item_at(object, "kind", i)), "");
        declare_rule(draft, name);
    }
    declare_rule(draft, item_at(object, "cages", 0) ? "cages" : "");
    const int size = draft->size;
    for (int cell = 0; cell < size * size; cell++) {
        const int row = cell / size, column = cell % size;
        draft_expect(draft, json_array_size(item_at(object, "puzzle", row)) == (size_t)size);
        draft_set(draft, cell, value_at(object, "puzzle", row, column),
                  value_at(object, "saved", row, column), 0);
        // A jigsaw's regions are its first zones, as lists of [column, row] from 1.
        json_t *place = item_at(item_at(object, "zones", row), "cells", column);
        const long long x = number_in(json_array_get(place, 0)),
                        y = number_in(json_array_get(place, 1));
        if (draft->variants & VARIANT_JIGSAW && MIN(x, y) >= 1 && MAX(x, y) <= size)
            declare_region(draft, (int)((y - 1) * size + x - 1), row + 1);
    }
    return draft_expect(draft, size);
}
