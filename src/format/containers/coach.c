// sudoku.coach: JSON, packed by zlib and written in base 32.
#include "format/containers/containers.h"

#include <zlib.h>

// A digit a cell, in base 36.
static int digit_at(const char *digits, int cell)
{
    const char digit = strnlen(digits, MAX_CELLS) > (size_t)cell ? digits[cell] : '.';
    return digit == '.' ? 0 : digit_among("0123456789abcdefghijklmnopqrstuv", digit);
}

Draft *draft_of_coach(json_t *object, long line)
{
    json_t *size = json_object_get(object, "gridSize"),
           *regions = json_object_get(object, "regions");
    if (!size ||
        (!json_object_get(object, "givenDigits") && !json_object_get(object, "givenConstraints")))
        return NULL;
    Draft *draft = draft_new(line, number_in(size), "sudoku.coach");
    const char *diagonal = NULL;
    for (int i = 0; item_at(object, "givenConstraints", i); i++) {
        const char *type =
            string_in(json_object_get(item_at(object, "givenConstraints", i), "type"));
        if (matches("^diagonal(Positive|Negative)$", type))
            diagonal = diagonal && strcmp(diagonal, type) != 0 ? "diagonal" : type;
        else
            declare_rule(draft, *type ? type : "givenConstraints");
    }
    declare_rule(draft, diagonal ? diagonal : "");
    const char *givens = string_in(json_object_get(object, "givenDigits"));
    g_auto(GStrv) masks =
        g_strsplit(string_in(json_object_get(object, "userCellCandidates")), "-", MAX_CELLS + 1);
    for (int cell = 0, marked = (int)g_strv_length(masks); cell < draft->size * draft->size;
         cell++) {
        draft_set(draft, cell, digit_at(givens, cell),
                  digit_at(string_in(json_object_get(object, "userDigits")), cell),
                  cell < marked ? g_ascii_strtoull(masks[cell], NULL, 10) >> 1 : 0);
        if (json_array_size(regions) || json_string_length(regions))
            declare_region(draft, cell,
                           json_is_string(regions) ? digit_at(string_in(regions), cell)
                                                   : number_in(item_at(object, "regions", cell)));
    }
    return draft_expect(draft, draft->size && size_of_cells(strlen(givens)) == draft->size);
}

static Draft *unpack(const char *code, long line)
{
    const size_t bits = 5 * strlen(code);
    g_autofree Bytef *packed = g_malloc0(bits / 8 + 1);
    for (size_t at = 0; at < bits; at++)
        packed[at / 8] |= (Bytef)(has_bit((unsigned)digit_at(code + at / 5, 0), 4 - (int)(at % 5))
                                  << (7 - at % 8));
    uLongf length = READ_PACKED_LIMIT + 1;
    g_autofree char *json = g_malloc(length);
    if (uncompress((Bytef *)json, &length, packed, bits / 8) != Z_OK && length <= READ_PACKED_LIMIT)
        length = 0;
    return draft_of_code(json, length, line, draft_of_coach, "sudoku.coach");
}

bool read_coach(Scan *scan, const Line *line)
{
    g_auto(GStrv) code = match_groups("SCv\\d+_(?:32_)?([0-9a-v]*)", line->text);
    return code && scan_add(scan, unpack(code[1], line->number), line);
}
