#include "tutor/game/record.h"

#include "tutor/game/moves.h"
#include "tutor/game/record_parts.h"
#include "tutor/state/store.h"

static void add_rules(json_t *record, const Geometry *geometry)
{
    json_object_set_new(record, "box", box_record(geometry));
    if (!geometry->rules.variants)
        return;
    json_object_set_new(record, "version", json_integer(VARIANT_GAME_VERSION));
    json_object_set_new(record, "variant", variants_record(geometry));
    if (!is_jigsaw(geometry))
        return;
    json_t *regions = json_array();
    FOR_EACH_CELL (cell, geometry->all_cells)
        json_array_append_new(regions, json_integer(geometry->rules.regions[cell] + 1));
    json_object_set_new(record, "regions", regions);
}

static void add_start(json_t *record, const Puzzle *start)
{
    json_t *givens = json_array();
    json_t *begun = json_array();
    FOR_EACH_CELL (cell, start->geometry->all_cells) {
        bool is_given = cells_has(start->givens, cell);
        CellState state = {start->values[cell], 0, start->erased[cell]};
        json_array_append_new(givens, json_integer(is_given ? state.value + 1 : 0));
        if (!is_given && (state.value != NO_DIGIT || state.erased))
            json_array_append_new(begun, cell_record(start->geometry, cell, state));
    }
    json_object_set_new(record, "title", json_string(start->title));
    add_rules(record, start->geometry);
    json_object_set_new(record, "givens", givens);
    json_object_set_new(record, "start", begun);
}

json_t *game_to_record(const Game *game)
{
    json_t *moves = json_array();
    for (guint i = 0; i < game->changes->len; i++) {
        const Change *change = &g_array_index(game->changes, Change, i);
        if (json_array_size(moves) == (size_t)change->move)
            json_array_append_new(moves, json_array());
        json_array_append_new(json_array_get(moves, (size_t)change->move),
                              cell_record(game->start.geometry, change->cell, change->after));
    }
    json_t *record = store_new_document();
    add_start(record, &game->start);
    json_object_set_new(record, "moves", moves);
    json_object_set_new(record, "undone", json_integer(game->move_count - game->moves_done));
    json_object_set_new(record, "automatic", json_boolean(game->is_automatic));
    json_object_set_new(record, "hints", json_integer(game->hints_taken));
    json_object_set_new(record, "seconds", json_integer(game->seconds));
    json_object_set_new(record, "colors", colors_record(game->start.geometry, &game->colors));
    json_object_set_new(record, "journal", journal_record(game));
    json_object_set_new(record, "counted", json_boolean(game->is_counted));
    return record;
}

static bool read_regions(const json_t *list, Rules *rules)
{
    size_t count = json_array_size(list);
    for (rules->size = 1; (size_t)rules->size * (size_t)rules->size != count; rules->size++) {
        if (rules->size == MAX_JIGSAW_SIZE)
            return false;
    }
    for (size_t cell = 0; cell < count; cell++) {
        int region = number_up_to(json_array_get(list, cell), rules->size);
        if (region < 1)
            return false;
        rules->regions[cell] = (uint8_t)(region - 1);
    }
    return true;
}

// The caller releases it. NULL if the rules are not playable.
static const Geometry *read_geometry(const json_t *record)
{
    Rules rules = {0};
    if (!read_variants(json_object_get(record, "variant"), &rules))
        return NULL;
    if (rules.variants & VARIANT_JIGSAW)
        return read_regions(json_object_get(record, "regions"), &rules) ? geometry_for_rules(&rules)
                                                                        : NULL;
    const json_t *box = json_object_get(record, "box");
    rules.box_rows = number_up_to(json_object_get(box, "rows"), MAX_BOX_SIDE);
    rules.box_columns = number_up_to(json_object_get(box, "columns"), MAX_BOX_SIDE);
    rules.size = rules.box_rows * rules.box_columns;
    return geometry_for_rules(&rules);
}

static bool read_givens(const json_t *givens, Puzzle *start)
{
    const Geometry *geometry = start->geometry;
    if (json_array_size(givens) != (size_t)geometry->cell_count)
        return false;
    FOR_EACH_CELL (cell, geometry->all_cells) {
        int given = number_up_to(json_array_get(givens, (size_t)cell), geometry->size);
        if (given < 0)
            return false;
        if (given)
            puzzle_give(start, cell, given - 1);
    }
    return true;
}

static bool read_title(const char *title, Puzzle *start)
{
    for (const char *at = title; at && *at; at = g_utf8_next_char(at)) {
        if (g_unichar_iscntrl(g_utf8_get_char(at)))
            return false;
    }
    return !title || g_strlcpy(start->title, title, TITLE_BYTES) < TITLE_BYTES;
}

static bool read_start(const json_t *record, Puzzle *start)
{
    if (!read_givens(json_object_get(record, "givens"), start) ||
        !read_title(json_string_value(json_object_get(record, "title")), start))
        return false;
    CellState cells[MAX_CELLS];
    for (int cell = 0; cell < MAX_CELLS; cell++)
        cells[cell] = (CellState){.value = start->values[cell]};
    if (!read_cells(json_object_get(record, "start"), start, cells))
        return false;
    for (int cell = 0; cell < MAX_CELLS; cell++) {
        start->values[cell] = cells[cell].value;
        start->erased[cell] = cells[cell].erased;
    }
    return true;
}

static bool read_moves(const json_t *moves, Game *game)
{
    for (size_t i = 0; i < json_array_size(moves); i++) {
        CellState cells[MAX_CELLS];
        memcpy(cells, game->cells, sizeof cells);
        if (!read_cells(json_array_get(moves, i), &game->start, cells))
            return false;
        game_set_cells(game, cells);
    }
    return json_is_array(moves);
}

static Game *begin_game(const json_t *record)
{
    const Geometry *geometry = read_geometry(record);
    if (!geometry)
        return NULL;
    Puzzle start;
    puzzle_clear(&start, geometry);
    Game *game = read_start(record, &start) ? game_new(&start) : NULL;
    geometry_release(geometry);
    return game;
}

Game *game_from_record(const json_t *record)
{
    g_autoptr(Game) game = begin_game(record);
    if (!game || !read_moves(json_object_get(record, "moves"), game))
        return NULL;
    int undone = number_up_to(json_object_get(record, "undone"), game->move_count);
    game->hints_taken = number_up_to(json_object_get(record, "hints"), G_MAXINT / 2);
    game->is_automatic = !json_is_false(json_object_get(record, "automatic"));
    if (undone < 0 || game->hints_taken < 0)
        return NULL;
    while (undone-- > 0)
        game_undo(game);
    const json_t *seconds = json_object_get(record, "seconds");
    game->seconds = seconds ? number_up_to(seconds, G_MAXINT / 2) : 0;
    game->is_counted = json_is_true(json_object_get(record, "counted"));
    if (game->seconds < 0 ||
        !read_colors(json_object_get(record, "colors"), game->start.geometry, &game->colors) ||
        !read_journal(json_object_get(record, "journal"), game))
        return NULL;
    return g_steal_pointer(&game);
}
