#include "tui/walkthrough/walkthrough.h"

#include "base/gettext.h"
#include "technique/list.h"
#include "tui/walkthrough/asides.h"
#include "tui/walkthrough/parts.h"

static void add_status(GString *status, char *part)
{
    g_string_append_printf(status, "%s%s", status->len ? "   " : "", part);
    g_free(part);
}

static char *status_of(const Walkthrough *through)
{
    const Replay *replay = &through->replay;
    const Walk *walk = replay->walk;
    GString *status = g_string_new(NULL);
    if (replay->page.is_sparse)
        add_status(status, g_strdup(_("filtered")));
    if (replay->page.beat != WHOLE_FIGURE)
        add_status(status, g_strdup_printf(_("part %d of %d"), replay->page.beat + 1,
                                           beat_count(replay->explanation)));
    if (walk->question.cell != NO_CELL) {
        Label cell =
            cell_label(&replay->tui->look.notation, walk->start.geometry, walk->question.cell);
        add_status(status, g_strdup_printf(_("why %s?"), cell.text));
    } else if (replay->route.is_short) {
        add_status(status, g_strdup(_("short way")));
    }
    if (walkthrough_can(through, NEXT_PUZZLE))
        add_status(status, g_strdup_printf(_("puzzle %ld"),
                                           collection_current(through->collection)->number));
    if (replay->shows_run)
        add_status(status, g_strdup_printf(_("steps %d to %d"), replay->index + 1,
                                           replay_next_index(replay)));
    else if (replay_step(replay) && walk->ending == ENDING_NOT_YET)
        add_status(status, g_strdup_printf(_("step %d"), replay->index + 1));
    else if (replay_step(replay))
        add_status(status,
                   g_strdup_printf(_("step %d of %d"), replay->index + 1, walk_length(walk)));
    return g_string_free(status, FALSE);
}

static char *list_label(const void *data, int item, bool *is_quiet)
{
    const Replay *replay = data;
    const Walk *walk = replay->walk;
    const int index = replay_index_of(replay, item);
    const int count = replay_item_end(replay, index) - index;
    const Step *step = walk_step(walk, index);
    *is_quiet = techniques_any(walk->options.focus) ? !walk_is_stop(walk, index)
                                                    : is_single(step->technique);
    g_autofree char *label = count > 1 ? g_strdup_printf(_("Singles, to step %d"), index + count)
                                       : step_label(step, walk->start.geometry, &replay->tui->look);
    return g_strdup_printf("%3d %s", index + 1, label);
}

static const char *offer_of(const Walkthrough *through)
{
    if (walkthrough_can(through, UNDO_MISTAKES))
        return _("Press u to go on with the mistakes undone.");
    if (through->replay.shows_run)
        return _("Press Enter to see them one by one.");
    return through->replay.shows_start ? _("Press Enter for the first step.") : NULL;
}

static void take_request(Walkthrough *through)
{
    Replay *replay = &through->replay;
    g_autofree Binding *offered = walkthrough_keys(through);
    g_autofree char *status = status_of(through);
    Page *page = &replay->page;
    page->keys = offered;
    page->status = status;
    page->text = offer_of(through);
    page->about = grid_key();
    page->caption = replay->walk->puzzle.title;
    page->list = (SideList){replay_item_of(replay, walk_length(replay->walk)),
                            replay_item_of(replay, replay->index), list_label, replay};
    // The rest of the solve is worked out while the user reads.
    bool is_settled = walk_previous_stop(replay->walk, walk_length(replay->walk)) >= 0;
    bool has_more = replay_step(replay) && is_settled && replay->walk->ending == ENDING_NOT_YET;
    page->idle = (Idle){has_more ? finish_walk : NULL, replay->walk};
    through->event = page_ask(replay->tui, page);
    page->keys = NULL;
    walkthrough_act(through);
}

static Ending fault_of(const Walk *walk)
{
    if (walk->diagnosis.solutions == SOLUTIONS_SEVERAL)
        return ENDING_SEVERAL;
    return walk->ending == ENDING_UNPROVED ? walk->ending : ending_before_steps(&walk->diagnosis);
}

static Ending run(Tui *tui, const Puzzle *puzzle, const Route *route, Collection *collection,
                  bool *has_turned)
{
    Walkthrough through = {.replay = {.tui = tui, .route = *route, .notation = tui->look.notation},
                           .collection = collection};
    Replay *replay = &through.replay;
    if (!replay_start(replay, puzzle))
        return ENDING_NOT_YET;
    Ending fault = fault_of(replay->walk);
    if (route->lists_deductions &&
        ending_before_steps(&replay->walk->diagnosis) == ENDING_NOT_YET) {
        show_deductions(replay, techniques_any(route->focus) ? route->focus : tui->options.allowed);
        // With nothing to list, or more puzzles to turn to, the solve takes over.
        bool goes_on = tui->notice || walkthrough_can(&through, NEXT_PUZZLE);
        through.event.request = goes_on ? REQUEST_NONE : REQUEST_LEAVE;
        if (goes_on)
            replay_seek(replay, replay->index, ANY_STEP);
    }
    replay->route.step = 0;
    replay->route.opens_on_puzzle = false;
    replay->route.lists_deductions = false;
    while (through.event.request != REQUEST_LEAVE && !through.has_turned)
        take_request(&through);
    if (has_turned)
        *has_turned = through.has_turned;
    fault = fault == ENDING_NOT_YET ? fault_of(replay->walk) : fault;
    replay_clear(replay);
    return fault;
}

void walk_through(Tui *tui, const Puzzle *puzzle, const Route *route)
{
    run(tui, puzzle, route, NULL, NULL);
}

// Returns true once the user turns to another puzzle.
static bool show_unreadable(Tui *tui, Collection *collection)
{
    static const Binding turning_keys[] = {
        {NEXT_PUZZLE, "] N right l", N_("next puzzle"),
         N_("Go to the next puzzle of the collection")},
        {PREVIOUS_PUZZLE, "[ P left h", N_("previous puzzle"), N_("Go to the previous puzzle")},
        {0},
    };
    const CollectionItem *item = collection_current(collection);
    g_autofree char *title = g_strdup_printf(_("Puzzle %ld cannot be read"), item->number);
    g_autofree char *status = g_strdup_printf(_("line %ld"), item->report.line);
    // The message is worded to follow a file name, and here stands alone.
    g_autofree char *message = g_strdup(item->report.message);
    message[0] = g_ascii_toupper(message[0]);
    Page page = {title, item->report.line ? status : NULL,
                 collection_has_several(collection) ? turning_keys : NULL, .text = message};
    for (int request = REQUEST_NONE; request != REQUEST_LEAVE;) {
        request = page_ask(tui, &page).request;
        if (request >= REQUEST_OWN &&
            collection_turn(collection, tui, request == NEXT_PUZZLE ? 1 : -1))
            return true;
    }
    return false;
}

Ending walk_through_collection(Tui *tui, Collection *collection, const Route *route)
{
    Symbols usual = tui->look.notation.symbols;
    Ending fault = ENDING_NOT_YET;
    for (bool has_turned = true; has_turned;) {
        CollectionItem item = *collection_current(collection);
        has_turned = !item.is_readable && show_unreadable(tui, collection);
        if (!item.is_readable)
            continue;
        tui_use_symbols(tui, &item.symbols);
        Route own = *route;
        own.question = route->question ? &item.question : NULL;
        Ending ending = run(tui, &item.puzzle, &own, collection, &has_turned);
        fault = ending == ENDING_NOT_YET ? fault : ending;
    }
    tui_use_symbols(tui, &usual);
    return fault;
}
