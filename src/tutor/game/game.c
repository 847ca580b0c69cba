#include "tutor/game/game.h"

#include "solve/rating.h"

#include <string.h>

void game_first_cells(const Game *game, CellState cells[MAX_CELLS])
{
    for (int cell = 0; cell < MAX_CELLS; cell++)
        cells[cell] = (CellState){game->start.values[cell], 0, game->start.erased[cell]};
}

Game *game_new(const Puzzle *puzzle)
{
    Diagnosis diagnosis;
    diagnose(puzzle, &diagnosis);
    if (diagnosis.solutions != SOLUTIONS_ONE)
        return NULL;
    Game *game = g_new0(Game, 1);
    // By way of a position, so that a mark which a wrong entry swept away is not held erased.
    Position position;
    position_start(&position, puzzle);
    position_to_puzzle(&position, &game->start);
    memcpy(game->start.title, puzzle->title, sizeof puzzle->title);
    game->solution = diagnosis.found[0];
    game->definition = diagnosis.definition;
    game->changes = g_array_new(FALSE, FALSE, sizeof(Change));
    game->journal = journal_new();
    game->is_automatic = true;
    geometry_hold(puzzle->geometry);
    game_first_cells(game, game->cells);
    return game;
}

void game_free(Game *game)
{
    if (!game)
        return;
    g_array_unref(game->changes);
    g_array_unref(game->journal);
    geometry_release(game->start.geometry);
    g_free(game);
}

static DigitSet digits_in(const Game *game, CellSet cells)
{
    DigitSet digits = 0;
    FOR_EACH_CELL (cell, cells) {
        if (game->cells[cell].value != NO_DIGIT)
            digits |= bit(game->cells[cell].value);
    }
    return digits;
}

DigitSet game_digits_seen(const Game *game, int cell)
{
    return digits_in(game, game->start.geometry->peers[cell]);
}

void game_puzzle(const Game *game, Puzzle *puzzle)
{
    *puzzle = game->start;
    const Geometry *geometry = puzzle->geometry;
    FOR_EACH_CELL (cell, geometry->all_cells) {
        // What a given keeps out was not erased by anyone.
        DigitSet barred = geometry->all_digits & ~game->definition.allowed[cell] &
                          ~digits_in(game, cells_and(geometry->peers[cell], puzzle->givens));
        puzzle->values[cell] = game->cells[cell].value;
        puzzle->erased[cell] =
            puzzle->values[cell] == NO_DIGIT ? game->cells[cell].erased | barred : 0;
    }
}

void game_position(const Game *game, Position *position)
{
    Puzzle puzzle;
    game_puzzle(game, &puzzle);
    position_start(position, &puzzle);
}

void game_sound_puzzle(const Game *game, const CellState cells[MAX_CELLS], Puzzle *puzzle)
{
    Game then = *game;
    FOR_EACH_CELL (cell, game->start.geometry->all_cells) {
        int truth = game->solution.values[cell];
        then.cells[cell] = cells[cell];
        then.cells[cell].erased &= ~bit(truth);
        if (cells[cell].value != truth)
            then.cells[cell].value = NO_DIGIT;
    }
    game_puzzle(&then, puzzle);
}

// It shares the game's history, and is not to be freed.
static Game before_entry(const Game *game, int cell)
{
    Game earlier = *game;
    int entry = game->cells[cell].value;
    while (entry != NO_DIGIT && earlier.cells[cell].value == entry && earlier.moves_done)
        game_replay_move(&earlier, --earlier.moves_done, false);
    return earlier;
}

void game_puzzle_with_open(const Game *game, int cell, Puzzle *puzzle)
{
    Game earlier = before_entry(game, cell);
    game_sound_puzzle(game, earlier.cells, puzzle);
    if (puzzle->values[cell] != NO_DIGIT)
        puzzle_restart(puzzle);
}

void game_puzzle_before_mistake(const Game *game, int cell, Puzzle *puzzle)
{
    g_assert(game->cells[cell].value != NO_DIGIT);
    Game earlier = before_entry(game, cell);
    earlier.cells[cell].value = NO_DIGIT;
    earlier.cells[cell].erased &= ~bit(game->cells[cell].value);
    game_sound_puzzle(game, earlier.cells, puzzle);
}

void game_view(const Game *game, Position *position)
{
    Puzzle puzzle;
    game_puzzle(game, &puzzle);
    for (int cell = 0; cell < MAX_CELLS && !game->is_automatic; cell++)
        puzzle.erased[cell] |= ~game->cells[cell].written;
    position_start(position, &puzzle);
}

CellSet game_clashes(const Game *game)
{
    Puzzle puzzle;
    game_puzzle(game, &puzzle);
    return find_clashes(&puzzle);
}

static bool is_wrong(const Game *game, int cell, CellState state)
{
    int truth = game->solution.values[cell];
    return state.value == NO_DIGIT ? has_bit(state.erased, truth) : state.value != truth;
}

static int moves_since_sound(const Game *game, int wrong_count)
{
    for (int i = (int)game->changes->len - 1; i >= 0; i--) {
        const Change *change = game_change(game, i);
        if (change->move >= game->moves_done)
            continue;
        wrong_count += is_wrong(game, change->cell, change->before) -
                       is_wrong(game, change->cell, change->after);
        if (wrong_count == 0 && (i == 0 || game_change(game, i - 1)->move != change->move))
            return game->moves_done - change->move;
    }
    return 0;
}

Mistakes game_mistakes(const Game *game)
{
    Mistakes mistakes = {0};
    FOR_EACH_CELL (cell, game->start.geometry->all_cells) {
        if (is_wrong(game, cell, game->cells[cell]))
            cells_add(game->cells[cell].value == NO_DIGIT ? &mistakes.erasures : &mistakes.entries,
                      cell);
    }
    int count = cells_count(cells_or(mistakes.entries, mistakes.erasures));
    mistakes.moves_back = count ? moves_since_sound(game, count) : 0;
    return mistakes;
}

bool game_has_mistake(const Game *game)
{
    Mistakes mistakes = game_mistakes(game);
    return cells_any(cells_or(mistakes.entries, mistakes.erasures));
}

bool game_is_easy(const Game *game)
{
    FOR_EACH_CELL (cell, game->start.geometry->all_cells) {
        if (game->start.erased[cell])
            return false;
    }
    Puzzle puzzle;
    CellState first[MAX_CELLS];
    game_first_cells(game, first);
    game_sound_puzzle(game, first, &puzzle);
    g_autoptr(Solver) solver = solver_new();
    const StepQuery query = {.techniques = family_techniques(FAMILY_SINGLES)};
    return rate_puzzle(solver, &puzzle, &query).ending == ENDING_SOLVED;
}

int game_open_count(const Game *game)
{
    int count = 0;
    FOR_EACH_CELL (cell, game->start.geometry->all_cells)
        count += game->cells[cell].value == NO_DIGIT;
    return count;
}

bool game_is_solved(const Game *game)
{
    return game_open_count(game) == 0 && !cells_any(game_mistakes(game).entries);
}

void game_replay_move(Game *game, int move, bool forwards)
{
    for (int i = 0; i < (int)game->changes->len; i++) {
        const Change *change = game_change(game, i);
        if (change->move == move)
            game->cells[change->cell] = forwards ? change->after : change->before;
    }
}
