#include "tui/play/help.h"

#include "tui/frame/dialog.h"
#include "tui/learn/reading.h"
#include "tui/play/why.h"
#include "tui/walkthrough/walkthrough.h"
#include "tutor/game/moves.h"

void close_hint(Play *play)
{
    g_clear_pointer(&play->hint, hint_free);
    play->stage = 0;
}

static void search_for_hint(void *hint, const atomic_bool *cancel)
{
    hint_search(hint, cancel);
}

static void count_hint(Play *play, const Step *step)
{
    if (game_is_solved(play->game))
        return;
    game_take_hint(play->game, step ? step->technique : NO_TECHNIQUE);
    play_save(play);
}

static void begin_hint(Play *play)
{
    close_hint(play);
    if (game_is_solved(play->game))
        return;
    g_autoptr(Hint) hint = hint_for_game(play->game, &play->tui->options);
    if (!tui_work(play->tui, search_for_hint, hint))
        return;
    play->hint = g_steal_pointer(&hint);
    play->stage = 1;
    count_hint(play, hint_step(play->hint));
}

static void go_to_stage(Play *play, int stage)
{
    play->stage = stage;
    if (shows_whole_step(play) && game_note_step(play->game, hint_step(play->hint)) == MOVE_MADE)
        play_save(play);
}

static void tell_more(Play *play)
{
    if (!play->hint || hint_is_mistake(play->hint) != game_has_mistake(play->game))
        begin_hint(play);
    else if (play->stage == hint_stage_count(play->hint))
        close_hint(play);
    else
        go_to_stage(play, play->stage + 1);
}

static void accept_hint(Play *play)
{
    const Step *step = hint_step(play->hint);
    if (step) {
        game_apply_step(play->game, step);
        play->cursor = candidate_cell(step_first_conclusion(step));
    } else {
        game_rewind(play->game);
    }
    close_hint(play);
    play_save(play);
}

static void show_hint_in_beats(Play *play)
{
    g_autoptr(Explanation) explanation =
        explain_hint(play->hint, HINT_STEP, &play->tui->look.notation);
    dialog_explain(play->tui, explanation, NULL);
}

// Help that follows a hint is part of it.
static void count_other_help(Play *play)
{
    if (!play->hint)
        count_hint(play, NULL);
}

// Asked at a wrong cell, or of a hint that names one, it is about that mistake. Anywhere else a
// walk would give a mistake's true digit away, so a hint takes its place.
static void explain_mistake(Play *play)
{
    const Game *game = play->game;
    Mistakes mistakes = game_mistakes(game);
    CellSet wrong = cells_or(mistakes.entries, mistakes.erasures);
    if (!cells_has(wrong, play->cursor)) {
        if (!play->hint || !hint_is_mistake(play->hint)) {
            begin_hint(play);
            return;
        }
        play->cursor = cells_first(cells_any(mistakes.entries) ? mistakes.entries : wrong);
    }
    Puzzle puzzle;
    Question question = {play->cursor, game->cells[play->cursor].value};
    if (question.digit == NO_DIGIT)
        game_sound_puzzle(game, game->cells, &puzzle);
    else
        game_puzzle_before_mistake(game, play->cursor, &puzzle);
    count_other_help(play);
    show_why(play->tui, &puzzle, question);
}

static void explain_cell(Play *play)
{
    if (cells_has(play->game->start.givens, play->cursor)) {
        tui_notify(play->tui, _("That digit is a given: it needs no reason."));
        return;
    }
    Puzzle puzzle;
    game_puzzle_with_open(play->game, play->cursor, &puzzle);
    count_other_help(play);
    show_why(play->tui, &puzzle, (Question){play->cursor, NO_DIGIT});
}

static void explain_position(Play *play, bool lists_steps)
{
    if (game_has_mistake(play->game)) {
        begin_hint(play);
        return;
    }
    Puzzle puzzle;
    game_puzzle(play->game, &puzzle);
    count_other_help(play);
    walk_through(play->tui, &puzzle, &(Route){.lists_deductions = lists_steps});
}

void play_help(Play *play, int request)
{
    if (request < PLAY_WHY || request > PLAY_CLOSE_HINT)
        return;
    tools_close(play->tools);
    play->is_hint_new = true;
    switch (request) {
    case PLAY_WHY:
        (game_has_mistake(play->game) ? explain_mistake : explain_cell)(play);
        break;
    case PLAY_WALK:
    case PLAY_OTHER_STEPS:
        explain_position(play, request == PLAY_OTHER_STEPS);
        break;
    case PLAY_HINT:
        tell_more(play);
        break;
    case PLAY_LESS_HINT:
        go_to_stage(play, MAX(play->stage - 1, 1));
        break;
    case PLAY_WHOLE_HINT:
        go_to_stage(play, hint_stage_count(play->hint));
        break;
    case PLAY_ACCEPT_HINT:
        accept_hint(play);
        break;
    case PLAY_HINT_IN_BEATS:
        show_hint_in_beats(play);
        break;
    case PLAY_LESSON:
        show_lesson_on(play->tui, hint_step(play->hint)->technique);
        break;
    default:
        close_hint(play);
    }
}
