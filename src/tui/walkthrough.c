#include "tui/walkthrough.h"

#include "board/gettext.h"
#include "technique/table.h"
#include "tui/asides.h"
#include "tui/dialog.h"
#include "tui/play.h"
#include "tui/saving.h"

#include <string.h>

enum {
    NEXT = REQUEST_OWN,
    BACK,
    NEXT_BEAT,
    PREVIOUS_BEAT,
    NEXT_STEP,
    PREVIOUS_STEP,
    NEXT_HARDER,
    PREVIOUS_HARDER,
    FIRST,
    LAST,
    GO_TO,
    RULE,
    DEDUCTIONS,
    HIGHLIGHT,
    WHY,
    SHORTER,
    PLAY,
    SAVE,
    UNDO_MISTAKES,
    NEXT_PUZZLE,
    PREVIOUS_PUZZLE,
    REQUEST_LIMIT,
};

static const Binding keys[] = {
    {HIGHLIGHT, "digit 0", NULL, N_("Highlight a digit everywhere; again, or 0, to stop")},
    {UNDO_MISTAKES, "u", N_("undo the mistakes"), N_("Go on with the mistakes undone")},
    {NEXT, "right l enter wheel-down", N_("next"), N_("Go to the next step")},
    {BACK, "left h wheel-up", N_("back"), N_("Go to the previous step")},
    {NEXT_BEAT, "space", N_("bit by bit"), N_("Play the step one thought at a time")},
    {PREVIOUS_BEAT, "backspace", NULL, N_("Go back one thought")},
    {RULE, "r", N_("rule"), N_("Show the technique's rule")},
    {DEDUCTIONS, "a", N_("other steps"), N_("List every deduction available here")},
    {NEXT_PUZZLE, "] N", N_("next puzzle"), N_("Go to the next puzzle of the collection")},
    {PREVIOUS_PUZZLE, "[ P", NULL, N_("Go to the previous puzzle")},
    {NEXT_HARDER, "tab n", N_("skip singles"), N_("Go to the next step that is not a single")},
    {PREVIOUS_HARDER, "shift-tab b", NULL, N_("Go back to a step that is not a single")},
    {NEXT_STEP, ".", NULL, N_("Go to the very next step, whatever its technique")},
    {PREVIOUS_STEP, ",", NULL, N_("Go to the step just before, whatever its technique")},
    {FIRST, "home g", NULL, N_("Go to the first step")},
    {LAST, "end G", NULL, N_("Go to the end")},
    {GO_TO, ":", NULL, N_("Go to a step by its number")},
    {WHY, "w", N_("why?"), N_("Choose a cell, and see only the steps that settle it")},
    {SHORTER, "s", N_("shorter way"), N_("Switch to a shorter solve, or back")},
    {PLAY, "p", N_("play"), N_("Solve it yourself from here; q comes back")},
    {SAVE, "S", N_("save"), N_("Save this position to a file")},
    {0},
};

typedef struct {
    Replay replay;
    Collection *collection; // may be NULL
    bool has_turned;        // to another puzzle of it
    Event event;
} Walkthrough;

static bool is_of_use(const Walkthrough *through, int request)
{
    const Replay *replay = &through->replay;
    switch (request) {
    case UNDO_MISTAKES:
        return replay->walk->ending == ENDING_MISTAKES;
    case NEXT_PUZZLE:
    case PREVIOUS_PUZZLE:
        return through->collection && collection_has_several(through->collection);
    case NEXT_STEP:
    case PREVIOUS_STEP:
        return replay->route.focus;
    case NEXT:
        return replay_step(replay) || replay->walk->ending == ENDING_NOT_YET;
    case BACK:
    case WHY:
        return walk_length(replay->walk);
    case SHORTER:
        return walk_length(replay->walk) && !replay->route.question;
    case NEXT_BEAT:
    case RULE:
    case DEDUCTIONS:
    case NEXT_HARDER:
        return replay_step(replay);
    default:
        return true;
    }
}

