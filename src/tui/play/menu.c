// Choosing a game: one that was saved, or a new one made to order.
#include "base/gettext.h"
#include "generate/generate.h"
#include "generate/regions.h"
#include "solve/rating.h"
#include "tui/frame/bundled_menu.h"
#include "tui/play/play.h"
#include "tui/typing/typing.h"
#include "tutor/game/review.h"

enum {
    MOST_GAMES_LISTED = 20
};

typedef struct {
    const char *label, *detail;
    int size;
    Level easiest, hardest;
    unsigned variants;
} GameKind;

static const GameKind kinds[] = {
    {N_("Easy"), N_("Full houses and hidden singles"), 9, LEVEL_EASY, LEVEL_EASY, 0},
    {N_("Medium"), N_("Naked singles and Locked Candidates"), 9, LEVEL_MEDIUM, LEVEL_MEDIUM, 0},
    {N_("Hard"), N_("Subsets, fish and wings"), 9, LEVEL_HARD, LEVEL_HARD, 0},
    {N_("Expert"), N_("Uniqueness, larger fish and wings"), 9, LEVEL_EXPERT, LEVEL_EXPERT, 0},
    {N_("Fiendish"), N_("Chains and almost locked sets"), 9, LEVEL_FIENDISH, LEVEL_FIENDISH, 0},
    {"4x4", N_("A first puzzle"), 4, LEVEL_EASY, LEVEL_EASY, 0},
    {"6x6", N_("A quick one"), 6, LEVEL_EASY, LEVEL_MEDIUM, 0},
    {"12x12", N_("A long one"), 12, LEVEL_EASY, LEVEL_MEDIUM, 0},
    {"16x16", N_("A very long one"), 16, LEVEL_EASY, LEVEL_MEDIUM, 0},
    {N_("Diagonal"), N_("The two diagonals hold every digit too"), 9, LEVEL_EASY, LEVEL_MEDIUM,
     VARIANT_DIAGONAL},
    {N_("Jigsaw"), N_("Irregular regions in place of blocks"), 9, LEVEL_EASY, LEVEL_MEDIUM,
     VARIANT_JIGSAW},
    {N_("Windoku"), N_("Four windows hold every digit too"), 9, LEVEL_EASY, LEVEL_MEDIUM,
     VARIANT_WINDOKU},
};

bool has_saved_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = saved_games(tui->store, 1);
    return games->len > 0;
}

bool has_finished_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = finished_games(tui->store, 1);
    return games->len > 0;
}

static char *describe(const SavedGame *saved)
{
    int size = saved->game->start.geometry->size;
    g_autoptr(GDateTime) played = saved_game_time(saved);
    g_autofree char *when = played ? g_date_time_format(played, "%F %R") : g_strdup("");
    if (game_is_solved(saved->game))
        return g_strdup_printf(_("%dx%d, solved in %s, %s"), size, size,
                               time_label(saved->game->seconds).text, when);
    return g_strdup_printf(_("%dx%d, %d to fill, %s"), size, size, game_open_count(saved->game),
                           when);
}

static int choose_saved(Tui *tui, const char *heading, const GPtrArray *games)
{
    if (games->len <= 1)
        return (int)games->len - 1;
    g_auto(Menu) menu = {.title = heading};
    for (guint i = 0; i < games->len; i++) {
        const SavedGame *saved = games->pdata[i];
        const char *title = saved->game->start.title;
        g_autofree char *detail = describe(saved);
        menu_add(&menu, (int)i, *title ? title : _("Untitled"), detail);
    }
    return dialog_choose(tui, &menu);
}

void continue_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = saved_games(tui->store, MOST_GAMES_LISTED);
    int chosen = choose_saved(tui, _("Unfinished games"), games);
    if (chosen >= 0)
        play_game(tui, games->pdata[chosen]);
}

static void review_finished(Tui *tui)
{
    g_autoptr(GPtrArray) games = finished_games(tui->store, MOST_GAMES_LISTED);
    int chosen = choose_saved(tui, _("Finished games"), games);
    if (chosen >= 0)
        review_game(tui, games->pdata[chosen]);
}

