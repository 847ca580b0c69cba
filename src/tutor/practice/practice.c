#include "tutor/practice/practice.h"

#include "solve/explain.h"
#include "tutor/practice/diagram.h"

#include <limits.h>
#include <stdlib.h>

enum {
    LAST_PAPER_TIER = 2 // harder techniques need pencil marks
};

static Practice *empty_practice(TechniqueSet pool, bool is_mixed, Progress *progress,
                                const Notation *notation)
{
    Practice *practice = g_new0(Practice, 1);
    practice->pool = pool;
    practice->is_mixed = is_mixed;
    practice->progress = progress;
    practice->notation = *notation;
    return practice;
}

// A family's members for other grids are left out, unless they are all that is wanted.
static TechniqueSet suited_to(TechniqueSet wanted, unsigned variants)
{
    TechniqueSet suited = techniques_and(wanted, techniques_for_variants(variants));
    return techniques_any(suited) ? suited : wanted;
}

Practice *practice_new(BankKind kind, TechniqueSet wanted, Progress *progress,
                       const Notation *notation, uint64_t seed)
{
    bool is_mixed = !techniques_any(wanted);
    TechniqueSet stocked = bank_techniques(kind);
    TechniqueSet pool = techniques_and(stocked, is_mixed ? learnt_techniques(progress)
                                                         : suited_to(wanted, bank_variants(kind)));
    if (is_mixed && !techniques_any(pool))
        pool = techniques_and(stocked, family_techniques(FAMILY_SINGLES));
    g_autoptr(Practice) practice = empty_practice(pool, is_mixed, progress, notation);
    practice->kind = kind;
    practice->random = (Random){seed};
    practice->due = techniques_and(pool, due_techniques(progress));
    FOR_EACH_TECHNIQUE (technique, pool)
        practice->decks[technique] = (Deck){technique, kind, 0, 0};
    return techniques_any(pool) && practice_next(practice, NULL) ? g_steal_pointer(&practice)
                                                                 : NULL;
}

Practice *practice_of_puzzle(const Puzzle *puzzle, TechniqueSet wanted, TechniqueSet allowed,
                             Progress *progress, const Notation *notation)
{
    bool is_mixed = !techniques_any(wanted);
    Practice *practice =
        empty_practice(suited_to(is_mixed ? allowed : wanted, puzzle->geometry->rules.variants),
                       is_mixed, progress, notation);
    practice->is_own = true;
    practice->allowed = allowed;
    position_start(&practice->onward.position, puzzle);
    diagnose(puzzle, &practice->onward.diagnosis);
    return practice;
}

void practice_free(Practice *practice)
{
    if (practice)
        example_free(practice->example);
    g_free(practice);
}

// Those that are due come first, each once.
static TechniqueId choose_technique(Practice *practice)
{
    practice->is_return = techniques_any(practice->due);
    TechniqueSet choice = practice->is_return ? practice->due : practice->pool;
    TechniqueId chosen = first_technique(choice);
    int total = 0;
    FOR_EACH_TECHNIQUE (technique, choice) {
        int weight = practice_weight(practice->progress, technique);
        total += weight;
        if (random_below(&practice->random, total) < weight)
            chosen = technique;
    }
    techniques_remove(&practice->due, chosen);
    return chosen;
}

static Example *next_of_own(Practice *practice, const atomic_bool *cancel)
{
    Exercise exercise = practice->onward;
    position_to_puzzle(&exercise.position, &exercise.puzzle);
    FOR_EACH_IN_ORDER (technique, practice_named(practice), BY_EASE) {
        exercise.technique = technique;
        Example *example = example_new(&exercise);
        if (example) {
            practice->steps_taken = 0;
            return example;
        }
    }
    const WalkOptions options = {.allowed = practice->allowed, .focus = practice_named(practice)};
    g_autoptr(Walk) walk = walk_new(&exercise.puzzle, &options);
    int stop = walk_next_stop(walk, 0, cancel);
    if (stop < 0)
        return NULL;
    practice->steps_taken = stop;
    exercise.technique = walk_step(walk, stop)->technique;
    exercise.diagnosis = walk->diagnosis;
    walk_position(walk, stop, &exercise.position);
    position_to_puzzle(&exercise.position, &exercise.puzzle);
    return example_of_step(&exercise, walk_step(walk, stop));
}

