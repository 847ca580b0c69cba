#include "render/json.h"

#include "base/gettext.h"
#include "generate/effort.h"
#include "solve/available.h"
#include "tutor/game/record_parts.h"

#include <jansson.h>

enum {
    RECORD_VERSION = 1
};

static json_t *text_json(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return json_string(valid);
}

static json_t *cell_json(const Geometry *geometry, int cell)
{
    return json_sprintf("r%dc%d", cell_row(geometry, cell) + 1, cell_column(geometry, cell) + 1);
}

static json_t *house_json(const Geometry *geometry, int house)
{
    return json_sprintf("%c%d", "rcbdw"[house_kind(geometry, house)],
                        house_index(geometry, house) + 1);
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

static json_t *cells_json(const Geometry *geometry, CellSet cells)
{
    json_t *list = json_array();
    FOR_EACH_CELL (cell, cells)
        json_array_append_new(list, cell_json(geometry, cell));
    return list;
}

static json_t *intersection_json(const Geometry *geometry, const Step *step)
{
    if (step->pattern.kind != PATTERN_INTERSECTION)
        return NULL;
    const Intersection lock = step->pattern.intersection;
    const int from = truth_house(step->truths[0]);
    const bool is_classic =
        house_kind(geometry, lock.first) < BLOCK && house_kind(geometry, lock.second) == BLOCK;
    return json_pack(
        "{so* so* so so so}", "line", is_classic ? house_json(geometry, lock.first) : NULL, "block",
        is_classic ? house_json(geometry, lock.second) : NULL, "from", house_json(geometry, from),
        "to", house_json(geometry, lock.first + lock.second - from), "cells",
        cells_json(geometry, cells_and(geometry->house_cells[lock.first],
                                       geometry->house_cells[lock.second])));
}

static json_t *deadly_json(const Geometry *geometry, const Step *step)
{
    json_t *list = step->deadly_count ? json_array() : NULL;
    for (int i = 0; i < step->deadly_count; i++)
        json_array_append_new(list, json_pack("{so so}", "cell",
                                              cell_json(geometry, step->deadly[i].cell), "digits",
                                              digits_record(step->deadly[i].digits)));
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
        json_array_append_new(lines,
                              json_pack("{si so so}", "depth", beat->depth, "text",
                                        text_json(beat->words->text->str), "truths", truths));
    }
    return lines;
}

static json_t *rating_json(int tenths)
{
    return json_real(tenths / 10.0);
}