// Every key still works, but the footer and the help offer only those that make sense here.
static void offer_keys(const Walkthrough *through, Binding offered[G_N_ELEMENTS(keys)])
{
    memcpy(offered, keys, sizeof keys);
    for (Binding *binding = offered; binding->request; binding++) {
        if (!is_of_use(through, binding->request))
            binding->brief = binding->help = NULL;
    }
}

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
    if (walk->question.cell != NO_CELL) {
        Label cell =
            cell_label(&replay->tui->look.notation, walk->start.geometry, walk->question.cell);
        add_status(status, g_strdup_printf(_("why %s?"), cell.text));
    } else if (replay->route.is_short) {
        add_status(status, g_strdup(_("short way")));
    }
    if (is_of_use(through, NEXT_PUZZLE))
        add_status(status, g_strdup_printf(_("puzzle %ld"),
                                           collection_current(through->collection)->number));
    if (replay_step(replay) && walk->ending == ENDING_NOT_YET)
        add_status(status, g_strdup_printf(_("step %d"), replay->index + 1));
    else if (replay_step(replay))
        add_status(status,
                   g_strdup_printf(_("step %d of %d"), replay->index + 1, walk_length(walk)));
    return g_string_free(status, FALSE);
}

static char *list_label(const void *data, int index, bool *is_quiet)
{
    const Replay *replay = data;
    const Walk *walk = replay->walk;
    const Step *step = walk_step(walk, index);
    *is_quiet = walk->options.focus ? !walk_is_stop(walk, index) : is_single(step->technique);
    g_autofree char *label = step_label(step, walk->start.geometry, &replay->tui->look);
    return g_strdup_printf("%3d %s", index + 1, label);
}

static void finish_walk(void *walk, const atomic_bool *cancel)
{
    while (!atomic_load(cancel) && walk_extend(walk, cancel)) {
    }
}

static void move_on(Replay *replay, Wanted wanted)
{
    replay_seek(replay, replay->index + (replay_step(replay) != NULL), wanted);
}

static void move_back(Replay *replay, Wanted wanted)
{
    if (replay_back(replay, wanted) || replay->index == 0)
        return;
    tui_notify(replay->tui, wanted == BEYOND_SINGLES
                                ? _("Only singles come before this.")
                                : _("No such step comes before this. Press , to see the others."));
}

static void next(Walkthrough *through)
{
    int request = through->event.request;
    Wanted wanted = request == NEXT_HARDER ? BEYOND_SINGLES : ANY_STOP;
    if (is_of_use(through, NEXT))
        move_on(&through->replay, request == NEXT_STEP ? ANY_STEP : wanted);
}

static void back(Walkthrough *through)
{
    int request = through->event.request;
    Wanted wanted = request == PREVIOUS_HARDER ? BEYOND_SINGLES : ANY_STOP;
    move_back(&through->replay, request == PREVIOUS_STEP ? ANY_STEP : wanted);
}

static void next_beat(Walkthrough *through)
{
    Replay *replay = &through->replay;
    if (!replay_step(replay) || page_next_beat(&replay->page))
        return;
    move_on(replay, ANY_STOP);
    if (replay_step(replay))
        page_next_beat(&replay->page);
}

static void previous_beat(Walkthrough *through)
{
    if (!page_previous_beat(&through->replay.page))
        move_back(&through->replay, ANY_STOP);
}

static void first(Walkthrough *through)
{
    replay_seek(&through->replay, 0, ANY_STOP);
}

static void last(Walkthrough *through)
{
    replay_seek(&through->replay, G_MAXINT, ANY_STEP);
}

static void go_to(Walkthrough *through)
{
    Replay *replay = &through->replay;
    g_autofree char *answer = dialog_prompt(replay->tui, _("Go to step:"), "");
    guint64 number = 0;
    if (!answer || !*g_strstrip(answer))
        return;
    if (!g_ascii_string_to_unsigned(answer, 10, 1, G_MAXINT, &number, NULL)) {
        tui_notify(replay->tui, _("Type the number of a step, such as 12."));
        return;
    }
    replay_seek(replay, (int)number - 1, ANY_STEP);
    if (!replay_step(replay) && replay->walk->ending != ENDING_NOT_YET)
        tui_notify(replay->tui, _("There is no step %d, so this is the end."), (int)number);
}

static void rule(Walkthrough *through)
{
    show_rule(&through->replay);
}

