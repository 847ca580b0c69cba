#include "support/sketch.h"

static void erase(GString *text, const Geometry *geometry, int cell, int digit)
{
    g_string_append_printf(text, "%d%d%d ", digit + 1, cell_row(geometry, cell) + 1,
                           cell_column(geometry, cell) + 1);
}

static void add_limit(GString *text, const Geometry *geometry, const char *limit)
{
    static const char kinds[] = "rcb";
    int digit = g_ascii_isdigit(*limit) ? *limit++ - '1' : 0;
    int house = house_id(geometry, (HouseKind)(strchr(kinds, limit[0]) - kinds), limit[1] - '1');
    for (int i = 0; i < geometry->size; i++) {
        if (strchr(strchr(limit, '='), '1' + i))
            continue;
        if (limit[2] == 'c')
            erase(text, geometry, geometry->cell_at[house][limit[3] - '1'], i);
        else
            erase(text, geometry, geometry->cell_at[house][i], digit);
    }
}

static char *position_of(const char *sketch)
{
    const Geometry *geometry = geometry_for_box(3, 3);
    g_autofree char *blanks = g_strnfill((gsize)geometry->cell_count, '.');
    GString *text = g_string_new(NULL);
    g_string_printf(text, ":0000:x:%s:", blanks);
    g_auto(GStrv) limits = g_strsplit(sketch, " ", -1);
    for (char **limit = limits; *limit; limit++)
        add_limit(text, geometry, *limit);
    text->str[text->len - 1] = ':';
    return g_string_free(text, FALSE);
}

void assert_sketch_case(const SketchCase *test)
{
    g_autofree char *position = position_of(test->sketch);
    g_autofree char *words = assert_finds(position, test->technique, test->conclusions);
    assert_contains(g_strdelimit(words, "\n", ' '), test->words);
    g_autofree char *near_miss = position_of(test->near_miss);
    assert_finds_none(near_miss, test->technique);
}