// Takes the explanation over.
static json_t *step_json(const Step *step, Explanation *told, bool is_focus)
{
    const Geometry *geometry = told->before.geometry;
    const Technique *technique = techniques[step->technique];
    g_autoptr(Explanation) explanation = told;
    g_autofree char *line = log_line(explanation);
    g_autoptr(Prose) summary = explanation_summary(explanation);
    return json_pack(
        "{ss ss so so sb so so* so* so so so so so*}", "technique", technique->name.id, "family",
        families[technique->family]->name.id, "title", text_json(explanation->title), "rating",
        rating_json(step->rating), "focus", is_focus, "truths", truths_json(geometry, step),
        "intersection", intersection_json(geometry, step), "deadly", deadly_json(geometry, step),
        "eliminations", candidates_json(geometry, step->eliminations, step->elimination_count),
        "placements", candidates_json(geometry, step->placements, step->placement_count), "text",
        text_json(summary->text->str), "notation", text_json(line), "argument",
        argument_json(explanation));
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

const char *ending_id(Ending ending)
{
    static const char *const ids[] = {
        [ENDING_NOT_YET] = "open",
        [ENDING_SOLVED] = "solved",
        [ENDING_STUCK] = "stuck",
        [ENDING_SEVERAL] = "several-solutions",
        [ENDING_NO_SOLUTION] = "no-solution",
        [ENDING_MISTAKES] = "mistakes",
        [ENDING_UNDECIDED] = "undecided",
        [ENDING_ANSWERED] = "answered",
        [ENDING_UNPROVED] = "unproved",
    };
    return ids[ending];
}

static json_t *houses_json(const Geometry *geometry)
{
    json_t *houses = geometry->rules.variants ? json_object() : NULL;
    for (int house = house_id(geometry, BLOCK, 0); houses && house < geometry->house_count;
         house++) {
        json_t *name = house_json(geometry, house);
        json_object_set_new(houses, json_string_value(name),
                            cells_json(geometry, geometry->house_cells[house]));
        json_decref(name);
    }
    return houses;
}

static json_t *start_json(const char *title, const Position *start, const Diagnosis *diagnosis)
{
    json_t *givens = json_array();
    json_t *values = json_array();
    json_t *candidates = json_array();
    for (int cell = 0; cell < start->geometry->cell_count; cell++) {
        int value = start->values[cell] + 1;
        json_array_append_new(givens, json_integer(cells_has(start->givens, cell) ? value : 0));
        json_array_append_new(values, json_integer(value));
        json_array_append_new(candidates, digits_record(start->candidates[cell]));
    }
    SolutionCount solutions = diagnosis->solutions;
    const Geometry *geometry = start->geometry;
    return json_pack("{si so so so* so* so so so so so}", "version", RECORD_VERSION, "title",
                     *title ? text_json(title) : json_null(), "box", box_record(geometry),
                     "variant", variants_record(geometry), "houses", houses_json(geometry),
                     "givens", givens, "values", values, "candidates", candidates, "solutions",
                     solutions == SOLUTIONS_UNKNOWN ? json_null() : json_integer(solutions),
                     "mistakes", mistakes_json(start, diagnosis));
}

static json_t *outcome_json(const Puzzle *puzzle, Ending ending, bool is_solved, const Grade *grade)
{
    bool is_rated = ending == ENDING_SOLVED && grade->ending == ENDING_SOLVED;
    json_t *used = json_array();
    FOR_EACH_TECHNIQUE (technique, grade->used)
        json_array_append_new(used, json_string(techniques[technique]->name.id));
    return json_pack("{sb ss so so ss? ss? so}", "solved", is_solved, "ending", ending_id(ending),
                     "rating", is_rated ? rating_json(grade->rating) : json_null(), "effort",
                     is_rated ? json_integer(effort_of(puzzle)) : json_null(), "level",
                     is_rated ? level_name(level_of(grade->rating)) : NULL, "hardest",
                     is_rated && grade->step_count ? techniques[grade->hardest]->name.id : NULL,
                     "techniques", used);
}

static int append_bytes(const char *bytes, size_t length, void *line)
{
    g_string_append_len(line, bytes, (gssize)length);
    return 0;
}

// Appends the members of an object, without its braces, and frees it. Writing a record in parts
// keeps only one step in memory at a time, however long the solve.
static void append_members(GString *line, const char *before, json_t *object, const char *after)
{
    g_string_append(line, before);
    json_dump_callback(object, append_bytes, line,
                       JSON_COMPACT | JSON_EMBED | JSON_REAL_PRECISION(3));
    g_string_append(line, after);
    json_decref(object);
}

static json_t *message_json(const Walk *walk, const Notation *notation)
{
    if (walk->ending == ENDING_NOT_YET)
        return json_pack("{sn}", "message");
    g_autoptr(Explanation) explanation = explain_ending(walk, notation);
    g_autoptr(Prose) summary = explanation_summary(explanation);
    if (walk_previous_stop(walk, walk_length(walk)) < 0)
        prose_append(summary, explanation->note);
    return json_pack("{so}", "message", text_json(summary->text->str));
}

static void begin_record(GString *line, const Walk *walk, const Notation *notation, const char *key)
{
    bool is_solved = walk->ending == ENDING_SOLVED ||
                     (walk->ending == ENDING_ANSWERED && !walk->latest.open_count);
    append_members(line, "{", start_json(walk->puzzle.title, &walk->start, &walk->diagnosis), ",");
    append_members(line, "", outcome_json(&walk->puzzle, walk->ending, is_solved, &walk->grade),
                   ",");
    append_members(line, "", message_json(walk, notation), ",");
    g_string_append_printf(line, "\"%s\":[", key);
}

void json_write_walk(GString *line, const Walk *walk, int chosen, const Notation *notation)
{
    begin_record(line, walk, notation, "steps");
    Position position = walk->start;
    for (int i = 0; i < walk_length(walk); i++) {
        bool is_focus = chosen >= 0 ? i == chosen : walk_is_stop(walk, i);
        json_t *step = step_json(walk_step(walk, i),
                                 explain_walk_step(walk, i, &position, notation), is_focus);
        if (i == walk->detour && walk->grade.ending == ENDING_SOLVED)
            json_object_set_new(step, "optional", json_true());
        append_members(line, i ? ",{" : "{", step, "}");
        step_apply(walk_step(walk, i), &position);
    }
    g_string_append(line, "]}");
}

void json_write_available(GString *line, const Walk *walk, const StepList *available,
                          const Notation *notation)
{
    begin_record(line, walk, notation, "available");
    for (int i = 0; i < step_list_length(available); i++) {
        const Step *step = step_list_at(available, i);
        json_t *record = step_json(step, explain_step(step, &walk->start, notation), true);
        bool fills_grid = false;
        json_object_set_new(
            record, "opens",
            json_integer(cells_opened(walk->solver, step, &walk->start, &fills_grid)));
        json_object_set_new(record, "then_only_singles", json_boolean(fills_grid));
        append_members(line, i ? ",{" : "{", record, "}");
    }
    g_string_append(line, "]}");
}

static json_t *hint_json(const Hint *hint, HintLevel level, const Notation *notation)
{
    const Step *step = hint_step(hint);
    const Geometry *geometry = hint->walk->start.geometry;
    g_autoptr(Explanation) explanation = explain_hint(hint, level, notation);
    g_autoptr(Prose) summary = explanation_summary(explanation);
    json_t *record = json_pack("{si so so}", "level", level, "title", text_json(explanation->title),
                               "text", text_json(summary->text->str));
    if (!step)
        return record;
    Whereabouts where = step_whereabouts(step, &hint->walk->start);
    json_object_set_new(record, "cells", cells_json(geometry, where.cells));
    if (where.house != NO_HOUSE)
        json_object_set_new(record, "house", house_json(geometry, where.house));
    if (where.digit != NO_DIGIT)
        json_object_set_new(record, "digit", json_integer(where.digit + 1));
    if (level >= HINT_TECHNIQUE)
        json_object_set_new(record, "technique", json_string(techniques[step->technique]->name.id));
    return record;
}

void json_write_hint(GString *line, const Hint *hint, HintLevel level, const Notation *notation)
{
    const Walk *walk = hint->walk;
    const Step *step = level == HINT_STEP ? hint_step(hint) : NULL;
    json_t *steps =
        step ? json_pack("[o]", step_json(step, explain_step(step, &walk->start, notation), true))
             : json_array();
    Ending ending = hint_ending(hint);
    append_members(line, "{", start_json(walk->puzzle.title, &walk->start, &walk->diagnosis), ",");
    append_members(line, "", outcome_json(NULL, ending, ending == ENDING_SOLVED, &(Grade){0}), ",");
    append_members(line, "",
                   json_pack("{sn so so}", "message", "hint", hint_json(hint, level, notation),
                             "steps", steps),
                   "}");
}

void json_write_grade(GString *line, const Puzzle *puzzle, const Grade *grade)
{
    Position start;
    position_start(&start, puzzle);
    Diagnosis diagnosis = {.solutions = SOLUTIONS_ONE};
    if (grade->ending != ENDING_SOLVED)
        diagnose(puzzle, &diagnosis);
    append_members(line, "{", start_json(puzzle->title, &start, &diagnosis), ",");
    append_members(line, "",
                   outcome_json(puzzle, grade->ending, grade->ending == ENDING_SOLVED, grade), "}");
}

void json_write_technique(GString *line, TechniqueId id)
{
    const Technique *technique = techniques[id];
    json_t *aliases = json_array();
    g_auto(GStrv) names = g_strsplit(technique->name.aliases, ",", -1);
    for (char **name = names; *name; name++)
        json_array_append_new(aliases, json_string(*name));
    append_members(line, "{",
                   json_pack("{ss ss so so so so so}", "technique", technique->name.id, "family",
                             families[technique->family]->name.id, "title",
                             text_json(_(technique->name.title)), "rating",
                             rating_json(technique->rating), "top_rating",
                             rating_json(technique->top_rating), "aliases", aliases, "rule",
                             text_json(_(techniques[id]->rule))),
                   "}");
}