typedef struct {
    Request request;
    Puzzle puzzle;
    bool is_made;
} PuzzleJob;

static void make_puzzle(void *data, const atomic_bool *cancel)
{
    PuzzleJob *job = data;
    g_autoptr(Solver) solver = solver_new();
    job->is_made = generate_puzzle(solver, &job->request, g_random_int(), 0,
                                   (Watch){.cancel = cancel}, &job->puzzle);
}

// The caller releases it.
static const Geometry *geometry_of(const GameKind *kind)
{
    if (kind->variants & VARIANT_JIGSAW)
        return any_jigsaw(kind->size, kind->variants);
    Rules rules = geometry_for_size(kind->size)->rules;
    rules.variants = kind->variants;
    return geometry_for_rules(&rules);
}

static bool play_new(Tui *tui, const GameKind *kind)
{
    PuzzleJob job = {.request = {.geometry = geometry_of(kind),
                                 .draws_regions = kind->variants & VARIANT_JIGSAW,
                                 .symmetry = SYMMETRY_ROTATE_180,
                                 .allowed = default_techniques(),
                                 .min_rating = kind->easiest == LEVEL_EASY
                                                   ? 0
                                                   : level_top_rating(kind->easiest - 1) + 1,
                                 .max_rating = level_top_rating(kind->hardest)}};
    bool is_done = tui_work(tui, make_puzzle, &job);
    geometry_release(job.request.geometry);
    if (is_done && !job.is_made)
        tui_notify(tui, _("No such puzzle turned up this time. Try again."));
    if (!job.is_made)
        return false;
    g_strlcpy(job.puzzle.title, _(kind->label), sizeof job.puzzle.title);
    bool is_played = is_done && play_puzzle(tui, &job.puzzle);
    geometry_release(job.puzzle.geometry);
    return is_played;
}

static bool play_bundled(Tui *tui)
{
    Puzzle puzzle;
    int current = 0;
    return choose_bundled(tui, &current, &puzzle) && play_puzzle(tui, &puzzle);
}

static bool play_typed(Tui *tui)
{
    Puzzle puzzle;
    while (type_own_puzzle(tui, &puzzle)) {
        if (play_typed_puzzle(tui, &puzzle))
            return true;
    }
    return false;
}

typedef enum {
    ITEM_BUNDLED = G_N_ELEMENTS(kinds),
    ITEM_TYPED,
    ITEM_SAVED,
    ITEM_FINISHED,
} Item;

// False if no game came of it.
static bool play_item(Tui *tui, Item item)
{
    switch (item) {
    case ITEM_BUNDLED:
        return play_bundled(tui);
    case ITEM_TYPED:
        return play_typed(tui);
    case ITEM_SAVED:
        continue_game(tui);
        return true;
    case ITEM_FINISHED:
        review_finished(tui);
        return false;
    default:
        return play_new(tui, &kinds[item]);
    }
}

void choose_game(Tui *tui)
{
    g_auto(Menu)
        menu = {_("Play"), .intro = _("Choose a puzzle. Each level and size makes a new one.")};
    for (int i = 0; i < (int)G_N_ELEMENTS(kinds); i++)
        menu_add(&menu, i, _(kinds[i].label), _(kinds[i].detail));
    menu_add(&menu, ITEM_BUNDLED, _("Bundled puzzles"), _("A few to start with, in three sizes"));
    menu_add(&menu, ITEM_TYPED, _("Type or paste a puzzle"),
             _("From a newspaper, a book or a forum"));
    if (has_saved_game(tui))
        menu_add(&menu, ITEM_SAVED, _("Continue"), _("An unfinished game"));
    if (has_finished_game(tui))
        menu_add(&menu, ITEM_FINISHED, _("Review"), _("A finished game, move by move"));
    while (dialog_choose(tui, &menu) >= 0 && !play_item(tui, (Item)menu.chosen))
        continue;
}
