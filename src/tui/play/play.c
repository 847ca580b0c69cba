// What each request does to a game.
#include "tui/play/play.h"

#include "base/gettext.h"
#include "tui/frame/dialog.h"
#include "tui/play/help.h"
#include "tui/play/page.h"
#include "tui/play/review.h"
#include "tutor/game/moves.h"

static void follow_change(Play *play)
{
    if (play->hint && !hint_is_current(play->hint, play->game))
        close_hint(play);
    play_save(play);
}

static void follow_move(Play *play, MoveResult result)
{
    if (result == MOVE_MADE)
        follow_change(play);
    else if (result == MOVE_ON_GIVEN)
        tui_notify(play->tui, _("That digit is a given: it cannot be changed."));
    else if (result == MOVE_ON_ENTRY)
        tui_notify(play->tui, _("A filled cell takes no pencil marks. Clear it first."));
    else if (result == MOVE_BLOCKED)
        tui_notify(play->tui, _("One of this cell's houses already has that digit."));
}

static void use_digit(Play *play, int digit, bool as_mark)
{
    follow_move(play, as_mark ? game_toggle_mark(play->game, play->cursor, digit)
                              : game_enter(play->game, play->cursor, digit));
}

static void click(Play *play, Event event)
{
    if (event.cell == NO_CELL)
        return;
    bool was_there = play->cursor == event.cell;
    bool is_right = event.key == PRESS_RIGHT_CLICK;
    int value = play->game->cells[event.cell].value;
    play->cursor = event.cell;
    if (value != NO_DIGIT && is_right) {
        follow_move(play, game_clear(play->game, event.cell));
    } else if (value != NO_DIGIT) {
        tools_seek(play->tools, play->tools->sought == value ? NO_DIGIT : value);
    } else if (event.digit != NO_DIGIT && (was_there || is_right)) {
        use_digit(play, event.digit, play->is_marking || is_right);
    }
}

static void step_through_history(Play *play, bool forwards)
{
    if (forwards ? game_redo(play->game) : game_undo(play->game)) {
        play->cursor = game_cell_of_move(play->game, play->game->moves_done - forwards);
        follow_change(play);
    } else {
        tui_notify(play->tui,
                   forwards ? _("There is no move to redo.") : _("There is no move to undo."));
    }
}

static void discard(Play *play)
{
    play->is_discarded = dialog_confirm(play->tui, _("Give this game up, and delete it?"));
    if (play->is_discarded)
        saved_game_discard(play->saved, play->tui->store);
}

static void carry_out(Play *play, Event event)
{
    Game *game = play->game;
    switch (event.request) {
    case REQUEST_CLICK:
        click(play, event);
        break;
    case PLAY_DIGIT:
        use_digit(play, event.digit, play->is_marking);
        break;
    case PLAY_SWITCH_PEN:
        play->is_marking = !play->is_marking;
        break;
    case PLAY_CLEAR:
        follow_move(play, game_clear(game, play->cursor));
        break;
    case PLAY_UNDO:
    case PLAY_REDO:
        step_through_history(play, event.request == PLAY_REDO);
        break;
    case REQUEST_PROVED:
        follow_move(play, game_apply_proof(game, &play->tools->proof));
        break;
    case PLAY_SWITCH_AUTOMATIC:
        game->is_automatic = !game->is_automatic;
        play->hidden = 0;
        set_preference(play->tui->store, candidates_preference(game), game->is_automatic);
        play_save(play);
        break;
    case PLAY_WRITE_ALL:
        game->is_automatic = false;
        follow_move(play, game_write_all_marks(game));
        break;
    case PLAY_RESTART:
        follow_move(play, game_restart(game));
        break;
    case PLAY_DISCARD:
        discard(play);
        break;
    case PLAY_SWITCH_CLOCK:
        play->shows_clock = !play->shows_clock;
        set_preference(play->tui->store, PREFER_CLOCK, play->shows_clock);
        break;
    case PLAY_REVIEW:
        show_review(play->tui, play->saved);
        break;
    default:
        play->cursor = cursor_after(game->start.geometry, play->cursor, event.request);
        play_help(play, event.request);
    }
}

