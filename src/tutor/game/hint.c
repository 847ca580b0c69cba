#include "tutor/game/hint.h"

#include "solve/available.h"
#include "solve/genuine.h"
#include "technique/names.h"
#include "words/extra_houses.h"

Hint *hint_for_puzzle(const Puzzle *puzzle, const WalkOptions *options)
{
    Hint *hint = g_new0(Hint, 1);
    const WalkOptions unfocused = {.allowed = options->allowed,
                                   .verify = options->verify,
                                   .style = options->style == STYLE_BY_RATING ? STYLE_BY_RATING
                                                                              : STYLE_NEXT_DIGIT};
    hint->walk = walk_new(puzzle, &unfocused);
    hint->wanted = options->focus;
    hint->asked_for = step_list_new();
    hint->mistakes.entries = hint->walk->diagnosis.wrong_entries;
    hint->mistakes.erasures = hint->walk->diagnosis.wrong_erasures;
    return hint;
}

Hint *hint_for_game(const Game *game, const WalkOptions *options)
{
    Puzzle puzzle;
    game_puzzle(game, &puzzle);
    Hint *hint = hint_for_puzzle(&puzzle, options);
    hint->wanted = NO_TECHNIQUES;
    hint->mistakes = game_mistakes(game);
    return hint;
}

void hint_free(Hint *hint)
{
    if (!hint)
        return;
    walk_free(hint->walk);
    step_list_free(hint->asked_for);
    g_free(hint);
}

static bool find_wanted(Hint *hint, TechniqueId technique, const atomic_bool *cancel)
{
    Walk *walk = hint->walk;
    const StepQuery query = {techniques_of(technique), unique_definition(&walk->diagnosis),
                             .cancel = cancel, .is_for_reading = true};
    g_autoptr(StepList) steps = step_list_new();
    list_available(walk->solver, &walk->start, &query, walk->options.verify, steps);
    for (int i = 0; i < step_list_length(steps); i++) {
        const Step *step = step_list_at(steps, i);
        if (is_single(technique) || step_is_genuine(walk->solver, step, &walk->start, query.unique))
            return step_list_add(hint->asked_for, step);
        hint->has_idle_instance = true;
    }
    return false;
}

void hint_search(Hint *hint, const atomic_bool *cancel)
{
    if (hint_is_mistake(hint) || hint_step(hint) || hint->walk->ending != ENDING_NOT_YET)
        return;
    FOR_EACH_IN_ORDER (technique, hint->wanted, BY_EASE) {
        if (find_wanted(hint, technique, cancel))
            return;
    }
    walk_extend(hint->walk, cancel);
}

bool hint_is_mistake(const Hint *hint)
{
    return cells_any(cells_or(hint->mistakes.entries, hint->mistakes.erasures));
}

const Step *hint_step(const Hint *hint)
{
    if (step_list_length(hint->asked_for))
        return step_list_at(hint->asked_for, 0);
    return walk_length(hint->walk) ? walk_step(hint->walk, 0) : NULL;
}

Ending hint_ending(const Hint *hint)
{
    if (hint->walk->diagnosis.solutions == SOLUTIONS_SEVERAL)
        return ENDING_SEVERAL;
    return hint_step(hint) ? ENDING_NOT_YET : hint->walk->ending;
}

bool hint_is_current(const Hint *hint, const Game *game)
{
    const Step *step = hint_step(hint);
    const Position *then = &hint->walk->start;
    Position now;
    game_position(game, &now);
    FOR_EACH_CELL (cell, now.geometry->all_cells) {
        if (now.values[cell] != then->values[cell] ||
            (now.candidates[cell] & ~then->candidates[cell]))
            return false;
    }
    return step && step_changes(step, &now);
}

HintLevel hint_last_level(const Hint *hint)
{
    if (hint_is_mistake(hint))
        return HINT_TECHNIQUE;
    return hint_step(hint) ? HINT_STEP : HINT_WHERE;
}

static void tell_mistaken_cells(Teller *teller, const Mistakes *mistakes)
{
    name_cells(teller, "entries", mistakes->entries, JOIN_AND, ROLE_MISTAKE);
    FOR_EACH_CELL (cell, mistakes->entries)
        show_candidate(teller, candidate_of(cell, teller->position->values[cell]), ROLE_MISTAKE);
    if (cells_any(mistakes->entries)) {
        show_legend(teller, ROLE_MISTAKE, _("mistake"));
        say(teller, PLURAL("The entry in {entries} is wrong.",
                           "The entries in {entries} are wrong.", cells_count(mistakes->entries)));
    }
    if (cells_any(mistakes->erasures)) {
        name_cells(teller, "erasures", mistakes->erasures, JOIN_AND, ROLE_OVERLAP);
        show_cells(teller, mistakes->erasures, ROLE_OVERLAP, '!');
        show_legend(teller, ROLE_OVERLAP, _("lacks a candidate"));
        say(teller, _("A candidate that is still needed was erased from {erasures}."));
    }
}

