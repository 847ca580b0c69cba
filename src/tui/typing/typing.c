#include "tui/typing/typing.h"

#include "base/gettext.h"
#include "board/diagnosis.h"
#include "format/reader.h"
#include "tui/frame/dialog.h"
#include "tui/frame/saving.h"
#include "tui/typing/shapes.h"
#include "tui/typing/verdict.h"

#include <string.h>

enum {
    PUT = REQUEST_OWN,
    SKIP,
    RUB_OUT,
    EMPTY_CELL,
    ACCEPT,
    SWITCH_DIGITS,
    TURN_DIGIT,
    RESIZE,
    VARIANT,
    CLEAR,
    SAVE,
};

static const Binding keys[] = {
    {PUT, "digit", N_("digit"), N_("Write the digit, and move on")},
    {SKIP, "space 0 . _ * x", N_("blank"), N_("Leave the cell empty, and move on")},
    {ACCEPT, "enter", N_("done"), N_("Use this puzzle")},
    {RUB_OUT, "backspace", NULL, N_("Move back, and empty that cell")},
    {EMPTY_CELL, "delete", NULL, N_("Empty this cell")},
    CURSOR_KEYS,
    {SWITCH_DIGITS, "tab", N_("own digits"), N_("Switch between the printed digits and your own")},
    {TURN_DIGIT, "t", NULL, N_("Turn this digit from printed to your own, or back")},
    {RESIZE, "z", N_("size"), N_("Choose another size of grid")},
    {VARIANT, "v", N_("variant"), N_("Choose a variant, or paint a jigsaw's regions")},
    {CLEAR, "^U", N_("clear"), N_("Empty the whole grid")},
    {SAVE, "S", N_("save"), N_("Save this position to a file")},
    {REQUEST_LEAVE, "q esc", N_("close"), N_("Leave this screen")},
    {0},
};

typedef struct {
    Tui *tui;
    Puzzle *puzzle;
    int cursor;
    bool ended_row; // with the last key, so that an Enter now only ends the line
    bool ended_grid;
    bool is_complete;      // all the printed digits should be there by now
    bool writes_own;       // the player's digits, and not the printed ones
    bool has_chosen_rules; // so a paste that declares none keeps them
} Typing;

static void set_cell(Puzzle *puzzle, int cell, int digit, bool is_own)
{
    puzzle->values[cell] = (int16_t)digit;
    puzzle->erased[cell] = 0;
    cells_remove(&puzzle->givens, cell);
    if (digit != NO_DIGIT && !is_own)
        cells_add(&puzzle->givens, cell);
}

static int filled_count(const Puzzle *puzzle)
{
    int count = 0;
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++)
        count += puzzle->values[cell] != NO_DIGIT;
    return count;
}

// The player's own digits never replace a printed one, so a row may be typed as it stands.
// Returns false if the digit is refused.
static bool write_here(Typing *typing, int digit)
{
    Puzzle *puzzle = typing->puzzle;
    if (!typing->writes_own || !cells_has(puzzle->givens, typing->cursor)) {
        set_cell(puzzle, typing->cursor, digit, typing->writes_own);
    } else if (digit != NO_DIGIT && digit != puzzle->values[typing->cursor]) {
        tui_notify(typing->tui, _("This cell has a printed digit. Press Tab to change those."));
        return false;
    }
    return true;
}

static void write_cell(Typing *typing, int digit)
{
    const Geometry *geometry = typing->puzzle->geometry;
    if (typing->ended_grid) {
        tui_notify(typing->tui,
                   _("The last cell is already written. Press Enter if all is right."));
        return;
    }
    if (!write_here(typing, digit))
        return;
    typing->ended_grid = typing->cursor == geometry->cell_count - 1;
    typing->is_complete |= typing->ended_grid;
    typing->cursor += !typing->ended_grid;
    typing->ended_row = cell_column(geometry, typing->cursor) == 0;
}

static bool is_one_of(Key key, const char *characters)
{
    return g_utf8_strchr(characters, -1, key) != NULL;
}

