#include "tui/play/page.h"

#include "tui/play/keys.h"
#include "tutor/game/review.h"
#include "tutor/tools/views.h"

static void tell_finish(Teller *teller, const Game *game)
{
    retitle(teller, _("Solved"));
    say(teller, _("Well done: the grid is full, and every digit is right."));
    name_number(teller, "count", game->hints_taken);
    say(teller, game->hints_taken
                    ? PLURAL("You took {count} hint.", "You took {count} hints.", game->hints_taken)
                    : _("You took no hints."));
    say(teller, _("Press Enter for a review of your game."));
}

static void tell_clashes(Teller *teller, CellSet clashes)
{
    FOR_EACH_CELL (cell, clashes)
        show_candidate(teller, candidate_of(cell, teller->position->values[cell]), ROLE_MISTAKE);
    show_legend(teller, ROLE_MISTAKE, _("clash"));
    name_cells(teller, "cells", clashes, JOIN_AND, ROLE_MISTAKE);
    say(teller, _("A digit stands twice in a house: see {cells}."));
}

static void tell_digits_left(Teller *teller, const Look *look)
{
    g_autoptr(GString) list = g_string_new(NULL);
    FOR_EACH_BIT (digit, teller->geometry->all_digits) {
        int left = digit_count_left(teller->position, digit);
        if (left)
            g_string_append_printf(list, "%s%s%s%d", list->len ? "  " : "",
                                   teller->notation->symbols.text[digit],
                                   either_form(look, "×", "x"), left);
    }
    name_text(teller, "list", list->str, ROLE_PLAIN);
    say(teller, list->len ? _("Digits left:  {list}") : _("The grid is full, but not right."));
}

static void tell_variant_rules(Teller *teller)
{
    unsigned variants = teller->geometry->rules.variants;
    if (variants)
        begin_beat(teller);
    if (variants & VARIANT_JIGSAW)
        say(teller, _("Each outlined region holds every digit once, in place of blocks."));
    if (variants & VARIANT_DIAGONAL)
        say(teller, _("Each of the two diagonals also holds every digit once."));
    if (variants & VARIANT_WINDOKU)
        say(teller, _("Each of the four shaded windows also holds every digit once."));
}

static void tell_how_to_play(Teller *teller, const Play *play)
{
    tell_digits_left(teller, &play->tui->look);
    tell_variant_rules(teller);
    begin_beat(teller);
    if (!play->is_marking)
        say(teller,
            _("Move to a cell and type its digit. Your own digits stand in round brackets."));
    else if (play->game->is_automatic)
        say(teller, _("Type a digit to strike that candidate out, or to bring it back."));
    else
        say(teller, _("Type a digit to pencil it in, or to rub it out."));
    say(teller, play->game->is_automatic ? _("Automatic candidates are on; o turns them off.")
                                         : _("Automatic candidates are off; o turns them on."));
    say(teller, _("For colours, chains and other tools, press ?."));
}

static Explanation *explain_game(const Play *play, const Position *view)
{
    const Game *game = play->game;
    const char *title = game->start.title[0] ? game->start.title : _("Play");
    Teller teller = teller_begin(title, view, &play->tui->look.notation);
    begin_beat(&teller);
    if (game_is_solved(game))
        tell_finish(&teller, game);
    else if (cells_any(game_clashes(game)))
        tell_clashes(&teller, game_clashes(game));
    else if (!has_tool_or_view(play->tools))
        tell_how_to_play(&teller, play);
    return teller.explanation;
}

static Explanation *explain_current_hint(const Play *play)
{
    Explanation *explanation =
        explain_hint_stage(play->hint, play->stage, &play->tui->look.notation);
    if (hint_is_mistake(play->hint))
        prose_add_sentence(beat_at(explanation, 0)->words,
                           play->hint->mistakes.moves_back
                               ? _("Press Enter to rewind to there.")
                               : _("Press Enter to reset the cells that are wrong."));
    return explanation;
}

