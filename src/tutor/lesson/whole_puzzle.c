#include "tutor/lesson/whole_puzzle.h"

#include "solve/solver.h"
#include "technique/names.h"
#include "tutor/practice/task.h"

#include <string.h>

enum {
    PUZZLE_DISGUISE = 1000 // a seed that no deck of a lesson has
};

typedef struct {
    Solver *solver;
    TechniqueSet taught, known;
    Exercise exercise; // at the start of the puzzle
    Step key;          // the step where the known techniques first run out
    bool has_key;
} PuzzleSearch;

static const Step *next_step(PuzzleSearch *search, const Position *position, TechniqueSet among)
{
    const StepQuery query = {.techniques = among,
                             .unique = &search->exercise.diagnosis.definition,
                             .is_for_reading = true};
    return techniques_any(among) ? solver_easiest(search->solver, position, &query) : NULL;
}

// Solves with the taught techniques only where the known ones fail. Returns a cell that is still
// open at the end, or NO_CELL.
static int solve(PuzzleSearch *search)
{
    Exercise *exercise = &search->exercise;
    position_start(&exercise->position, &exercise->puzzle);
    define_by_position(&exercise->position, &exercise->diagnosis.definition);
    Position position = exercise->position;
    search->has_key = false;
    while (position.open_count) {
        const Step *step = next_step(search, &position, search->known);
        if (!step)
            step = next_step(search, &position, search->taught);
        if (!step)
            break;
        if (!search->has_key && has_technique(search->taught, step->technique)) {
            step_copy(&search->key, step);
            search->has_key = true;
        }
        step_apply(step, &position);
    }
    FOR_EACH_CELL (cell, position.geometry->all_cells) {
        if (position.values[cell] == NO_DIGIT)
            return cell;
    }
    return NO_CELL;
}

// A puzzle that needs a later lesson as well gets further givens, until it does not.
static bool try_entry(PuzzleSearch *search, const Deck *deck, int index)
{
    Exercise *exercise = &search->exercise;
    exercise_at(deck->technique, deck->kind, index, exercise);
    exercise_disguise(exercise, &(Random){PUZZLE_DISGUISE + deck->disguise});
    puzzle_restart(&exercise->puzzle);
    for (int cell = solve(search); cell != NO_CELL; cell = solve(search))
        puzzle_give(&exercise->puzzle, cell, exercise->diagnosis.found[0].values[cell]);
    return search->has_key;
}

static bool find_puzzle(PuzzleSearch *search, const Deck *deck)
{
    // The lesson has drawn on the first entries most.
    for (int index = exercise_count(deck->technique, deck->kind) - 1; index >= 0; index--) {
        if (try_entry(search, deck, index))
            return true;
    }
    return false;
}

static void add_solution(const Author *author, const PuzzleSearch *search)
{
    Puzzle puzzle = search->exercise.puzzle;
    FOR_EACH_CELL (cell, puzzle.geometry->all_cells)
        puzzle.values[cell] = search->exercise.diagnosis.found[0].values[cell];
    Position solved;
    position_start(&solved, &puzzle);
    Teller teller = begin_answer(author, ASKS_TO_SOLVE, &solved);
    teller.step = &search->key;
    begin_beat(&teller);
    say(&teller, _("This is the solution."));
    name_techniques(&teller, "technique", techniques_of(search->key.technique), JOIN_AND);
    if (search->key.elimination_count) {
        name_eliminations(&teller, "eliminations");
        say(&teller, _("Where the easier steps run out, {technique} removes {eliminations}."));
    } else if (techniques_any(search->known)) {
        name_cell(&teller, "cell", candidate_cell(search->key.placements[0]), ROLE_PLAIN);
        say(&teller, _("Where the easier steps run out, {technique} fills {cell}."));
    }
}

void add_whole_puzzle(const Author *author, const Deck *deck, TechniqueSet taught)
{
    TechniqueSet known = NO_TECHNIQUES;
    for (const TechniqueId *id = techniques_in_order(BY_EASE); !has_technique(taught, *id); id++)
        techniques_add(&known, *id);
    g_autoptr(Solver) solver = solver_new();
    g_autofree PuzzleSearch *search = g_new(PuzzleSearch, 1);
    search->solver = solver;
    search->taught = taught;
    search->known = known;
    TechniqueSet set_aside = NO_TECHNIQUES;
    if (!find_puzzle(search, deck)) {
        set_aside =
            techniques_and(known, techniques_listed(techniques[deck->technique]->stand_ins));
        search->known = techniques_minus(known, set_aside);
        if (!techniques_any(set_aside) || !find_puzzle(search, deck))
            return;
    }
    const Position printed = position_without_marks(&search->exercise.position);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("A whole puzzle"), &printed);
    begin_beat(&teller);
    name_as_in_course(&teller, "technique", taught);
    name_techniques(&teller, "others", set_aside, JOIN_NOR);
    if (techniques_any(set_aside))
        say(&teller, _("Now solve a whole puzzle. It needs nothing harder than {technique}, which "
                       "saves you from using {others}."));
    else
        say(&teller, _("Now solve a whole puzzle. It needs {technique}, and nothing harder."));
    if (strlen(author->lesson->title) < TITLE_BYTES)
        g_strlcpy(search->exercise.puzzle.title, author->lesson->title, TITLE_BYTES);
    set_exercise(author, &search->exercise, taught);
    add_solution(author, search);
}
