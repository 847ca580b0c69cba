#include "tui/walkthrough/replay.h"

#include "base/gettext.h"
#include "solve/explain.h"
#include "solve/why.h"
#include "words/teller.h"

static Explanation *explain_interruption(const Walk *walk, const Notation *notation)
{
    Teller teller = teller_begin(_("Stopped"), &walk->latest, notation);
    begin_beat(&teller);
    say(&teller, _("The search for the next step was stopped. Go on to start it again."));
    return teller.explanation;
}

void replay_refresh(Replay *replay)
{
    const Walk *walk = replay->walk;
    const Notation *notation = &replay->notation;
    explanation_free(replay->explanation);
    if (replay->shows_start)
        replay->explanation = explain_start(walk, notation);
    else if (replay_step(replay))
        replay->explanation =
            (replay->shows_run ? explain_run : explain_stop)(walk, replay->index, notation);
    else if (walk->ending == ENDING_NOT_YET)
        replay->explanation = explain_interruption(walk, notation);
    else
        replay->explanation = explain_ending(walk, notation);
    replay->page.explanation = replay->explanation;
    replay->page.beat = WHOLE_FIGURE;
    replay->page.stresses_note = replay_lacks_focus(replay);
}

static void show_index(Replay *replay, int index, Wanted wanted)
{
    Walk *walk = replay->walk;
    index = MIN(index, walk_length(walk));
    if (index < walk_length(walk))
        walk_take_singles(walk);
    const int start = walk_run_start(walk, index);
    if (wanted == ANY_STEP || replay->opened_run != start)
        replay->opened_run = wanted == ANY_STEP ? start : -1;
    replay->shows_run = replay->opened_run != start && walk_run_end(walk, start) > start + 1;
    replay->shows_start = false;
    replay->index = replay->shows_run ? start : index;
    replay_refresh(replay);
}

int replay_item_end(const Replay *replay, int index)
{
    return walk_run_start(replay->walk, index) == replay->opened_run
               ? index + 1
               : walk_run_end(replay->walk, index);
}

int replay_next_index(const Replay *replay)
{
    return replay_step(replay) ? replay_item_end(replay, replay->index) : replay->index;
}

int replay_item_of(const Replay *replay, int index)
{
    int item = 0;
    for (int at = 0; at < index; at = replay_item_end(replay, at))
        item++;
    return item;
}

int replay_index_of(const Replay *replay, int item)
{
    int index = 0;
    while (item-- > 0)
        index = replay_item_end(replay, index);
    return index;
}

static bool is_wanted(const Walk *walk, int index, Wanted wanted)
{
    if (wanted == BEYOND_SINGLES)
        return !is_single(walk_step(walk, index)->technique);
    return wanted == ANY_STEP || walk_is_stop(walk, index);
}

typedef struct {
    Walk *walk;
    int index;
    Wanted wanted;
} Seeking;

static void seek(void *data, const atomic_bool *cancel)
{
    Seeking *seeking = data;
    Walk *walk = seeking->walk;
    // Until there is a first stop, a detour may still replace the steps.
    if (walk_next_stop(walk, 0, cancel) < 0 && walk->ending == ENDING_NOT_YET) {
        seeking->index = walk_length(walk);
        return;
    }
    do {
        for (; seeking->index < walk_length(walk); seeking->index++) {
            if (is_wanted(walk, seeking->index, seeking->wanted))
                return;
        }
    } while (!atomic_load(cancel) && walk_extend(walk, cancel));
}

void replay_seek(Replay *replay, int index, Wanted wanted)
{
    bool had_stop = walk_previous_stop(replay->walk, walk_length(replay->walk)) >= 0;
    bool resumes = !had_stop && replay->explanation && wanted == ANY_STOP;
    Seeking seeking = {replay->walk, resumes ? 0 : index, wanted};
    tui_work(replay->tui, seek, &seeking);
    show_index(replay, seeking.index, wanted);
}