// All is drawn over what the player sees, to which a hint adds only the candidates that it is
// about. An elimination stays marked until the player has made it.
static void set_scene(const Play *play, const Explanation *explanation, const Position *view,
                      Scene *scene)
{
    explanation_scene(explanation, WHOLE_FIGURE, scene);
    scene->position = *view;
    if (play->game->is_automatic)
        scene_keep_candidates(scene, ~play->hidden);
    if (play->hint)
        hint_reveal(play->hint, play->stage, scene->position.candidates);
    if (!play->game->is_automatic)
        return;
    FOR_EACH_CELL (cell, view->geometry->all_cells) {
        FOR_EACH_BIT (digit, view->geometry->all_digits & ~view->candidates[cell]) {
            scene->position.candidates[cell] &= ~bit(digit);
            if (scene->marks[cell][digit] == ROLE_ELIMINATED)
                scene->marks[cell][digit] = ROLE_PLAIN;
        }
    }
}

static gint64 time_spent_now(const Play *play)
{
    return play->time_spent +
           (game_is_solved(play->game) ? 0 : g_get_monotonic_time() - play->waiting_since);
}

static Label read_clock(const void *play)
{
    return time_label((int)(time_spent_now(play) / G_USEC_PER_SEC));
}

static char *status_of(const Play *play, const Position *view)
{
    Label cell = cell_label(&play->tui->look.notation, view->geometry, play->cursor);
    return g_strdup_printf(play->is_marking ? _("%s, pencil marks, %d to fill")
                                            : _("%s, digits, %d to fill"),
                           cell.text, view->open_count);
}

Event play_ask(Play *play)
{
    Position view;
    game_view(play->game, &view);
    g_autoptr(Explanation) explanation =
        play->hint ? explain_current_hint(play) : explain_game(play, &view);
    g_autofree Scene *scene = g_new(Scene, 1);
    set_scene(play, explanation, &view, scene);
    // A grid that scrolls follows the cursor, so the cursor has to go to a new hint.
    bool is_large = view.geometry->size > 9;
    if (is_large && play->is_hint_new && cells_any(scene->newest) &&
        !cells_has(scene->newest, play->cursor))
        play->cursor = cells_first(scene->newest);
    play->is_hint_new = false;
    // Room for the candidates of the start keeps the columns still as the game goes on.
    Position start;
    position_start(&start, &play->game->start);
    g_autofree Scene *roomy = g_new(Scene, 1);
    scene_start(roomy, &start);
    g_autofree Binding *keys = play_keys(play);
    g_autofree char *status = status_of(play, &view);
    Page page = {
        .status = status,
        .keys = keys,
        .about =
            _("Fill each row, column and other house so that it holds every digit once. The game "
              "is saved after each move. With a mouse, click a cell to go there, click one of "
              "its candidates to type it, and right-click a candidate to toggle its mark."),
        .explanation = explanation,
        .beat = WHOLE_FIGURE,
        .figure = {.scene = scene,
                   .cursor = cells_of(play->cursor),
                   .room_for = is_large && !play->game->is_automatic ? NULL : roomy},
        .standing = play->is_unsaved ? _("This game is not saved.") : NULL,
        .clock = play->shows_clock ? read_clock : NULL,
        .clock_data = play,
        .pan_x = play->pan_x,
        .pan_y = play->pan_y,
    };
    Position known;
    game_position(play->game, &known);
    play->waiting_since = g_get_monotonic_time();
    Event event = game_is_solved(play->game) ? page_ask(play->tui, &page)
                                             : tools_ask(play->tools, &page, &known, &play->cursor);
    play->time_spent = time_spent_now(play);
    play->game->seconds = (int)(play->time_spent / G_USEC_PER_SEC);
    play->pan_x = page.pan_x;
    play->pan_y = page.pan_y;
    return event;
}
