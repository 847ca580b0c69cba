#include "write/json.h"

#include <jansson.h>

enum {
    RECORD_VERSION = 1
};

static json_t *cell_json(const Geometry *geometry, int cell)
{
    return json_sprintf("r%dc%d", cell_row(geometry, cell) + 1, cell_column(geometry, cell) + 1);
}

static json_t *house_json(const Geometry *geometry, int house)
{
    return json_sprintf("%c%d", "rcb"[house_kind(geometry, house)],
                        house_index(geometry, house) + 1);
}

static json_t *digits_json(unsigned digits)
{
    json_t *list = json_array();
    FOR_EACH_BIT (digit, digits)
        json_array_append_new(list, json_integer(digit + 1));
    return list;
}

static json_t *candidate_json(const Geometry *geometry, Candidate candidate)
{
    return json_pack("{so si}", "cell", cell_json(geometry, candidate_cell(candidate)), "digit",
                     candidate_digit(candidate) + 1);
}

static json_t *candidates_json(const Geometry *geometry, const Candidate *candidates, int count)
{
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, candidate_json(geometry, candidates[i]));
    return list;
}

static json_t *truths_json(const Geometry *geometry, const Step *step)
{
    json_t *list = json_array();
    for (int i = 0; i < step->truth_count; i++) {
        Truth truth = step->truths[i];
        json_array_append_new(
            list, is_cell_truth(truth)
                      ? json_pack("{so}", "cell", cell_json(geometry, truth_cell(truth)))
                      : json_pack("{so si}", "house", house_json(geometry, truth_house(truth)),
                                  "digit", truth_digit(truth) + 1));
    }
    return list;
}

static json_t *intersection_json(const Geometry *geometry, const Step *step)
{
    if (techniques[step->technique].family != FAMILY_LOCKED)
        return NULL;
    Intersection lock = step->pattern.intersection;
    json_t *cells = json_array();
    FOR_EACH_CELL (cell,
                   cells_and(geometry->house_cells[lock.line], geometry->house_cells[lock.block]))
        json_array_append_new(cells, cell_json(geometry, cell));
    return json_pack("{so so so}", "line", house_json(geometry, lock.line), "block",
                     house_json(geometry, lock.block), "cells", cells);
}

static json_t *deadly_json(const Geometry *geometry, const Step *step)
{
    json_t *list = step->deadly_count ? json_array() : NULL;
    for (int i = 0; i < step->deadly_count; i++)
        json_array_append_new(list, json_pack("{so so}", "cell",
                                              cell_json(geometry, step->deadly[i].cell), "digits",
                                              digits_json(step->deadly[i].digits)));
    return list;
}

static json_t *argument_json(const Explanation *explanation)
{
    json_t *lines = NULL;
    for (int i = 0; i < beat_count(explanation); i++) {
        const Beat *beat = beat_at(explanation, i);
        if (!beat->is_argument)
            continue;
        json_t *truths = json_array();
        for (int k = 0; k < beat->truth_count; k++)
            json_array_append_new(truths, json_integer(beat->truths[k]));
        lines = lines ? lines : json_array();
        json_array_append_new(lines, json_pack("{si ss so}", "depth", beat->depth, "text",
                                               beat->words->text->str, "truths", truths));
    }
    return lines;
}

static json_t *step_json(const Step *step, const Position *before, bool is_focus,
                         const Notation *notation)
{
    const Geometry *geometry = before->geometry;
    const Technique *technique = &techniques[step->technique];
    g_autoptr(Explanation) explanation = explain_step(step, before, notation);
    g_autoptr(Prose) summary = explanation_summary(explanation);
    return json_pack(
        "{ss ss sf sb so so* so* so so ss so*}", "technique", technique->name.id, "family",
        families[technique->family].id, "rating", step->rating / 10.0, "focus", is_focus, "truths",
        truths_json(geometry, step), "intersection", intersection_json(geometry, step), "deadly",
        deadly_json(geometry, step), "eliminations",
        candidates_json(geometry, step->eliminations, step->elimination_count), "placements",
        candidates_json(geometry, step->placements, step->placement_count), "text",
        summary->text->str, "argument", argument_json(explanation));
}

static json_t *mistakes_json(const Position *start, const Diagnosis *diagnosis)
{
    json_t *list = json_array();
    FOR_EACH_CELL (cell, cells_or(diagnosis->wrong_entries, diagnosis->wrong_erasures)) {
        int digit = start->values[cell] != NO_DIGIT ? start->values[cell]
                                                    : diagnosis->found[0].values[cell];
        json_array_append_new(list, candidate_json(start->geometry, candidate_of(cell, digit)));
    }
    return list;
}

static json_t *record_json(const Walk *walk)
{
    const Position *start = &walk->start;
    json_t *givens = json_array();
    json_t *values = json_array();
    json_t *candidates = json_array();
    for (int cell = 0; cell < start->geometry->cell_count; cell++) {
        int value = start->values[cell] + 1;
        json_array_append_new(givens, json_integer(cells_has(start->givens, cell) ? value : 0));
        json_array_append_new(values, json_integer(value));
        json_array_append_new(candidates, digits_json(start->candidates[cell]));
    }
    SolutionCount solutions = walk->diagnosis.solutions;
    return json_pack(
        "{si s{si si} so so so so so sb so}", "version", RECORD_VERSION, "box", "rows",
        start->geometry->box_rows, "columns", start->geometry->box_columns, "givens", givens,
        "values", values, "candidates", candidates, "solutions",
        solutions == SOLUTIONS_UNKNOWN ? json_null() : json_integer(solutions), "mistakes",
        mistakes_json(start, &walk->diagnosis), "solved", walk->ending == ENDING_SOLVED, "rating",
        walk->grade.ending == ENDING_SOLVED ? json_real(walk->grade.rating / 10.0) : json_null());
}

static char *finish_record(json_t *record, const char *key, json_t *steps)
{
    json_object_set_new(record, key, steps);
    char *line = json_dumps(record, JSON_COMPACT | JSON_REAL_PRECISION(3));
    json_decref(record);
    return line;
}

char *json_of_walk(const Walk *walk, const Notation *notation)
{
    json_t *steps = json_array();
    Position position = walk->start;
    for (int i = 0; i < walk_length(walk); i++) {
        json_array_append_new(
            steps, step_json(walk_step(walk, i), &position, walk_is_stop(walk, i), notation));
        step_apply(walk_step(walk, i), &position);
    }
    return finish_record(record_json(walk), "steps", steps);
}

char *json_of_available(const Walk *walk, const StepList *available, const Notation *notation)
{
    json_t *steps = json_array();
    for (int i = 0; i < step_list_length(available); i++)
        json_array_append_new(steps,
                              step_json(step_list_at(available, i), &walk->start, true, notation));
    return finish_record(record_json(walk), "available", steps);
}
