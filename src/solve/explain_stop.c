// Where a step stands in its walk: what it is for, and whether candidates are drawn yet.
#include "solve/explain.h"
#include "solve/passed.h"

static bool has_erasures(const Walk *walk)
{
    Puzzle start;
    position_to_puzzle(&walk->start, &start);
    FOR_EACH_CELL (cell, start.geometry->all_cells) {
        if (start.erased[cell])
            return true;
    }
    return false;
}

// The first step before `end` that needs candidates, or `end`. A single that follows from the steps
// before it does not: it says what they ruled out.
static int first_with_candidates(const Walk *walk, int end)
{
    Position position = walk->start;
    for (int index = 0; index < end; index++) {
        const Step *step = walk_step(walk, index);
        if (!is_single(step->technique) && step_needs_candidates(step, &position))
            return index;
        step_apply(step, &position);
    }
    return end;
}

bool walk_draws_candidates(const Walk *walk, int index)
{
    const int end = MIN(index + 1, walk_length(walk));
    return has_erasures(walk) || first_with_candidates(walk, end) < end;
}

static bool counts_on_absence(const Step *step, const Geometry *geometry, Candidate removed)
{
    const int cell = candidate_cell(removed);
    bool counts = step_find_truth(step, cell_truth(cell)) >= 0;
    FOR_EACH_HOUSE (house, geometry->houses_at[cell])
        counts |= step_find_truth(step, house_truth(house, candidate_digit(removed))) >= 0;
    for (int i = 0; i < step->deadly_count; i++)
        counts |= step->deadly[i].cell == cell &&
                  !has_bit(step->deadly[i].digits, candidate_digit(removed));
    return counts;
}

// The first later step whose truths would still have a candidate that this one removes, or -1.
static int user_of(const Walk *walk, int index)
{
    const Step *step = walk_step(walk, index);
    const Geometry *geometry = walk->start.geometry;
    int user = walk_length(walk);
    for (int i = 0; i < step->elimination_count; i++) {
        for (int later = index + 1; later < user; later++) {
            if (counts_on_absence(walk_step(walk, later), geometry, step->eliminations[i]))
                user = later;
            else if (step_rules_out(walk_step(walk, later), geometry, step->eliminations[i]))
                break;
        }
    }
    return user < walk_length(walk) ? user : -1;
}

static bool only_singles_follow(const Walk *walk, int index)
{
    for (; index < walk_length(walk); index++) {
        if (!is_single(walk_step(walk, index)->technique))
            return false;
    }
    return !walk->latest.open_count;
}

// The number of the first step that is shown with the same impossible pattern, if that is earlier.
static int first_proof(const Walk *walk, int index)
{
    const Step *step = walk_step(walk, index);
    if (step->technique != TRIDAGON && step->technique != ODDAGON)
        return 0;
    for (int earlier = 0; earlier < index; earlier++) {
        const Step *other = walk_step(walk, earlier);
        if (other->technique == step->technique && walk_is_stop(walk, earlier) &&
            other->pattern.impossible.digits == step->pattern.impossible.digits &&
            cells_equal(impossible_cells(&other->pattern.impossible),
                        impossible_cells(&step->pattern.impossible)))
            return earlier + 1;
    }
    return 0;
}

Explanation *explain_walk_step(const Walk *walk, int index, const Position *before,
                               const Notation *notation)
{
    const Step *step = walk_step(walk, index);
    // The puzzle can do without a detour, whatever happens to use it.
    const int user = index == walk->detour ? -1 : user_of(walk, index);
    const StepSetting setting = {
        walk_draws_candidates(walk, index), only_singles_follow(walk, index + 1),
        user < 0 ? NULL : walk_step(walk, user), user + 1, first_proof(walk, index)};
    return explain_step_in(step, before, notation, &setting);
}

// A translated name is given in English too, the first time, since most books and sites use that.
static void add_english_name(const Walk *walk, int index, Explanation *explanation)
{
    const TechniqueId technique = walk_step(walk, index)->technique;
    const char *english = techniques[technique]->name.title;
    for (int earlier = 0; earlier < index; earlier++) {
        if (walk_step(walk, earlier)->technique == technique &&
            walk_run_end(walk, walk_run_start(walk, earlier)) == walk_run_start(walk, earlier) + 1)
            return;
    }
    if (index > walk_run_start(walk, index) || g_str_equal(_(english), english) ||
        !g_str_has_prefix(explanation->title, _(english)))
        return;
    g_autofree char *title = explanation->title;
    explanation->title = g_strdup_printf("%s (%s)", title, english);
}

static void note_focus(Teller *teller, const Walk *walk, int index, Prose *note)
{
    note_steps_passed(teller, walk, index, note);
    if (index == walk->detour)
        say_into(teller, note,
                 walk->grade.ending == ENDING_SOLVED
                     ? _("This step applies here, but the puzzle can do without it.")
                     : _("This step applies here, but the solve would not have taken it."));
}

Explanation *explain_stop(const Walk *walk, int index, const Notation *notation)
{
    Position before;
    walk_position(walk, index, &before);
    Explanation *explanation = explain_walk_step(walk, index, &before, notation);
    Teller teller = teller_begin("", &before, notation);
    if (techniques_any(walk->options.focus) && walk_is_stop(walk, index))
        note_focus(&teller, walk, index, explanation->note);
    if (walk->puzzle.had_notes && walk_previous_stop(walk, index) < 0)
        say_into(&teller, explanation->note,
                 _("Some open cells had no pencil marks, so the marks were taken as notes, and "
                   "left out."));
    add_english_name(walk, index, explanation);
    if (!notation->chooses_candidates && explanation->drawn_candidates &&
        !walk_draws_candidates(walk, index - 1))
        say_into(&teller, explanation->note,
                 _("The small digits are candidates: what each open cell can still be."));
    explanation_free(teller.explanation);
    return explanation;
}

Explanation *explain_start(const Walk *walk, const Notation *notation)
{
    Teller teller = teller_begin(*walk->puzzle.title ? walk->puzzle.title : _("The puzzle"),
                                 &walk->start, notation);
    teller.explanation->drawn_candidates = candidates_to_draw(notation, has_erasures(walk));
    begin_beat(&teller);
    return teller.explanation;
}

Explanation *explain_run(const Walk *walk, int index, const Notation *notation)
{
    const int end = walk_run_end(walk, index);
    if (end == index + 1)
        return explain_stop(walk, index, notation);
    Position after;
    walk_position(walk, end, &after);
    Teller teller = teller_begin("", &after, notation);
    teller.explanation->drawn_candidates =
        candidates_to_draw(notation, walk_draws_candidates(walk, index));
    begin_beat(&teller);
    g_autoptr(GString) placements = g_string_new(NULL);
    for (int i = index; i < end; i++) {
        const Candidate placed = walk_step(walk, i)->placements[0];
        show_candidate(&teller, placed, ROLE_PLACED);
        g_string_append_printf(placements, "%s%s=%s", i > index ? ", " : "",
                               cell_label(notation, after.geometry, candidate_cell(placed)).text,
                               notation->symbols.text[candidate_digit(placed)]);
    }
    show_legend(&teller, ROLE_PLACED, _("placed"));
    name_number(&teller, "count", end - index);
    name_text(&teller, "placements", placements->str, ROLE_PLAIN);
    retitle(&teller, after.open_count ? _("{count} singles") : _("The rest is singles"));
    say(&teller, _("In this order: {placements}."));
    return teller.explanation;
}
