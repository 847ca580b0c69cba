// What each request of the walkthrough does.
#include "bank/bundled.h"
#include "base/gettext.h"
#include "technique/list.h"
#include "tui/frame/dialog.h"
#include "tui/frame/saving.h"
#include "tui/typing/typing.h"
#include "tui/walkthrough/asides.h"
#include "tui/walkthrough/parts.h"
#include "tui/walkthrough/walkthrough.h"

static void move_on(Replay *replay, Wanted wanted)
{
    replay_seek(replay, replay_next_index(replay), wanted);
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
    if (walkthrough_can(through, NEXT))
        move_on(&through->replay, request == NEXT_STEP ? ANY_STEP : wanted);
}

static void open_run(Walkthrough *through)
{
    if (through->replay.shows_run)
        replay_seek(&through->replay, through->replay.index, ANY_STEP);
    else
        next(through);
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
    if (replay->shows_run)
        open_run(through);
    else if (replay->shows_start || (replay_step(replay) && !page_next_beat(&replay->page)))
        move_on(replay, ANY_STOP);
    else
        return;
    if (replay_step(replay) && !replay->shows_run)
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
    g_autofree char *narrow = g_utf8_normalize(answer, -1, G_NORMALIZE_NFKC);
    if (!g_ascii_string_to_unsigned(narrow, 10, 1, G_MAXINT, &number, NULL)) {
        tui_notify(replay->tui, _("Type the number of a step, such as 12."));
        return;
    }
    replay_seek(replay, (int)number - 1, ANY_STEP);
    if (!replay_step(replay) && replay->walk->ending != ENDING_NOT_YET)
        tui_notify(replay->tui, _("There is no step %d, so this is the end."), (int)number);
}

static void rule(Walkthrough *through)
{
    if (walkthrough_can(through, RULE))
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

static void thin_out(Walkthrough *through)
{
    through->replay.page.is_sparse ^= true;
}

// The second press leaves it to the steps again.
static void switch_candidates(Walkthrough *through)
{
    Replay *replay = &through->replay;
    const bool were_drawn = replay->explanation->drawn_candidates;
    replay->notation.chooses_candidates = false;
    replay_refresh(replay);
    if (were_drawn != (replay->explanation->drawn_candidates != 0))
        return;
    replay->notation.chooses_candidates = true;
    replay->notation.candidates = were_drawn ? 0 : UINT16_MAX;
    replay_refresh(replay);
}

// An Esc that comes just too late to stop a search must not end the program.
static void unwind(Walkthrough *through)
{
    Page *page = &through->replay.page;
    if (page->beat == WHOLE_FIGURE && !page->figure.sought && !through->replay.route.is_outermost)
        through->event.request = REQUEST_LEAVE;
    page->beat = WHOLE_FIGURE;
    page->figure.sought = 0;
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
    walk_through(replay->tui, &puzzle, &(Route){.question = &question, .play = replay->route.play});
}

static void why(Walkthrough *through)
{
    const Step *step = replay_step(&through->replay);
    int cell = 0;
    if (step)
        cell = candidate_cell(step_first_conclusion(step));
    if (walkthrough_can(through, WHY))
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
    if (!walkthrough_can(through, SHORTER) || !tui_work(replay->tui, finish_walk, replay->walk))
        return;
    int before = count_beyond_singles(replay->walk);
    replay->route.is_short ^= true;
    if (!replay_start(replay, &replay->walk->puzzle))
        replay->route.is_short ^= true;
    else if (!replay->route.is_short)
        tui_notify(replay->tui,
                   _("This is the usual solve again: nothing harder than the puzzle needs."));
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
    if (walkthrough_can(through, PLAY))
        through->replay.route.play(through->replay.tui, &puzzle);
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
    if (!walkthrough_can(through, UNDO_MISTAKES))
        return;
    Puzzle puzzle = replay->walk->puzzle;
    undo_mistakes(&puzzle, &replay->walk->diagnosis);
    if (replay_start(replay, &puzzle))
        tui_notify(replay->tui, _("The mistakes are undone."));
}

static void edit(Walkthrough *through)
{
    Replay *replay = &through->replay;
    Puzzle puzzle = replay->walk->puzzle;
    if (walkthrough_can(through, EDIT) && type_puzzle(replay->tui, &puzzle))
        replay_start(replay, &puzzle);
}

static void example(Walkthrough *through)
{
    const Replay *replay = &through->replay;
    TechniqueSet focus = replay->route.focus;
    Puzzle puzzle;
    if (walkthrough_can(through, EXAMPLE) &&
        bundled_find(techniques[first_technique(focus)]->name.id, &puzzle, NULL) &&
        tui_has_symbols_for(replay->tui, puzzle.geometry))
        walk_through(replay->tui, &puzzle, &(Route){.focus = focus, .play = replay->route.play});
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
        replay_seek(&through->replay, replay_index_of(&through->replay, through->event.item),
                    techniques_any(through->replay.route.focus) ? ANY_STEP : ANY_STOP);
    else if (through->event.digit != NO_DIGIT && through->event.key == PRESS_CLICK)
        highlight(through);
    else if (through->event.cell != NO_CELL && walkthrough_can(through, WHY))
        ask_why(&through->replay, through->event.cell);
    else if (through->event.line >= 0)
        next_beat(through);
}

// clang-format off
static void (*const actions[REQUEST_LIMIT])(Walkthrough *through) = {
    [REQUEST_CLICK] = click,
    [NEXT] = next,
    [OPEN] = open_run,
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
    [THIN_OUT] = thin_out,
    [CANDIDATES] = switch_candidates,
    [UNWIND] = unwind,
    [EDIT] = edit,
    [EXAMPLE] = example,
    [WHY] = why,
    [SHORTER] = shorter,
    [PLAY] = play,
    [SAVE] = save,
    [UNDO_MISTAKES] = mend,
    [NEXT_PUZZLE] = turn,
    [PREVIOUS_PUZZLE] = turn,
};
// clang-format on

void walkthrough_act(Walkthrough *through)
{
    if (actions[through->event.request])
        actions[through->event.request](through);
}