static void tell_mistake(Teller *teller, const Mistakes *mistakes, HintLevel level)
{
    int count = cells_count(cells_or(mistakes->entries, mistakes->erasures));
    name_number(teller, "count", count);
    name_number(teller, "moves", mistakes->moves_back);
    retitle(teller, _("Hint: check your work"));
    say(teller,
        PLURAL("There is {count} mistake on the grid, and no step can be built on it.",
               "There are {count} mistakes on the grid, and no step can be built on them.", count));
    if (level > HINT_WHERE)
        tell_mistaken_cells(teller, mistakes);
    // Last, because a game goes on to offer a rewind "to there".
    if (mistakes->moves_back)
        say(teller, PLURAL("All was well {moves} move ago.", "All was well {moves} moves ago.",
                           mistakes->moves_back));
}

// The note of an explanation, where the hint is not for the technique that was asked for.
static void note_substitute(const Hint *hint, Explanation *explanation, const Notation *notation)
{
    if (!techniques_any(hint->wanted) || step_list_length(hint->asked_for) || !hint_step(hint))
        return;
    Teller teller = teller_begin("", &hint->walk->start, notation);
    name_techniques(&teller, "wanted", hint->wanted, JOIN_NOR);
    say_into(&teller, explanation->note,
             hint->has_idle_instance
                 ? _("No {wanted} here does more than easier steps do, so this hint is for the "
                     "next step.")
                 : _("There is no {wanted} in this position, so this hint is for the next step."));
    explanation_free(teller.explanation);
}

int hint_stage_count(const Hint *hint)
{
    const Step *step = hint_step(hint);
    return (int)hint_last_level(hint) + (step ? step_piece_count(step, &hint->walk->start) - 1 : 0);
}

static Explanation *explain_clue(const Hint *hint, int stage, const Notation *notation)
{
    const Step *step = hint_step(hint);
    Teller teller = teller_begin(_("Hint: where to look"), &hint->walk->start, notation);
    teller.explanation->drawn_candidates =
        candidates_to_draw(notation, step ? step_needs_candidates(step, &hint->walk->start)
                                          : cells_any(hint->mistakes.erasures));
    begin_beat(&teller);
    if (!step) {
        tell_mistake(&teller, &hint->mistakes, (HintLevel)stage);
        return teller.explanation;
    }
    if (stage <= HINT_TECHNIQUE)
        tell_where_to_look(&teller, step);
    else
        tell_pieces(&teller, step, stage - HINT_WHERE);
    if (stage == HINT_TECHNIQUE)
        tell_technique(&teller, step);
    tell_hidden_windows(&teller);
    name_techniques(&teller, "technique", techniques_of(step->technique), JOIN_AND);
    if (stage >= HINT_TECHNIQUE)
        retitle(&teller, _("Hint: {technique}"));
    return teller.explanation;
}

Explanation *explain_hint_stage(const Hint *hint, int stage, const Notation *notation)
{
    const Step *step = hint_step(hint);
    if (!step && !hint_is_mistake(hint))
        return explain_ending(hint->walk, notation);
    Explanation *explanation = step && stage == hint_stage_count(hint)
                                   ? explain_step(step, &hint->walk->start, notation)
                                   : explain_clue(hint, stage, notation);
    note_substitute(hint, explanation, notation);
    return explanation;
}

Explanation *explain_hint(const Hint *hint, HintLevel level, const Notation *notation)
{
    return explain_hint_stage(hint, level == HINT_STEP ? hint_stage_count(hint) : (int)level,
                              notation);
}

void hint_reveal(const Hint *hint, int stage, DigitSet shown[MAX_CELLS])
{
    const Step *step = hint_step(hint);
    const Position *known = &hint->walk->start;
    if (!step || !step_needs_candidates(step, known))
        return;
    Whereabouts where = step_whereabouts(step, known);
    if (stage == hint_stage_count(hint)) {
        where.cells = cells_or(cells_argued_from(step, known), step_losers(step));
        where.digits = where.digit == NO_DIGIT ? known->geometry->all_digits : where.digits;
    }
    FOR_EACH_CELL (cell, where.cells)
        shown[cell] |= known->candidates[cell] & where.digits;
}
