#include "tutor/game/saved.h"

#include "tutor/game/record.h"

static const char unfinished_folder[] = "games";
static const char finished_folder[] = "finished";

static bool read_record(Store *store, const char *name, json_t **record)
{
    return store_read_up_to(store, name, VARIANT_GAME_VERSION, record) == STORED_FOUND;
}

void saved_game_free(SavedGame *saved)
{
    if (!saved)
        return;
    game_free(saved->game);
    g_free(saved->name);
    json_decref(saved->record);
    g_free(saved);
}

static SavedGame *load(Store *store, const char *name, json_t *record)
{
    Game *game = game_from_record(record);
    if (!game) {
        store_report_damage(store, name);
        return NULL;
    }
    SavedGame *saved = g_new(SavedGame, 1);
    *saved = (SavedGame){game, g_strdup(name), json_incref(record), true};
    return saved;
}

static GPtrArray *games_in(Store *store, const char *subfolder, int most)
{
    GPtrArray *games = g_ptr_array_new_with_free_func((GDestroyNotify)saved_game_free);
    g_autoptr(GPtrArray) names = store_list(store, subfolder);
    for (guint i = 0; i < names->len && (int)games->len < most; i++) {
        json_auto_t *record = NULL;
        if (!read_record(store, names->pdata[i], &record))
            continue;
        SavedGame *saved = load(store, names->pdata[i], record);
        if (saved)
            g_ptr_array_add(games, saved);
    }
    return games;
}

GPtrArray *saved_games(Store *store, int most)
{
    return games_in(store, unfinished_folder, most);
}

GPtrArray *finished_games(Store *store, int most)
{
    return games_in(store, finished_folder, most);
}

static bool start_alike(const json_t *a, const json_t *b)
{
    static const char *const keys[] = {"box", "variant", "regions", "givens", "start"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        const json_t *first = json_object_get(a, keys[i]);
        const json_t *second = json_object_get(b, keys[i]);
        if ((first || second) && !json_equal(first, second))
            return false;
    }
    return true;
}

static SavedGame *find_same_start(Store *store, const Game *game)
{
    json_auto_t *wanted = game_to_record(game);
    g_autoptr(GPtrArray) names = store_list(store, unfinished_folder);
    SavedGame *found = NULL;
    for (guint i = 0; i < names->len && !found; i++) {
        json_auto_t *record = NULL;
        if (read_record(store, names->pdata[i], &record) && start_alike(record, wanted))
            found = load(store, names->pdata[i], record);
    }
    return found;
}

Preference candidates_preference(const Game *game)
{
    return game_is_easy(game) ? PREFER_CANDIDATES_IF_EASY : PREFER_CANDIDATES;
}

SavedGame *saved_game_for(Store *store, const Puzzle *puzzle)
{
    g_autoptr(Game) game = game_new(puzzle);
    if (!game)
        return NULL;
    SavedGame *saved = find_same_start(store, game);
    if (!saved) {
        game->is_automatic = preference(store, candidates_preference(game));
        saved = g_new0(SavedGame, 1);
        saved->game = g_steal_pointer(&game);
    }
    return saved;
}

GDateTime *saved_game_time(const SavedGame *saved)
{
    const char *text = json_string_value(json_object_get(saved->record, "last"));
    g_autoptr(GDateTime) moment = text ? g_date_time_new_from_iso8601(text, NULL) : NULL;
    return moment ? g_date_time_to_local(moment) : NULL;
}

static void give_up_file(SavedGame *saved)
{
    g_clear_pointer(&saved->name, g_free);
    json_decref(g_steal_pointer(&saved->record));
}

static json_t *without_times(json_t *record)
{
    json_t *copy = json_copy(record);
    json_object_del(copy, "seconds");
    json_object_del(copy, "last");
    return copy;
}

static bool differ_only_in_time(json_t *a, json_t *b)
{
    json_auto_t *first = without_times(a);
    json_auto_t *second = without_times(b);
    return json_equal(first, second);
}

// Takes the lock, and lets go of a file that someone else has changed.
static bool lock_own_file(SavedGame *saved, Store *store)
{
    if (!store_lock(store))
        return false;
    json_auto_t *stored = NULL;
    if (saved->name &&
        (!read_record(store, saved->name, &stored) || !differ_only_in_time(stored, saved->record)))
        give_up_file(saved);
    return true;
}

void saved_game_discard(SavedGame *saved, Store *store)
{
    if (!saved->name || !lock_own_file(saved, store))
        return;
    if (saved->name)
        store_remove(store, saved->name);
    give_up_file(saved);
    store_unlock(store);
}

// A game that is solved, or no longer so, moves to the other folder.
static bool write_game(SavedGame *saved, Store *store)
{
    g_autofree char *id = g_uuid_string_random();
    g_autofree char *file =
        saved->name ? g_path_get_basename(saved->name) : g_strconcat(id, ".json", NULL);
    g_autofree char *name = g_build_filename(
        game_is_solved(saved->game) ? finished_folder : unfinished_folder, file, NULL);
    json_auto_t *record = game_to_record(saved->game);
    bool stays_finished = game_is_solved(saved->game) && g_strcmp0(name, saved->name) == 0;
    if (!stays_finished)
        json_object_set_new(record, "last", store_timestamp());
    // Fields that a later release added are carried along.
    json_object_update_missing(record, saved->record);
    if (!store_write(store, name, record))
        return false;
    if (saved->name && !g_str_equal(name, saved->name))
        store_remove(store, saved->name);
    give_up_file(saved);
    saved->name = g_steal_pointer(&name);
    saved->record = json_incref(record);
    return true;
}

bool saved_game_save(SavedGame *saved, Store *store)
{
    if (!saved->is_kept && saved->game->move_count == 0 && !colors_any(&saved->game->colors)) {
        saved_game_discard(saved, store);
        return true;
    }
    bool is_written = lock_own_file(saved, store) && write_game(saved, store);
    store_unlock(store);
    return is_written;
}

void saved_game_save_clock(SavedGame *saved, Store *store)
{
    if (saved->name && lock_own_file(saved, store) && saved->name)
        write_game(saved, store);
    store_unlock(store);
}