void finish_walk(void *data, const atomic_bool *cancel)
{
    while (!atomic_load(cancel) && walk_extend(data, cancel)) {
    }
}

bool replay_back(Replay *replay, Wanted wanted)
{
    for (int index = replay->index - 1; index >= 0; index--) {
        if (is_wanted(replay->walk, index, wanted)) {
            show_index(replay, index, wanted);
            return true;
        }
    }
    return false;
}

typedef struct {
    const Puzzle *puzzle;
    const Route *route;
    WalkOptions options;
    Walk *walk;
} Making;

static void make_walk(void *data, const atomic_bool *cancel)
{
    Making *making = data;
    const Question *question = making->route->question;
    if (question)
        making->walk =
            walk_why(making->puzzle, &making->options, question->cell, question->digit, cancel);
    else
        making->walk = walk_new(making->puzzle, &making->options);
}

// Planning the whole solve of a very hard puzzle takes seconds, so the puzzle comes first.
static bool show_start(Replay *replay)
{
    Walk *walk = replay->walk;
    const Route *route = &replay->route;
    if (walk->ending != ENDING_NOT_YET || route->step || techniques_any(route->focus))
        return false;
    walk_take_singles(walk);
    if (walk_length(walk) && !route->opens_on_puzzle)
        return false;
    replay->index = 0;
    replay->shows_run = false;
    replay->shows_start =
        walk->start.open_count > 0 && (route->opens_on_puzzle || !puzzle_is_begun(&walk->puzzle));
    if (replay->shows_start)
        replay_refresh(replay);
    return replay->shows_start;
}

bool replay_start(Replay *replay, const Puzzle *puzzle)
{
    const Route *route = &replay->route;
    Making making = {puzzle, route, replay->tui->options, NULL};
    making.options.focus = route->lists_deductions ? NO_TECHNIQUES : route->focus;
    if (route->is_short || making.options.style == STYLE_SHORT)
        making.options.style = route->is_short ? STYLE_SHORT : STYLE_TEACHER;
    tui_work(replay->tui, make_walk, &making);
    if (!making.walk)
        return false;
    replay_clear(replay);
    replay->walk = making.walk;
    replay->opened_run = -1;
    if (route->lists_deductions && route->step <= 1 && making.walk->ending == ENDING_NOT_YET)
        show_index(replay, 0, ANY_STEP);
    else if (!show_start(replay))
        replay_seek(replay, MAX(route->step - 1, 0), route->step ? ANY_STEP : ANY_STOP);
    if (replay_step(replay) && making.walk->diagnosis.solutions == SOLUTIONS_SEVERAL)
        tui_notify(replay->tui,
                   _("This puzzle has several solutions. These steps hold in all of them."));
    return true;
}

void replay_clear(Replay *replay)
{
    g_clear_pointer(&replay->walk, walk_free);
    g_clear_pointer(&replay->explanation, explanation_free);
}

const Step *replay_step(const Replay *replay)
{
    return !replay->shows_start && replay->index < walk_length(replay->walk)
               ? walk_step(replay->walk, replay->index)
               : NULL;
}

bool replay_lacks_focus(const Replay *replay)
{
    const Walk *walk = replay->walk;
    return techniques_any(walk->options.focus) && walk->ending != ENDING_NOT_YET &&
           ending_before_steps(&walk->diagnosis) == ENDING_NOT_YET &&
           walk_previous_stop(walk, walk_length(walk)) < 0;
}

void replay_puzzle(const Replay *replay, Puzzle *puzzle)
{
    int beat = replay->page.beat;
    const Explanation *explanation = replay->explanation;
    bool shows_result = beat != WHOLE_FIGURE && beat_at(explanation, beat)->shows_result;
    if (replay->index == 0 && !shows_result && !replay->shows_run) {
        *puzzle = replay->walk->puzzle;
        return;
    }
    position_to_puzzle(shows_result ? &explanation->after : &explanation->before, puzzle);
    g_strlcpy(puzzle->title, replay->walk->puzzle.title, sizeof puzzle->title);
}