// Less than a row, or a row, is taken as if it were typed.
static bool paste_cells(Typing *typing, const char *text)
{
    const Symbols *symbols = &typing->tui->look.notation.symbols;
    int size = typing->puzzle->geometry->size;
    int digits[MAX_SIZE];
    int count = 0;
    for (const char *at = text; *at; at = g_utf8_next_char(at)) {
        int digit = digit_for(g_utf8_get_char(at), symbols, size);
        Key key = key_without_ime(g_utf8_get_char(at));
        if (digit == NO_DIGIT && is_one_of(key, " \t\n|,"))
            continue;
        if (count == size || (digit == NO_DIGIT && !is_one_of(key, "0._*x-")))
            return false;
        digits[count++] = digit;
    }
    for (int i = 0; i < count; i++)
        write_cell(typing, digits[i]);
    return true;
}

static void take_puzzle(Typing *typing, const Puzzle *puzzle, bool is_complete)
{
    *typing->puzzle = *puzzle;
    *typing = (Typing){.tui = typing->tui,
                       .puzzle = typing->puzzle,
                       .is_complete = is_complete,
                       .has_chosen_rules = typing->has_chosen_rules};
}

static void paste(Typing *typing, const char *text)
{
    if (paste_cells(typing, text))
        return;
    const Symbols *symbols = &typing->tui->look.notation.symbols;
    ReadOptions options = {.symbols = symbols->kind == SYMBOLS_DEFAULT ? NULL : symbols};
    g_autoptr(Reader) reader = reader_from_text(text, strlen(text), &options);
    Puzzle puzzle;
    ReadReport report = {0};
    if (reader_next(reader, &puzzle, &report) != READ_PUZZLE) {
        tui_notify(typing->tui, _("The paste could not be read: %s"), report.message);
        return;
    }
    if (!tui_has_symbols_for(typing->tui, puzzle.geometry))
        return;
    const Geometry *chosen = typing->puzzle->geometry;
    typing->has_chosen_rules &=
        !puzzle.geometry->rules.variants && puzzle.geometry->size == chosen->size;
    if (typing->has_chosen_rules)
        puzzle.geometry = chosen;
    take_puzzle(typing, &puzzle, true);
    if (reader_next(reader, &puzzle, &report) == READ_PUZZLE) {
        geometry_release(puzzle.geometry);
        tui_notify(typing->tui, _("The paste holds more than one puzzle. This is the first."));
    }
}

static void start_over(Typing *typing, const Geometry *geometry)
{
    if (filled_count(typing->puzzle) && !dialog_confirm(typing->tui, _("Empty the grid?")))
        return;
    Puzzle empty;
    puzzle_clear(&empty, geometry);
    take_puzzle(typing, &empty, false);
}

// The digits stay if the size does.
static void reshape(Typing *typing, const Geometry *geometry)
{
    if (!geometry)
        return;
    typing->has_chosen_rules = true;
    if (geometry->size != typing->puzzle->geometry->size) {
        start_over(typing, geometry);
        return;
    }
    typing->puzzle->geometry = geometry;
    typing->puzzle->box_is_assumed = false;
}

static void switch_digits(Typing *typing)
{
    typing->writes_own = !typing->writes_own;
    if (typing->ended_grid)
        typing->cursor = 0;
}

static void turn_digit(Puzzle *puzzle, int cell)
{
    set_cell(puzzle, cell, puzzle->values[cell], cells_has(puzzle->givens, cell));
}

static void carry_out(Typing *typing, Event event)
{
    int request = event.request;
    const Geometry *geometry = typing->puzzle->geometry;
    typing->ended_row = false;
    if (request == PUT || request == SKIP) {
        write_cell(typing, request == PUT ? event.digit : NO_DIGIT);
        return;
    }
    if (request == RUB_OUT && !typing->ended_grid && typing->cursor > 0)
        typing->cursor--;
    if (request == SWITCH_DIGITS)
        switch_digits(typing);
    typing->ended_grid = false;
    typing->cursor =
        event.cell != NO_CELL ? event.cell : cursor_after(geometry, typing->cursor, request);
    if (request == RUB_OUT || request == EMPTY_CELL)
        write_here(typing, NO_DIGIT);
    else if (request == TURN_DIGIT)
        turn_digit(typing->puzzle, typing->cursor);
    else if (request == REQUEST_PASTE)
        paste(typing, event.text);
    else if (request == RESIZE)
        reshape(typing, choose_size(typing->tui, geometry));
    else if (request == VARIANT)
        reshape(typing, choose_variant(typing->tui, geometry));
    else if (request == CLEAR)
        start_over(typing, geometry);
    else if (request == SAVE)
        save_position(typing->tui, typing->puzzle);
}