// An easier stage would name the technique, or leave the learner's own grid.
static void set_stage(Practice *practice)
{
    const Example *example = practice->example;
    const Position *real = &example->exercise.position;
    Stage stage = practice->is_mixed || practice->is_own
                      ? STAGE_FULL
                      : technique_stage(practice->progress, example->step->technique);
    practice->shown = *real;
    if (stage == STAGE_DIAGRAM) {
        g_autoptr(Diagram) diagram = diagram_new(example, &practice->notation);
        diagram_add_bystanders(diagram);
        if (diagram_is_whole_grid(diagram) || step_is_net(example->step))
            stage = STAGE_GUIDED;
        else if (is_single(example->step->technique))
            practice->shown = position_without_marks(&diagram->position);
        else
            practice->shown = diagram->position;
    }
    if (stage == STAGE_GUIDED && step_only_digit(example->step) != NO_DIGIT)
        practice->shown = position_of_one_digit(real, step_only_digit(example->step));
    practice->stage = stage;
    practice->help = stage == STAGE_GUIDED ? HELP_WHERE : HELP_NONE;
}

bool practice_next(Practice *practice, const atomic_bool *cancel)
{
    Example *example =
        practice->is_own
            ? next_of_own(practice, cancel)
            : deck_deal_at_random(&practice->decks[choose_technique(practice)], &practice->random);
    if (!example)
        return false;
    example_free(practice->example);
    practice->example = example;
    practice->onward = example->exercise;
    step_apply(example->step, &practice->onward.position);
    practice->is_scored = practice->is_over = false;
    set_stage(practice);
    return true;
}

char *practice_title(const Practice *practice)
{
    Topic topic;
    if (topic_for_techniques(practice_named(practice), &topic))
        return g_strdup_printf(_("Practice: %s"), topic_title(topic));
    if (bank_variants(practice->kind))
        return g_strdup_printf(_("Practice: %s"),
                               topic_title((Topic){TOPIC_VARIANT, (int)practice->kind}));
    return g_strdup(practice->is_own ? _("Practice on your puzzle") : _("Mixed practice"));
}

TechniqueSet practice_named(const Practice *practice)
{
    return practice->is_mixed ? NO_TECHNIQUES : practice->pool;
}

// Some net proves almost anything that is true, so the last resort counts only where it is needed.
TechniqueSet practice_accepted(const Practice *practice)
{
    TechniqueId own = practice->example->exercise.technique;
    TechniqueSet accepted = practice->pool;
    FOR_EACH_TECHNIQUE (technique, practice->pool) {
        if (family_of(technique)->is_last_resort && family_of(technique) != family_of(own))
            techniques_remove(&accepted, technique);
    }
    return accepted;
}

bool practice_expects_placement(const Practice *practice)
{
    if (practice->is_mixed && !practice->is_own)
        return techniques_within(practice->pool, family_techniques(FAMILY_SINGLES));
    return example_places(practice->example);
}

bool practice_suits_paper(const Practice *practice)
{
    return techniques_within(practice->pool, techniques_up_to_tier(LAST_PAPER_TIER));
}

bool practice_starts_on_paper(const Practice *practice)
{
    const Step *step = practice->example->step;
    return !practice->is_mixed && is_single(step->technique) && !is_cell_truth(step->truths[0]);
}

int practice_first_cell(const Practice *practice)
{
    const Position *real = &practice->example->exercise.position;
    const Geometry *geometry = real->geometry;
    int nearest = 0;
    int least = INT_MAX;
    FOR_EACH_CELL (cell, geometry->all_cells) {
        int distance = abs(cell_row(geometry, cell) - geometry->size / 2) +
                       abs(cell_column(geometry, cell) - geometry->size / 2);
        if (practice->shown.values[cell] == NO_DIGIT && distance < least) {
            nearest = cell;
            least = distance;
        }
    }
    return nearest;
}

static void score(Practice *practice, TechniqueId technique, bool is_right)
{
    if (practice->is_scored)
        return;
    practice->is_scored = true;
    practice->right += is_right;
    practice->missed += !is_right;
    progress_record_answer(practice->progress, techniques[technique]->name.id, is_right);
}

void practice_record(Practice *practice, const Feedback *feedback)
{
    if (feedback->verdict == VERDICT_RIGHT) {
        score(practice, feedback->technique, true);
        practice->is_over = true;
        practice->onward.position = feedback->explanation->after;
    } else if (feedback->verdict == VERDICT_FALSE || feedback->verdict == VERDICT_UNSHOWN) {
        score(practice, practice->example->exercise.technique, false);
    }
}

bool practice_help_is_a_miss(const Practice *practice, Help help)
{
    return !practice->is_scored &&
           (help == HELP_ANSWER || (help == HELP_RULE && practice->is_mixed));
}

void practice_record_help(Practice *practice, Help help)
{
    practice->help = MAX(practice->help, help);
    if (practice_help_is_a_miss(practice, help))
        score(practice, practice->example->exercise.technique, false);
    practice->is_over |= help == HELP_ANSWER;
}
