#include "tui/typing/regions.h"

#include "board/patches.h"
#include "tui/frame/dialog.h"
#include "words/teller.h"

#include <stdlib.h>
#include <string.h>

enum {
    NUMBER = REQUEST_OWN,
    REPEAT,
    ACCEPT,
    RUB_OUT,
    CLEAR,
    // In the order of REQUEST_LEFT to REQUEST_DOWN.
    SPREAD_LEFT,
    SPREAD_RIGHT,
    SPREAD_UP,
    SPREAD_DOWN,
};

static const Binding keys[] = {
    {NUMBER, "digit", N_("region"), N_("Put the cell in the region with this number, and move on")},
    {REPEAT, "space", N_("same again"), N_("Put the cell in the last region used, and move on")},
    {ACCEPT, "enter", N_("done"), N_("Use these regions")},
    {RUB_OUT, "backspace", NULL, N_("Move back, and empty that cell")},
    CURSOR_KEYS,
    {SPREAD_LEFT, "shift-left H", NULL, N_("Spread this cell's region to the left")},
    {SPREAD_RIGHT, "shift-right L", NULL, N_("Spread this cell's region to the right")},
    {SPREAD_UP, "shift-up K", NULL, N_("Spread this cell's region up")},
    {SPREAD_DOWN, "shift-down J", NULL, N_("Spread this cell's region down")},
    {CLEAR, "^U", N_("clear"), N_("Empty the whole grid")},
    {REQUEST_LEAVE, "q esc", N_("close"), N_("Leave this screen")},
    {0},
};

typedef struct {
    Puzzle map; // a cell's digit is its region
    int cursor, brush;
} Painting;

static CellSet cells_labelled(const Puzzle *map, int label)
{
    CellSet cells = {0};
    for (int cell = 0; cell < map->geometry->cell_count; cell++) {
        if (map->values[cell] == label)
            cells_add(&cells, cell);
    }
    return cells;
}

// The cell that a cursor's request leads to, or NO_CELL at the edge.
static int neighbor(const Geometry *geometry, int cell, int request)
{
    int next = cursor_after(geometry, cell, request);
    int distance = abs(next - cell);
    return distance == 1 || distance == geometry->size ? next : NO_CELL;
}

static CellSet split_off(const Puzzle *map)
{
    uint8_t labels[MAX_CELLS] = {0};
    for (int cell = 0; cell < map->geometry->cell_count; cell++)
        labels[cell] = (uint8_t)map->values[cell];
    return split_off_patches(labels, map->geometry->size);
}

// Returns false if it has no fault, or none that painting more cells could not mend.
static bool tell_region_fault(Teller *teller, const Puzzle *map, int label, bool is_full)
{
    CellSet cells = cells_labelled(map, label);
    int count = cells_count(cells);
    bool is_split = count == map->geometry->size && cells_meet(cells, split_off(map));
    if (!is_split && count <= map->geometry->size && (count == map->geometry->size || !is_full))
        return false;
    name_number(teller, "region", label + 1);
    name_number(teller, "count", count);
    name_number(teller, "size", map->geometry->size);
    say(teller, is_split ? _("Region {region} is in pieces; its cells must be joined side to side.")
                         : _("Region {region} needs {size} cells, but has {count}."));
    show_digit(teller, cells, label, ROLE_MISTAKE);
    return true;
}

static Explanation *describe(const Puzzle *map, bool *is_sound)
{
    Position position;
    position_start(&position, map);
    Notation notation = default_notation();
    Teller teller = teller_begin(_("Paint the regions"), &position, &notation);
    begin_beat(&teller);
    say(&teller, _("Type each cell's region as a number, row by row. Shift with an arrow spreads a "
                   "region, and a click paints with the last one used."));
    begin_beat(&teller);
    bool is_full = !cells_any(cells_labelled(map, NO_DIGIT));
    *is_sound = is_full;
    for (int label = 0; label < map->geometry->size; label++)
        *is_sound &= !tell_region_fault(&teller, map, label, is_full);
    if (*is_sound)
        say(&teller, _("The regions are complete. Press Enter to go on."));
    return teller.explanation;
}

static void paint(Painting *painting, int cell, int label)
{
    painting->cursor = cell;
    painting->brush = label;
    puzzle_give(&painting->map, cell, label);
}