// One slip of the finger should not cost a whole typed grid.
static bool may_leave(const Typing *typing, const Puzzle *at_first)
{
    const Puzzle *puzzle = typing->puzzle;
    return tui_is_ending(typing->tui) || !filled_count(puzzle) ||
           memcmp(puzzle->values, at_first->values, sizeof puzzle->values) == 0 ||
           dialog_confirm(typing->tui, _("Leave, and lose what you have typed?"));
}

static char *status_of(const Typing *typing)
{
    int givens = cells_count(typing->puzzle->givens);
    int own = filled_count(typing->puzzle) - givens;
    g_autofree char *printed = g_strdup_printf(PLURAL("%d given", "%d givens", givens), givens);
    // TRANSLATORS: "26 givens, 5 of your own"
    return own || typing->writes_own ? g_strdup_printf(_("%s, %d of your own"), printed, own)
                                     : g_steal_pointer(&printed);
}

static const char *guide_for(const Typing *typing)
{
    if (typing->writes_own)
        return _("Now type your own digits, which are shown as (4). The printed ones stay as they "
                 "are. Tab goes back to those.");
    return typing->is_complete
               ? _("If you have filled in digits of your own, press Tab and add them.")
               : _("Type the printed digits row by row, with Space, 0 or a dot for an empty cell. "
                   "Or "
                   "paste the puzzle, in any usual form.");
}

// Candidates would give answers away, so only a position that came with its own shows any.
static void draw_typed(const Puzzle *puzzle, const Explanation *verdict, Scene *scene)
{
    explanation_scene(verdict, WHOLE_FIGURE, scene);
    bool has_own = false;
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++)
        has_own |= puzzle->values[cell] == NO_DIGIT && puzzle->erased[cell];
    scene->position = verdict->before;
    if (!has_own)
        memset(scene->position.candidates, 0, sizeof scene->position.candidates);
}

// The first Enter on a faulty puzzle only brings up where to look for the slip.
static bool try_accepting(Typing *typing)
{
    if (typing->ended_row || !(filled_count(typing->puzzle) || puzzle_is_begun(typing->puzzle)))
        return false;
    bool was_complete = typing->is_complete;
    typing->is_complete = true;
    Diagnosis diagnosis;
    diagnose(typing->puzzle, &diagnosis);
    return was_complete || diagnosis.solutions == SOLUTIONS_ONE;
}

bool type_puzzle(Tui *tui, Puzzle *puzzle)
{
    const Puzzle at_first = *puzzle;
    Typing typing = {.tui = tui, .puzzle = puzzle, .is_complete = filled_count(puzzle) > 0};
    g_autofree Scene *scene = g_new(Scene, 1);
    g_autoptr(Explanation) verdict = NULL;
    Page page = {.keys = keys, .beat = WHOLE_FIGURE};
    for (Event event = {0};; carry_out(&typing, event)) {
        if (!verdict || !(moves_cursor(event.request) || event.request == REQUEST_CLICK)) {
            explanation_free(verdict);
            verdict =
                judge_typed(puzzle, typing.is_complete, guide_for(&typing), &tui->look.notation);
            draw_typed(puzzle, verdict, scene);
        }
        g_autofree char *status = status_of(&typing);
        page.status = status;
        page.explanation = verdict;
        page.figure = (Figure){.scene = scene, .cursor = cells_of(typing.cursor)};
        event = page_ask(tui, &page);
        if (event.request == REQUEST_LEAVE && may_leave(&typing, &at_first))
            return false;
        if (event.request == ACCEPT && try_accepting(&typing))
            return true;
    }
}

bool type_own_puzzle(Tui *tui, Puzzle *puzzle)
{
    static Puzzle last;
    if (last.geometry && last.geometry->size <= tui->look.notation.symbols.count) {
        *puzzle = last;
        if (!tui->notice)
            tui_notify(tui, _("This is the puzzle that you typed last. Ctrl-U empties the grid."));
    } else {
        puzzle_clear(puzzle, geometry_for_size(MIN(tui->look.notation.symbols.count, 9)));
    }
    if (!type_puzzle(tui, puzzle))
        return false;
    last = *puzzle;
    return true;
}
