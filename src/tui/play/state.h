// What the files of the play screen share: play.c and help.c act, and page.c and keys.c show.
#ifndef NUMPRE_TUI_PLAY_STATE_H
#define NUMPRE_TUI_PLAY_STATE_H

#include "tui/tools/tools.h"
#include "tutor/game/hint.h"
#include "tutor/game/saved.h"

enum {
    PLAY_DIGIT = REQUEST_OWN,
    PLAY_SWITCH_PEN,
    PLAY_CLEAR,
    PLAY_UNDO,
    PLAY_REDO,
    PLAY_SWITCH_AUTOMATIC,
    PLAY_SWITCH_CLOCK,
    PLAY_WRITE_ALL,
    PLAY_RESTART,
    PLAY_DISCARD,
    PLAY_REVIEW,
    // Those for help.
    PLAY_WHY,
    PLAY_WALK,
    PLAY_HINT,
    PLAY_LESS_HINT,
    PLAY_WHOLE_HINT,
    PLAY_ACCEPT_HINT,
    PLAY_HINT_IN_BEATS,
    PLAY_LESSON,
    PLAY_OTHER_STEPS,
    PLAY_CLOSE_HINT,
};

typedef struct {
    Tui *tui;
    SavedGame *saved;
    Game *game;
    Tools *tools;
    int cursor;
    bool is_marking;  // a digit key toggles a pencil mark
    Hint *hint;       // NULL unless one is on show
    int stage;        // of the hint
    bool is_hint_new; // it has just opened, or just told more
    bool is_discarded;
    bool is_unsaved; // the last attempt to save failed
    bool shows_clock;
    DigitSet hidden; // the automatic candidates that the command line leaves out
    // In microseconds. The clock runs only while the game's own page waits for a key.
    gint64 time_spent, waiting_since;
    int pan_x, pan_y;
} Play;

static inline void play_save(Play *play)
{
    play->is_unsaved = !saved_game_save(play->saved, play->tui->store);
}

static inline bool shows_whole_step(const Play *play)
{
    return play->hint && hint_step(play->hint) && play->stage == hint_stage_count(play->hint);
}

#endif