// A label for each cell: any letters or digits, however they are set out.
static bool paste_map(Puzzle *map, const char *text)
{
    Puzzle pasted = *map;
    g_autoptr(GString) labels = g_string_new(NULL);
    int cell = 0;
    for (const char *at = text; *at; at++) {
        if (!g_ascii_isalnum(*at))
            continue;
        if (!strchr(labels->str, *at))
            g_string_append_c(labels, *at);
        if (cell == map->geometry->cell_count || (int)labels->len > map->geometry->size)
            return false;
        puzzle_give(&pasted, cell++, (int)(strchr(labels->str, *at) - labels->str));
    }
    if (cell == map->geometry->cell_count)
        *map = pasted;
    return cell == map->geometry->cell_count;
}

static void carry_out(Tui *tui, Painting *painting, Event event)
{
    Puzzle *map = &painting->map;
    int request = event.request;
    int cursor = painting->cursor;
    bool spreads = request >= SPREAD_LEFT;
    int beside =
        neighbor(map->geometry, cursor, spreads ? request - SPREAD_LEFT + REQUEST_LEFT : request);
    if (request == NUMBER || request == REPEAT) {
        paint(painting, cursor, request == NUMBER ? event.digit : painting->brush);
        painting->cursor = MIN(cursor + 1, map->geometry->cell_count - 1);
    } else if (request == RUB_OUT) {
        painting->cursor = MAX(cursor - 1, 0);
        map->values[painting->cursor] = NO_DIGIT;
    } else if (spreads && beside != NO_CELL && map->values[cursor] != NO_DIGIT) {
        paint(painting, beside, map->values[cursor]);
    } else if (beside != NO_CELL) {
        painting->cursor = beside;
    } else if (event.cell != NO_CELL) {
        paint(painting, event.cell, painting->brush);
    } else if (request == CLEAR && dialog_confirm(tui, _("Empty the grid?"))) {
        puzzle_clear(map, map->geometry);
        painting->cursor = 0;
    } else if (request == REQUEST_PASTE && !paste_map(map, event.text)) {
        tui_notify(tui,
                   _("The paste is no map of this grid, which needs one label for each cell."));
    }
}

// A map in the making is drawn on a jigsaw whose regions are its rows.
static const Geometry *jigsaw_of(int size, unsigned variants, const int16_t *labels)
{
    Rules rules = {.size = size, .variants = VARIANT_JIGSAW | (variants & VARIANT_DIAGONAL)};
    for (int cell = 0; cell < size * size; cell++)
        rules.regions[cell] = (uint8_t)(labels ? labels[cell] : cell / size);
    return geometry_for_rules(&rules);
}

static bool run(Tui *tui, Painting *painting)
{
    const Puzzle at_first = painting->map;
    const int16_t *labels = painting->map.values;
    g_autofree Scene *scene = g_new(Scene, 1);
    Page page = {.keys = keys, .beat = WHOLE_FIGURE};
    for (;;) {
        bool is_sound = false;
        g_autoptr(Explanation) words = describe(&painting->map, &is_sound);
        explanation_scene(words, WHOLE_FIGURE, scene);
        memset(scene->position.candidates, 0, sizeof scene->position.candidates);
        page.explanation = words;
        page.figure =
            (Figure){.scene = scene, .cursor = cells_of(painting->cursor), .regions = labels};
        Event event = page_ask(tui, &page);
        if (event.request == ACCEPT && is_sound)
            return true;
        if (event.request == REQUEST_LEAVE &&
            (tui_is_ending(tui) || memcmp(labels, at_first.values, sizeof at_first.values) == 0 ||
             dialog_confirm(tui, _("Leave, and lose what you have typed?"))))
            return false;
        carry_out(tui, painting, event);
    }
}

const Geometry *paint_regions(Tui *tui, const Geometry *current, int size, unsigned variants)
{
    Painting painting = {0};
    puzzle_clear(&painting.map, jigsaw_of(size, 0, NULL));
    for (int cell = 0; is_jigsaw(current) && current->size == size && cell < size * size; cell++)
        puzzle_give(&painting.map, cell, current->rules.regions[cell]);
    Symbols symbols = tui->look.notation.symbols;
    tui->look.notation.symbols = symbols_of_kind(SYMBOLS_DEFAULT);
    bool is_done = run(tui, &painting);
    tui->look.notation.symbols = symbols;
    geometry_release(painting.map.geometry);
    return is_done ? jigsaw_of(size, variants, painting.map.values) : NULL;
}
