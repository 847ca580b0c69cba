// Choosing a game: one that was saved, or a new one made to order.
#include "board/gettext.h"
#include "generate/generate.h"
#include "tui/dialog.h"
#include "tui/play.h"

enum {
    MOST_GAMES_LISTED = 20
};

typedef struct {
    const char *label, *detail;
    int size;
    int min_rating, max_rating;
} Offer;

static const Offer offers[] = {
    {N_("Easy"), N_("full houses and hidden singles"), 9, 0, 15},
    {N_("Medium"), N_("naked singles and Locked Candidates"), 9, 16, 28},
    {N_("Hard"), N_("subsets, fish and wings"), 9, 29, 44},
    {N_("Expert"), N_("uniqueness, larger fish and wings"), 9, 45, 65},
    {N_("Fiendish"), N_("chains"), 9, 66, 84},
    {"4x4", N_("a first puzzle"), 4, 0, 15},
    {"6x6", N_("a quick one"), 6, 0, 28},
    {"12x12", N_("a long one"), 12, 0, 28},
    {"16x16", N_("a very long one"), 16, 0, 28},
};

bool has_saved_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = saved_games(tui->store, 1);
    return games->len > 0;
}

static char *describe(const SavedGame *saved)
{
    int size = saved->game->start.geometry->size;
    g_autoptr(GDateTime) played = saved_game_time(saved);
    g_autofree char *when = played ? g_date_time_format(played, "%F %R") : g_strdup("");
    return g_strdup_printf(_("%dx%d, %d to fill, %s"), size, size, game_open_count(saved->game),
                           when);
}

static int choose_saved(Tui *tui, const GPtrArray *games)
{
    MenuItem items[MOST_GAMES_LISTED] = {0};
    g_autoptr(GPtrArray) details = g_ptr_array_new_with_free_func(g_free);
    for (guint i = 0; i < games->len; i++) {
        const SavedGame *saved = games->pdata[i];
        const char *title = saved->game->start.title;
        g_ptr_array_add(details, describe(saved));
        items[i] = (MenuItem){.label = *title ? title : _("Untitled"), .detail = details->pdata[i]};
    }
    Menu menu = {.title = _("Unfinished games"), .items = items, .count = (int)games->len};
    return dialog_choose(tui, &menu);
}

void continue_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = saved_games(tui->store, MOST_GAMES_LISTED);
    int chosen = games->len > 1 ? choose_saved(tui, games) : (int)games->len - 1;
    if (chosen >= 0)
        play_game(tui, games->pdata[chosen]);
}

typedef struct {
    Request request;
    Puzzle puzzle;
    bool is_made;
} Order;

static void make_puzzle(void *data, const atomic_bool *cancel)
{
    Order *order = data;
    g_autoptr(Solver) solver = solver_new();
    order->is_made =
        generate_puzzle(solver, &order->request, g_random_int(), 0, cancel, &order->puzzle);
}

static bool play_offer(Tui *tui, const Offer *offer)
{
    Order order = {.request = {.geometry = geometry_for_size(offer->size),
                               .symmetry = SYMMETRY_ROTATE_180,
                               .allowed = default_techniques(),
                               .min_rating = offer->min_rating,
                               .max_rating = offer->max_rating}};
    if (!tui_work(tui, make_puzzle, &order))
        return false;
    if (!order.is_made) {
        tui_notify(tui, _("No such puzzle turned up this time. Try again."));
        return false;
    }
    g_strlcpy(order.puzzle.title, _(offer->label), sizeof order.puzzle.title);
    return play_puzzle(tui, &order.puzzle);
}

void choose_game(Tui *tui)
{
    MenuItem items[G_N_ELEMENTS(offers)];
    for (size_t i = 0; i < G_N_ELEMENTS(offers); i++)
        items[i] = (MenuItem){.label = _(offers[i].label), .detail = _(offers[i].detail)};
    Menu menu = {.title = _("A new game"), .items = items, .count = G_N_ELEMENTS(offers)};
    int chosen = dialog_choose(tui, &menu);
    while (chosen >= 0 && !play_offer(tui, &offers[chosen]))
        chosen = dialog_choose(tui, &menu);
}
