#include "tui/start/menu.h"

#include "bank/bundled.h"
#include "base/gettext.h"
#include "base/safe_text.h"
#include "technique/list.h"
#include "tui/frame/saving.h"
#include "tui/learn/learn.h"
#include "tui/play/play.h"
#include "tui/practice/practice.h"
#include "tui/typing/typing.h"
#include "tui/walkthrough/walkthrough.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

typedef struct {
    const char *label, *detail;
    void (*open)(Tui *tui);       // NULL for a heading
    bool (*is_offered)(Tui *tui); // NULL for always
} StartItem;

static void show_figure(Tui *tui)
{
    Puzzle puzzle;
    if (bundled_find("claiming", &puzzle, NULL) && tui_has_symbols_for(tui, puzzle.geometry))
        walk_through(tui, &puzzle, &(Route){family_techniques(FAMILY_LOCKED), .play = play_puzzle});
}

static bool explain_typed(Tui *tui, const Puzzle *puzzle)
{
    walk_through(tui, puzzle, &(Route){tui->options.focus, .play = play_typed_puzzle});
    return true;
}

static void explain_bundled(Tui *tui)
{
    Puzzle puzzle;
    for (int current = 0; choose_bundled(tui, &current, &puzzle);)
        walk_through(tui, &puzzle, &(Route){tui->options.focus, .play = play_puzzle});
}

// Nothing of the solve is shown until the user asks for it. False once a game has come of it.
static bool offer_uses(Tui *tui, const Puzzle *puzzle)
{
    static bool (*const uses[])(Tui *, const Puzzle *) = {
        play_typed_puzzle, play_typed_puzzle_with_hint, explain_typed};
    g_auto(Menu) menu = {.title = _("What would you like to do with it?")};
    menu_add(&menu, 0, _("Play it"), _("Solve it yourself, with help when you ask"));
    menu_add(&menu, 1, _("Get a hint"), _("A nudge towards the next step, and no more"));
    menu_add(&menu, 2, _("See it explained"), _("Every step, up to the solution"));
    while (dialog_choose(tui, &menu) >= 0) {
        if (uses[menu.chosen](tui, puzzle) && uses[menu.chosen] != explain_typed)
            return false;
    }
    return true;
}

// Backing out leads to the grid again, where a slip can be mended.
static void open_typed(Tui *tui)
{
    Puzzle puzzle;
    while (type_own_puzzle(tui, &puzzle) && offer_uses(tui, &puzzle))
        continue;
}

typedef struct {
    Reader *reader;
    Symbols symbols;
    long count;
} OpenFile;

static bool read_item(void *data, CollectionItem *item)
{
    OpenFile *file = data;
    ReadStatus status = reader_next(file->reader, &item->puzzle, &item->report);
    item->number = ++file->count;
    item->is_readable = status == READ_PUZZLE;
    item->symbols = file->symbols;
    const SymbolKind written = item->report.symbols;
    if (item->is_readable && (file->symbols.kind == SYMBOLS_DEFAULT ||
                              file->symbols.count < item->puzzle.geometry->size))
        item->symbols = symbols_of_kind(written == SYMBOLS_CUSTOM ? SYMBOLS_DEFAULT : written);
    return status != READ_END;
}

static void explain_file(Tui *tui)
{
    g_autofree char *path = ask_file_name(tui, _("File to open:"), "");
    if (!path)
        return;
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0) {
        const char *cause = g_strerror(errno);
        g_autofree char *name = safe_text(path);
        tui_notify(tui, _("%s could not be opened: %s."), name, cause);
        return;
    }
    OpenFile file = {reader_from_fd(fd, &(ReadOptions){0}), tui->look.notation.symbols, 0};
    CollectionItem first = {0};
    if (read_item(&file, &first)) {
        g_autoptr(Collection) collection = collection_new(&first, read_item, &file);
        walk_through_collection(tui, collection, &(Route){tui->options.focus, .play = play_puzzle});
    }
    reader_free(file.reader);
    close(fd);
}

static void practice_mixture(Tui *tui)
{
    show_practice(tui, NO_TECHNIQUES, g_random_int());
}

static void review_last_game(Tui *tui)
{
    g_autoptr(GPtrArray) games = finished_games(tui->store, 1);
    if (games->len)
        review_game(tui, games->pdata[0]);
}

static const StartItem items[] = {
    {N_("Continue"), N_("An unfinished game"), continue_game, has_saved_game},
    {N_("Explain a puzzle"), NULL, NULL, NULL},
    {N_("A first look"), N_("Locked Candidates, on a real puzzle"), show_figure, NULL},
    {N_("Bundled puzzles"), N_("A few to start with, in three sizes"), explain_bundled, NULL},
    {N_("Type or paste a puzzle"), N_("From a newspaper: play it, get a hint, or see why"),
     open_typed, NULL},
    {N_("Open a file"), N_("A puzzle, a saved game or a collection"), explain_file, NULL},
    {N_("Learn"), NULL, NULL, can_show_lessons},
    {N_("Lessons"), N_("A course from the rules to the hardest techniques"), show_course,
     can_show_lessons},
    {N_("Exercises"), N_("A mixture of what you have learnt"), practice_mixture, can_show_lessons},
    {N_("Progress"), N_("Your standing, and exercises on any one technique"), show_progress,
     can_show_lessons},
    {N_("Solve it yourself"), NULL, NULL, NULL},
    {N_("Play"), N_("A new puzzle or your own, with hints"), choose_game, NULL},
    {N_("Review my last game"), N_("Move by move, and what to practise next"), review_last_game,
     has_finished_game},
};

void start_menu(Tui *tui)
{
    for (int chosen = 0;;) {
        g_auto(Menu) menu = {"numpre-explain", .intro = _("Sudoku, explained one step at a time."),
                             .chosen = chosen, .is_outermost = true};
        for (int i = 0; i < (int)G_N_ELEMENTS(items); i++) {
            const StartItem *item = &items[i];
            if (!item->is_offered || item->is_offered(tui))
                menu_add(&menu, item->open ? i : MENU_HEADING, _(item->label),
                         item->detail ? _(item->detail) : NULL);
        }
        chosen = dialog_choose(tui, &menu);
        if (chosen < 0)
            return;
        items[chosen].open(tui);
    }
}
