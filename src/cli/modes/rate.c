// --rate.
#include "cli/modes/modes.h"
#include "cli/modes/puzzle_line.h"
#include "cli/run/batch.h"
#include "render/json.h"

enum {
    RATING_BACKLOG = 1024
};

static Grade grade_of(const Options *options, const Puzzle *puzzle, Solver *solver)
{
    if (!options->walk.verify)
        return rate_puzzle(solver, puzzle, &(StepQuery){.techniques = options->walk.allowed});
    g_autoptr(Walk) walk = walk_new(
        puzzle,
        &(WalkOptions){.allowed = options->walk.allowed, .verify = true, .style = STYLE_BY_RATING});
    walk_finish(walk, NULL);
    return walk->grade;
}

static bool is_wanted(const Options *options, const Grade *grade)
{
    if (techniques_any(options->walk.focus) && !techniques_meet(options->walk.focus, grade->used))
        return false;
    return !options->has[OPTION_RATING] ||
           (grade->ending == ENDING_SOLVED && grade->rating >= options->min_rating &&
            grade->rating <= options->max_rating);
}

static void append_field(GString *line, const char *text)
{
    g_string_append_c(line, ' ');
    g_string_append(line, text);
}

static void append_grade(GString *line, const Grade *grade)
{
    bool is_solved = grade->ending == ENDING_SOLVED;
    append_field(line, is_solved ? rating_label(grade->rating).text : "-");
    append_field(line, is_solved && grade->step_count ? techniques[grade->hardest]->name.id : "-");
    append_field(line, is_solved ? level_name(level_of(grade->rating)) : ending_id(grade->ending));
}

static Ending write_rating(const Options *options, Entry *entry, Solver *solver, GString *line)
{
    Grade grade = grade_of(options, &entry->puzzle, solver);
    if (!is_wanted(options, &grade))
        return grade.ending;
    const Notation notation = entry_notation(entry, options);
    if (options->format == FORMAT_JSON) {
        json_write_grade(line, &entry->puzzle, &grade);
    } else if (options->format == FORMAT_CSV) {
        append_csv_row(line, &entry->puzzle, &notation.symbols, &grade);
    } else {
        append_puzzle(line, &entry->puzzle, &notation.symbols, FORMAT_TEXT);
        append_grade(line, &grade);
    }
    return grade.ending;
}

ExitStatus run_rate(const Options *options, Input *input)
{
    return run_batch(options, input,
                     (BatchTask){write_rating, .backlog = RATING_BACKLOG,
                                 .heading = heading_for(options->format)});
}
