#include "tutor/game/record_parts.h"

#include "technique/technique.h"

static const char *const turn_ids[TURN_KINDS] = {"hand", "hint", "proof", "back", "ask"};
static const char *const variant_ids[] = {"diagonal", "windoku", "jigsaw"}; // by their bits

json_t *box_record(const Geometry *geometry)
{
    return is_jigsaw(geometry) ? json_null()
                               : json_pack("{si si}", "rows", geometry->rules.box_rows, "columns",
                                           geometry->rules.box_columns);
}

json_t *variants_record(const Geometry *geometry)
{
    json_t *list = geometry->rules.variants ? json_array() : NULL;
    FOR_EACH_BIT (variant, geometry->rules.variants)
        json_array_append_new(list, json_string(variant_ids[variant]));
    return list;
}

bool read_variants(const json_t *list, Rules *rules)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        unsigned named = 0;
        for (int variant = 0; variant < (int)G_N_ELEMENTS(variant_ids); variant++) {
            if (g_strcmp0(json_string_value(json_array_get(list, i)), variant_ids[variant]) == 0)
                named = bit(variant);
        }
        if (!named)
            return false;
        rules->variants |= named;
    }
    return !list || json_is_array(list);
}

json_t *digits_record(unsigned digits)
{
    json_t *list = json_array();
    FOR_EACH_BIT (digit, digits)
        json_array_append_new(list, json_integer(digit + 1));
    return list;
}

json_t *cell_record(const Geometry *geometry, int cell, CellState state)
{
    json_t *record = json_pack("{sisi}", "row", cell_row(geometry, cell) + 1, "column",
                               cell_column(geometry, cell) + 1);
    if (state.value != NO_DIGIT)
        json_object_set_new(record, "value", json_integer(state.value + 1));
    if (state.written)
        json_object_set_new(record, "written", digits_record(state.written));
    if (state.erased)
        json_object_set_new(record, "erased", digits_record(state.erased));
    return record;
}

int number_up_to(const json_t *number, int most)
{
    json_int_t value = json_is_integer(number) ? json_integer_value(number) : -1;
    return value >= 0 && value <= most ? (int)value : -1;
}

static bool read_digits(const json_t *list, int size, DigitSet *digits)
{
    *digits = 0;
    for (size_t i = 0; i < json_array_size(list); i++) {
        int digit = number_up_to(json_array_get(list, i), size);
        if (digit < 1)
            return false;
        *digits |= bit(digit - 1);
    }
    return !list || json_is_array(list);
}

// NO_CELL unless the record names one.
static int read_cell(const json_t *record, const Geometry *geometry)
{
    int row = number_up_to(json_object_get(record, "row"), geometry->size);
    int column = number_up_to(json_object_get(record, "column"), geometry->size);
    return row < 1 || column < 1 ? NO_CELL : cell_id(geometry, row - 1, column - 1);
}

bool read_cells(const json_t *list, const Puzzle *start, CellState cells[MAX_CELLS])
{
    int size = start->geometry->size;
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *record = json_array_get(list, i);
        const json_t *entry = json_object_get(record, "value");
        int cell = read_cell(record, start->geometry);
        int value = entry ? number_up_to(entry, size) : 0;
        if (cell == NO_CELL || value < 0)
            return false;
        cells[cell].value = (int16_t)(value - 1);
        if (cells_has(start->givens, cell) ||
            !read_digits(json_object_get(record, "written"), size, &cells[cell].written) ||
            !read_digits(json_object_get(record, "erased"), size, &cells[cell].erased))
            return false;
    }
    return json_is_array(list);
}

static void add_color(json_t *list, const Geometry *geometry, int cell, int digit, int color)
{
    if (color == NO_COLOR)
        return;
    json_t *record = cell_record(geometry, cell, (CellState){.value = NO_DIGIT});
    if (digit != NO_DIGIT)
        json_object_set_new(record, "digit", json_integer(digit + 1));
    json_object_set_new(record, "color", json_integer(color));
    json_array_append_new(list, record);
}

json_t *colors_record(const Geometry *geometry, const Colors *colors)
{
    json_t *list = json_array();
    FOR_EACH_CELL (cell, geometry->all_cells) {
        add_color(list, geometry, cell, NO_DIGIT, colors->cells[cell]);
        FOR_EACH_BIT (digit, geometry->all_digits)
            add_color(list, geometry, cell, digit, colors->candidates[cell][digit]);
    }
    return list;
}

bool read_colors(const json_t *list, const Geometry *geometry, Colors *colors)
{
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *record = json_array_get(list, i);
        const json_t *named = json_object_get(record, "digit");
        int cell = read_cell(record, geometry);
        int digit = named ? number_up_to(named, geometry->size) : 0;
        int color = number_up_to(json_object_get(record, "color"), COLOR_COUNT);
        if (cell == NO_CELL || digit < 0 || color < 0)
            return false;
        *(digit ? &colors->candidates[cell][digit - 1] : &colors->cells[cell]) = (uint8_t)color;
    }
    return !list || json_is_array(list);
}

json_t *journal_record(const Game *game)
{
    json_t *list = json_array();
    for (guint i = 0; i < game->journal->len; i++) {
        const Turn *turn = journal_turn(game->journal, i);
        json_t *cells = json_array();
        for (guint k = 0; k < turn->updates->len; k++) {
            const CellUpdate *update = &g_array_index(turn->updates, CellUpdate, k);
            json_array_append_new(cells,
                                  cell_record(game->start.geometry, update->cell, update->state));
        }
        const char *technique =
            turn->technique == NO_TECHNIQUE ? NULL : techniques[turn->technique]->name.id;
        json_array_append_new(list,
                              json_pack("{ss si ss* so}", "kind", turn_ids[turn->kind], "at",
                                        turn->seconds, "technique", technique, "cells", cells));
    }
    return list;
}

static bool read_turn(const json_t *record, Turn *turn)
{
    const char *kind = json_string_value(json_object_get(record, "kind"));
    const char *technique = json_string_value(json_object_get(record, "technique"));
    *turn = (Turn){.seconds = number_up_to(json_object_get(record, "at"), G_MAXINT / 2),
                   .technique = NO_TECHNIQUE};
    while (turn->kind < TURN_KINDS && g_strcmp0(kind, turn_ids[turn->kind]) != 0)
        turn->kind++;
    for (int id = 0; technique && id < TECHNIQUE_COUNT; id++) {
        if (g_str_equal(technique, techniques[id]->name.id))
            turn->technique = (TechniqueId)id;
    }
    return turn->kind < TURN_KINDS && turn->seconds >= 0;
}

bool read_journal(const json_t *list, Game *game)
{
    g_autoptr(GArray) journal = journal_new();
    CellState cells[MAX_CELLS];
    game_first_cells(game, cells);
    for (size_t i = 0; i < json_array_size(list); i++) {
        const json_t *record = json_array_get(list, i);
        CellState before[MAX_CELLS];
        memcpy(before, cells, sizeof before);
        Turn turn;
        if (!read_turn(record, &turn) ||
            !read_cells(json_object_get(record, "cells"), &game->start, cells))
            return false;
        journal_add(journal, turn, before, cells);
    }
    bool is_current = list != NULL;
    FOR_EACH_CELL (cell, game->start.geometry->all_cells)
        is_current = is_current && cell_states_are_equal(cells[cell], game->cells[cell]);
    if (is_current) {
        g_array_unref(game->journal);
        game->journal = g_steal_pointer(&journal);
    }
    return !list || json_is_array(list);
}
