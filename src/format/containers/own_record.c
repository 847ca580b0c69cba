// What --format json writes.
#include "format/containers/containers.h"

Draft *draft_of_record(json_t *object, long line)
{
    json_t *givens = json_object_get(object, "givens"), *box = json_object_get(object, "box");
    if (!json_is_array(givens) || !box || !json_object_get(object, "version"))
        return NULL;
    const int size = size_of_cells(json_array_size(givens));
    Draft *draft = draft_new(line, size, "JSON");
    draft_name(draft, string_in(json_object_get(object, "title")));
    draft->box_rows = (int)number_in(json_object_get(box, "rows"));
    draft->box_columns = (int)number_in(json_object_get(box, "columns"));
    for (int i = 0; item_at(object, "variant", i); i++)
        declare_rule(draft, string_in(item_at(object, "variant", i)));
    for (int cell = 0; cell < size * size; cell++) {
        json_t *candidates = item_at(object, "candidates", cell);
        draft_set(draft, cell, number_in(item_at(object, "givens", cell)),
                  number_in(item_at(object, "values", cell)), digits_in(candidates));
        if (candidates && draft->puzzle.values[cell] == NO_DIGIT) // even if none is left
            draft_mark(draft, cell, digits_in(candidates));
        const char region[] = {'b', (char)('1' + cell / size), '\0'};
        const char *place =
            string_in(item_at(json_object_get(object, "houses"), region, cell % size));
        if (draft->variants & VARIANT_JIGSAW && matches("^r[1-9]c[1-9]$", place) &&
            MAX(place[1], place[3]) - '0' <= size)
            declare_region(draft, (place[1] - '1') * size + place[3] - '1', cell / size + 1);
    }
    return draft_expect(draft, size);
}