static void deductions(Walkthrough *through)
{
    show_deductions(&through->replay, through->replay.tui->options.allowed);
}

static void highlight(Walkthrough *through)
{
    Page *page = &through->replay.page;
    DigitSet wanted = through->event.digit == NO_DIGIT ? 0 : bit(through->event.digit);
    page->figure.sought = page->figure.sought == wanted ? 0 : wanted;
    page->stays = true;
}

// What is still open is explained from here on; what is already settled, from the start.
static void ask_why(const Replay *replay, int cursor)
{
    Question question;
    if (!ask_question(replay, cursor, &question))
        return;
    const Position *here = &replay->explanation->before;
    Puzzle puzzle = replay->walk->puzzle;
    if (question.digit == NO_DIGIT ? here->values[question.cell] == NO_DIGIT
                                   : position_has(here, question.cell, question.digit))
        position_to_puzzle(here, &puzzle);
    walk_through_why(replay->tui, &puzzle, question.cell, question.digit);
}

static void why(Walkthrough *through)
{
    const Step *step = replay_step(&through->replay);
    int cell = 0;
    if (step)
        cell = candidate_cell(step->placement_count ? step->placements[0] : step->eliminations[0]);
    if (is_of_use(through, WHY))
        ask_why(&through->replay, cell);
}

static int count_beyond_singles(const Walk *walk)
{
    int count = 0;
    for (int i = 0; i < walk_length(walk); i++)
        count += !is_single(walk_step(walk, i)->technique);
    return count;
}

static void shorter(Walkthrough *through)
{
    Replay *replay = &through->replay;
    if (!is_of_use(through, SHORTER) || !tui_work(replay->tui, finish_walk, replay->walk))
        return;
    int before = count_beyond_singles(replay->walk);
    replay->route.is_short ^= true;
    if (!replay_start(replay, &replay->walk->puzzle))
        replay->route.is_short ^= true;
    else if (!replay->route.is_short)
        tui_notify(replay->tui, _("This is the usual solve again: always the easiest step."));
    else if (count_beyond_singles(replay->walk) < before)
        tui_notify(replay->tui, _("Steps beyond singles: %d this way, instead of %d."),
                   count_beyond_singles(replay->walk), before);
    else
        tui_notify(replay->tui, _("No way with fewer steps beyond singles was found."));
}

static void play(Walkthrough *through)
{
    Puzzle puzzle;
    replay_puzzle(&through->replay, &puzzle);
    play_puzzle(through->replay.tui, &puzzle);
}

static void save(Walkthrough *through)
{
    Puzzle puzzle;
    replay_puzzle(&through->replay, &puzzle);
    save_position(through->replay.tui, &puzzle);
}

static void mend(Walkthrough *through)
{
    Replay *replay = &through->replay;
    if (!is_of_use(through, UNDO_MISTAKES))
        return;
    Puzzle puzzle = replay->walk->puzzle;
    undo_mistakes(&puzzle, &replay->walk->diagnosis);
    if (replay_start(replay, &puzzle))
        tui_notify(replay->tui, _("The mistakes are undone."));
}

static void turn(Walkthrough *through)
{
    int direction = through->event.request == NEXT_PUZZLE ? 1 : -1;
    if (through->collection)
        through->has_turned = collection_turn(through->collection, through->replay.tui, direction);
}

static void click(Walkthrough *through)
{
    if (through->event.item >= 0)
        replay_seek(&through->replay, through->event.item, ANY_STEP);
    else if (through->event.digit != NO_DIGIT && through->event.key == PRESS_CLICK)
        highlight(through);
    else if (through->event.cell != NO_CELL && is_of_use(through, WHY))
        ask_why(&through->replay, through->event.cell);
    else if (through->event.line >= 0)
        next_beat(through);
}