static int first_cursor(const Game *game)
{
    if (game->moves_done)
        return game_cell_of_move(game, game->moves_done - 1);
    FOR_EACH_CELL (cell, game->start.geometry->all_cells) {
        if (game->cells[cell].value == NO_DIGIT)
            return cell;
    }
    return 0;
}

static bool may_leave(Play *play)
{
    if (play->is_unsaved)
        play_save(play);
    else if (!game_is_solved(play->game))
        saved_game_save_clock(play->saved, play->tui->store);
    return !play->is_unsaved ||
           dialog_confirm(play->tui, _("This game is not saved. Leave, and lose it?")) ||
           tui_is_ending(play->tui);
}

static void keep_colors(Play *play)
{
    const Colors *colors = &play->tools->colors;
    if (memcmp(colors, &play->game->colors, sizeof *colors) == 0)
        return;
    play->game->colors = *colors;
    play_save(play);
}

// A saved game may be larger than the user's own set of symbols. Returns those to put back.
static Symbols fit_symbols(Tui *tui, const Game *game)
{
    const Symbols chosen = tui->look.notation.symbols;
    if (chosen.count < game->start.geometry->size)
        tui->look.notation.symbols = symbols_of_kind(SYMBOLS_DEFAULT);
    return chosen;
}

static void run_game(Tui *tui, SavedGame *saved, int first_request)
{
    const Symbols chosen = fit_symbols(tui, saved->game);
    g_autoptr(Tools) tools = tools_new(tui);
    tools->colors = saved->game->colors;
    Play play = {.tui = tui,
                 .saved = saved,
                 .game = saved->game,
                 .tools = tools,
                 .cursor = first_cursor(saved->game),
                 .shows_clock = preference(tui->store, PREFER_CLOCK),
                 .time_spent = (gint64)saved->game->seconds * G_USEC_PER_SEC};
    if (tui->look.notation.chooses_candidates) {
        play.game->is_automatic = tui->look.notation.candidates;
        play.hidden = (DigitSet)~tui->look.notation.candidates;
    }
    if (saved->is_kept && !saved->name)
        play_save(&play);
    play_help(&play, first_request);
    while (!play.is_discarded) {
        Event event = play_ask(&play);
        // Esc closes hints, tools and views, so one too many is soon pressed.
        if (event.request == REQUEST_LEAVE && event.key == PRESS_ESCAPE)
            tui_notify(tui, _("There is nothing to close. Press q to leave the game."));
        else if (event.request == REQUEST_LEAVE && may_leave(&play))
            break;
        keep_colors(&play);
        carry_out(&play, event);
    }
    close_hint(&play);
    tui->look.notation.symbols = chosen;
}

void play_game(Tui *tui, SavedGame *saved)
{
    run_game(tui, saved, REQUEST_NONE);
}

void review_game(Tui *tui, SavedGame *saved)
{
    const Symbols chosen = fit_symbols(tui, saved->game);
    show_review(tui, saved);
    tui->look.notation.symbols = chosen;
}

static bool run_puzzle(Tui *tui, const Puzzle *puzzle, bool is_typed, int first_request)
{
    g_autoptr(SavedGame) saved = saved_game_for(tui->store, puzzle);
    if (!saved) {
        tui_notify(tui, _("Only a puzzle with exactly one solution can be played."));
        return false;
    }
    if (saved->game->moves_done)
        tui_notify(tui, _("Your saved game of this puzzle goes on. R starts it again."));
    saved->is_kept |= is_typed;
    run_game(tui, saved, first_request);
    return true;
}

bool play_puzzle(Tui *tui, const Puzzle *puzzle)
{
    return run_puzzle(tui, puzzle, false, REQUEST_NONE);
}

bool play_typed_puzzle(Tui *tui, const Puzzle *puzzle)
{
    return run_puzzle(tui, puzzle, true, REQUEST_NONE);
}

bool play_typed_puzzle_with_hint(Tui *tui, const Puzzle *puzzle)
{
    return run_puzzle(tui, puzzle, true, PLAY_HINT);
}
