// The rules that an input declares, and the geometry that they give.
#include "board/patches.h"
#include "format/scan/draft.h"
#include "format/scan/regex.h"

void declare_rule(Draft *draft, const char *name)
{
    static const struct {
        const char *stem;
        unsigned variant;
    } known[] = {{"diagonal", VARIANT_DIAGONAL}, {"x", VARIANT_DIAGONAL},
                 {"windoku", VARIANT_WINDOKU},   {"hyper", VARIANT_WINDOKU},
                 {"jigsaw", VARIANT_JIGSAW},     {"irregular", VARIANT_JIGSAW},
                 {"squiggly", VARIANT_JIGSAW}};
    const bool is_bare = !strcasestr(name, "sudoku") && !strpbrk(name, "-_ ");
    g_autofree char *stem = is_bare ? g_strdup(name) : replace_all("(?i)sudoku|[-_ ]", name, "");
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (g_ascii_strcasecmp(stem, known[i].stem) == 0) {
            draft->variants |= known[i].variant;
            return;
        }
    }
    if (!matches("(?i)^(classic|standard|plain|normal|regular|none|\\d+x\\d+|)$", stem))
        draft_fault(draft, draft->line,
                    _("this is a variant with the rule \"%.40s\"; only classic, diagonal, jigsaw "
                      "and windoku puzzles can be played"),
                    name);
}

const char *declare_word(Draft *draft, const char *word)
{
    const char *at = word + strcspn(word, "= \t");
    if (*at++ != '=')
        return NULL;
    at += *at == '"';
    g_autofree char *value = g_strndup(at, strcspn(at, " \t\"&;#|=)]"));
    if (strncasecmp(word, "variant=", 8) == 0) {
        g_auto(GStrv) names = g_strsplit_set(value, ",+", -1);
        for (char **name = names; *name && !g_ascii_isdigit(**name); name++)
            declare_rule(draft, *name);
    } else if (strncasecmp(word, "regions=", 8) == 0 || g_str_has_prefix(word, "jigmap=")) {
        g_free(draft->map);
        draft->map = g_strndup(value, strcspn(value, ","));
        draft->variants |= VARIANT_JIGSAW;
    } else if (strncasecmp(word, "box=", 4) == 0 && matches("^[1-9]x[1-9]", value)) {
        draft->box_rows = value[0] - '0';
        draft->box_columns = value[2] - '0';
    } else {
        return NULL;
    }
    return at + strlen(value);
}

void declare_region(Draft *draft, int cell, long long region)
{
    draft->map = draft->map ? draft->map : g_strnfill(draft->size * (gsize)draft->size, '?');
    draft->map[cell] = region >= 0 && region <= MAX_SIZE ? "0123456789ABCDEFG"[region] : '?';
}

void take_rules(Draft *draft, const Draft *rules)
{
    draft->variants |= rules->variants;
    if (!draft->box_rows) {
        draft->box_rows = rules->box_rows;
        draft->box_columns = rules->box_columns;
    }
    if (!draft->map) {
        draft->map = g_strdup(rules->map);
        draft->map_line = rules->map_line;
    }
    if (rules->fault && rules->is_rules) { // other rules explain why the cells made no sense
        g_clear_pointer(&draft->fault, g_free);
        draft_fault(draft, rules->line, "%s", rules->fault);
    }
    draft_name(draft, rules->puzzle.title);
}

// A wrong count is told first, since the slip that causes it often splits a region too.
static void number_regions(Draft *draft, uint8_t regions[MAX_CELLS])
{
    const uint8_t *map = (const uint8_t *)draft->map;
    const int size = draft->size, length = (int)strlen(draft->map);
    if (length != size * size) {
        draft_fault(draft, draft->map_line, _("the region map has %d cells, but its puzzle has %d"),
                    length, size * size);
        return;
    }
    uint16_t counts[256] = {0};
    uint8_t numbers[256] = {0};
    for (int cell = 0, count = 0; cell < length; cell++) {
        numbers[map[cell]] = counts[map[cell]]++ ? numbers[map[cell]] : (uint8_t)count++;
        regions[cell] = numbers[map[cell]];
    }
    for (int cell = 0; cell < length; cell++) {
        const int count = counts[map[cell]];
        if (count != size)
            draft_fault(draft, draft->map_line,
                        PLURAL("region %c of the map, at r%dc%d, has %d cell, not %d",
                               "region %c of the map, at r%dc%d, has %d cells, not %d", count),
                        map[cell], cell / size + 1, cell % size + 1, count, size);
    }
    int split = length; // the first cell of the first region that is in pieces
    FOR_EACH_CELL (cell, split_off_patches(map, size))
        split = MIN(split, (int)(strchr(draft->map, map[cell]) - draft->map));
    if (split < length)
        draft_fault(draft, draft->map_line,
                    _("region %c of the map, at r%dc%d, is in pieces; its cells must be joined "
                      "side to side"),
                    map[split], split / size + 1, split % size + 1);
}

// Some programs give a map of ordinary blocks too. NULL for any other.
static const Geometry *blocks_in(const char *map, const uint8_t *regions, int size)
{
    const int columns = (int)strspn(map, (char[]){map[0], '\0'});
    const Geometry *box = size % columns ? NULL : geometry_for_box(size / columns, columns);
    for (int cell = 0; box && cell < size * size; cell++)
        box = regions[cell] == house_index(box, box->house_of[cell][BLOCK]) ? box : NULL;
    return box;
}

static const Geometry *blocks_of(Draft *draft, const Geometry *box)
{
    const int size = draft->size, rows = draft->drawn_box_rows;
    if (draft->box_rows) {
        box = geometry_for_box(draft->box_rows, draft->box_columns);
        if (!box || box->size != size)
            draft_fault(draft, draft->line, _("a %dx%d grid cannot have blocks of %dx%d"), size,
                        size, draft->box_rows, draft->box_columns);
    } else if (box && box->size != size) {
        draft_fault(draft, draft->line,
                    _("this puzzle is %dx%d, but --box %dx%d is for a %dx%d grid; change or leave "
                      "out --box"),
                    size, size, box->rules.box_rows, box->rules.box_columns, box->size, box->size);
    } else if (!box) {
        box = rows ? geometry_for_box(rows, size / rows) : geometry_for_size(size);
        if (!box)
            draft_odd_size(draft, size);
    }
    return box;
}

const Geometry *geometry_of(Draft *draft, const ReadOptions *options)
{
    const unsigned variants = draft->variants | options->variants;
    const Geometry *box = NULL;
    uint8_t regions[MAX_CELLS] = {0};
    if (draft->map)
        number_regions(draft, regions);
    else if (variants & VARIANT_JIGSAW)
        draft_fault(draft, draft->line,
                    _("this jigsaw has no region map; after its cells, write regions= and a label "
                      "for each cell, or put the map below the grid"));
    else
        box = blocks_of(draft, options->box);
    if (draft->fault)
        return NULL;
    if (draft->map && !(variants & VARIANT_JIGSAW))
        box = blocks_in(draft->map, regions, draft->size);
    if (box && !variants)
        return box;
    Rules rules = box ? box->rules : (Rules){.size = draft->size, .variants = VARIANT_JIGSAW};
    rules.variants |= variants;
    if (!box)
        memcpy(rules.regions, regions, sizeof rules.regions);
    const Geometry *geometry = geometry_for_rules(&rules);
    if (!geometry)
        draft_fault(draft, draft->line,
                    variants & VARIANT_WINDOKU ? _("a windoku is a 9x9 grid with the usual blocks")
                                               : _("a jigsaw must be from 4x4 to 9x9"));
    return geometry;
}
