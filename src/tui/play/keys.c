#include "tui/play/keys.h"

static const Binding game_keys[] = {
    {PLAY_DIGIT, "digit", N_("enter"), N_("Enter the digit, or take it out again")},
    {PLAY_SWITCH_PEN, "space m", N_("marks"), N_("Switch between digits and pencil marks")},
    {PLAY_HINT, "tab t", N_("hint"),
     N_("A hint; again for more: what to scan for, where to start, each piece, the step")},
    {PLAY_UNDO, "u", N_("undo"), N_("Take back the last move")},
    {PLAY_REDO, "r ^R", NULL, N_("Make that move again")},
    {PLAY_CLEAR, "x backspace delete 0 .", NULL,
     N_("Take out the entry; in an empty cell, reset its marks")},
    CURSOR_KEYS,
    {PLAY_WHY, "w", N_("why?"),
     N_("Show why this entry is wrong, or only the steps that settle this cell")},
    {PLAY_WALK, "v", NULL, N_("See the walkthrough from this position")},
    {PLAY_SWITCH_AUTOMATIC, "o", NULL, N_("Turn automatic candidates on or off")},
    {PLAY_WRITE_ALL, "p", NULL, N_("Pencil in every candidate")},
    {PLAY_SWITCH_CLOCK, "T", NULL, N_("Hide the clock, or show it")},
    {PLAY_RESTART, "R", NULL, N_("Start again from the givens; this too can be undone")},
    {PLAY_DISCARD, "X", NULL, N_("Give this game up, and delete it")},
    {REQUEST_LEAVE, "q", N_("leave"), N_("Leave this screen")},
    {0},
};

static const Binding more_key = {PLAY_HINT, "tab t", N_("tell more"), N_("Tell more of the hint")};
static const Binding apply_key = {PLAY_ACCEPT_HINT, "enter", N_("apply"),
                                  N_("Make the hint's step on the grid")};
static const Binding rewind_key = {PLAY_ACCEPT_HINT, "enter", N_("rewind"),
                                   N_("Go back to before the mistake")};
static const Binding reset_key = {PLAY_ACCEPT_HINT, "enter", N_("reset"),
                                  N_("Reset the cells that are wrong")};
static const Binding beats_key = {PLAY_HINT_IN_BEATS, "n", N_("bit by bit"),
                                  N_("Play the step one thought at a time")};
static const Binding less_key = {PLAY_LESS_HINT, "shift-tab", NULL, N_("Go back in the hint")};
static const Binding whole_key = {PLAY_WHOLE_HINT, "enter", N_("whole step"),
                                  N_("Show the whole step at once")};
static const Binding lesson_key = {PLAY_LESSON, "L", N_("lesson"),
                                   N_("Open the lesson on this technique")};
static const Binding others_key = {PLAY_OTHER_STEPS, "a O", N_("other steps"),
                                   N_("List every deduction available here")};
static const Binding wrong_key = {
    PLAY_WHY, "w", N_("why is it wrong?"),
    N_("Show why this entry is wrong, or only the steps that settle this cell")};
static const Binding review_key = {PLAY_REVIEW, "enter", N_("review"),
                                   N_("Go through the game, move by move")};
static const Binding marking_keys[] = {
    {PLAY_DIGIT, "digit", N_("mark"), N_("Toggle the digit's pencil mark")},
    {PLAY_SWITCH_PEN, "space m", N_("digits"), N_("Switch between digits and pencil marks")},
};
static const Binding close_key = {PLAY_CLOSE_HINT, "esc", N_("close"), N_("Put the hint away")};

static void add_key(GArray *keys, const Binding *key)
{
    for (guint i = 0; i < keys->len; i++) {
        if (g_array_index(keys, Binding, i).request == key->request)
            return;
    }
    g_array_append_vals(keys, key, 1);
}

static void add_hint_keys(GArray *keys, const Play *play)
{
    const Step *step = hint_step(play->hint);
    if (hint_is_mistake(play->hint))
        add_key(keys, play->hint->mistakes.moves_back ? &rewind_key : &reset_key);
    if (play->stage < hint_stage_count(play->hint))
        add_key(keys, &more_key);
    if (hint_is_mistake(play->hint))
        add_key(keys, &wrong_key);
    if (step)
        add_key(keys, shows_whole_step(play) ? &apply_key : &whole_key);
    if (step && play->stage >= HINT_TECHNIQUE)
        add_key(keys, &lesson_key);
    if (step)
        add_key(keys, &others_key);
    if (shows_whole_step(play))
        add_key(keys, &beats_key);
    add_key(keys, &close_key);
    add_key(keys, &less_key);
}

Binding *play_keys(const Play *play)
{
    GArray *keys = g_array_new(TRUE, FALSE, sizeof(Binding));
    if (game_is_solved(play->game))
        add_key(keys, &review_key);
    else if (play->hint)
        add_hint_keys(keys, play);
    for (size_t i = 0; play->is_marking && i < G_N_ELEMENTS(marking_keys); i++)
        add_key(keys, &marking_keys[i]);
    for (const Binding *key = game_keys; key->request; key++)
        add_key(keys, key);
    for (guint i = 0; game_is_solved(play->game) && i < keys->len; i++) {
        Binding *key = &g_array_index(keys, Binding, i);
        if (key->request != PLAY_REVIEW && key->request != REQUEST_LEAVE)
            key->brief = NULL;
    }
    return (Binding *)(void *)g_array_free(keys, FALSE);
}