// clang-format off
static void (*const actions[REQUEST_LIMIT])(Walkthrough *through) = {
    [REQUEST_CLICK] = click,
    [NEXT] = next,
    [NEXT_STEP] = next,
    [NEXT_HARDER] = next,
    [BACK] = back,
    [PREVIOUS_STEP] = back,
    [PREVIOUS_HARDER] = back,
    [NEXT_BEAT] = next_beat,
    [PREVIOUS_BEAT] = previous_beat,
    [FIRST] = first,
    [LAST] = last,
    [GO_TO] = go_to,
    [RULE] = rule,
    [DEDUCTIONS] = deductions,
    [HIGHLIGHT] = highlight,
    [WHY] = why,
    [SHORTER] = shorter,
    [PLAY] = play,
    [SAVE] = save,
    [UNDO_MISTAKES] = mend,
    [NEXT_PUZZLE] = turn,
    [PREVIOUS_PUZZLE] = turn,
};
// clang-format on

static void take_request(Walkthrough *through)
{
    Replay *replay = &through->replay;
    Binding offered[G_N_ELEMENTS(keys)];
    offer_keys(through, offered);
    g_autofree char *status = status_of(through);
    Page *page = &replay->page;
    page->keys = offered;
    page->status = status;
    page->about = _("In the grid, [4] is a given, (4) has been filled in, and bare digits are the "
                    "candidates that a cell may still hold. The line under the grid names the "
                    "other signs.");
    page->caption = replay->walk->puzzle.title;
    page->list = (SideList){walk_length(replay->walk), replay->index, list_label, replay};
    // The rest of the solve is worked out while the user reads.
    bool is_settled = walk_previous_stop(replay->walk, walk_length(replay->walk)) >= 0;
    bool has_more = replay_step(replay) && is_settled && replay->walk->ending == ENDING_NOT_YET;
    page->idle = (Idle){has_more ? finish_walk : NULL, replay->walk};
    through->event = page_ask(replay->tui, page);
    page->keys = NULL;
    if (actions[through->event.request])
        actions[through->event.request](through);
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
    Walkthrough through = {.replay = {tui, *route}, .collection = collection};
    Replay *replay = &through.replay;
    if (!replay_start(replay, puzzle))
        return ENDING_NOT_YET;
    Ending fault = fault_of(replay->walk);
    if (route->lists_deductions &&
        ending_before_steps(&replay->walk->diagnosis) == ENDING_NOT_YET) {
        show_deductions(replay, route->focus ? route->focus : tui->options.allowed);
        // With nothing to list, or more puzzles to turn to, the solve takes over.
        bool goes_on = tui->notice || is_of_use(&through, NEXT_PUZZLE);
        through.event.request = goes_on ? REQUEST_NONE : REQUEST_LEAVE;
        if (goes_on)
            replay_seek(replay, replay->index, ANY_STEP);
    }
    replay->route.step = 0;
    replay->route.lists_deductions = false;
    while (through.event.request != REQUEST_LEAVE && !through.has_turned)
        take_request(&through);
    if (has_turned)
        *has_turned = through.has_turned;
    fault = fault == ENDING_NOT_YET ? fault_of(replay->walk) : fault;
    replay_clear(replay);
    return fault;
}

void walk_through(Tui *tui, const Puzzle *puzzle, TechniqueSet focus)
{
    run(tui, puzzle, &(Route){.focus = focus}, NULL, NULL);
}

void walk_through_why(Tui *tui, const Puzzle *puzzle, int cell, int digit)
{
    run(tui, puzzle, &(Route){.question = &(Question){cell, digit}}, NULL, NULL);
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
    const Sheet *sheet = collection_current(collection);
    g_autofree char *title = g_strdup_printf(_("Puzzle %ld cannot be read"), sheet->number);
    g_autofree char *status = g_strdup_printf(_("line %ld"), sheet->report.line);
    g_autoptr(Prose) words = prose_new();
    prose_add(words, sheet->report.message, -1, ROLE_PLAIN);
    Page page = {title, sheet->report.line ? status : NULL, turning_keys, .words = words};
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
        Sheet sheet = *collection_current(collection);
        has_turned = !sheet.is_readable && show_unreadable(tui, collection);
        if (!sheet.is_readable)
            continue;
        tui_use_symbols(tui, &sheet.symbols);
        Route own = *route;
        own.question = route->question ? &sheet.question : NULL;
        Ending ending = run(tui, &sheet.puzzle, &own, collection, &has_turned);
        fault = ending == ENDING_NOT_YET ? fault : ending;
    }
    tui_use_symbols(tui, &usual);
    return fault;
}
