#include "tutor/lesson/flaws.h"

#include "tutor/lesson/moved_line.h"

#include <string.h>

static bool make_a_given(NearMiss *miss)
{
    for (int i = 0; i < miss->claim.deadly_count; i++) {
        int cell = miss->claim.deadly[i].cell;
        if (miss->position.values[cell] != NO_DIGIT) {
            miss->spoiler = candidate_of(cell, miss->position.values[cell]);
            cells_add(&miss->position.givens, cell);
            return near_miss_is_refuted(miss, false);
        }
    }
    return false;
}

static bool try_extra_way(const Diagram *diagram, NearMiss *miss, int cell, int digit, int house)
{
    const Position *bare = &diagram->position;
    const Position *real = &diagram->example->exercise.position;
    Ways extras = {0};
    ways_add_extras(&extras, bare, &miss->claim);
    // Extras that are all one digit would make a sound pattern of another type.
    for (int i = 0; i < extras.count; i++) {
        if (candidate_digit(extras.at[i]) == digit)
            return false;
    }
    DigitSet candidates[MAX_CELLS];
    memcpy(candidates, bare->candidates, sizeof candidates);
    candidates[cell] =
        (DigitSet)(bit(digit) | (miss->digit == NO_DIGIT ? real->candidates[cell] : 0));
    // Where cells are drawn whole, a lone candidate would pass for a single.
    if (position_has(bare, cell, digit) ||
        (miss->digit == NO_DIGIT && is_one_bit(candidates[cell])))
        return false;
    miss->position = position_with(bare, candidates);
    miss->spoiler = candidate_of(cell, digit);
    miss->house = house;
    return position_has(&miss->position, cell, digit) && near_miss_is_refuted(miss, true);
}

static bool add_a_way(const Diagram *diagram, NearMiss *miss, Random *random)
{
    const Geometry *geometry = diagram->position.geometry;
    const Step *step = diagram->example->step;
    const int parts = step->truth_count + step->deadly_count;
    const int first_part = random_below(random, parts);
    int options[MAX_SIZE] = {0};
    random_order(random, options, geometry->size);
    for (int i = 0; i < parts * geometry->size && !is_single(step->technique); i++) {
        int part = (first_part + i / geometry->size) % parts;
        Truth truth = part < step->truth_count
                          ? step->truths[part]
                          : cell_truth(step->deadly[part - step->truth_count].cell);
        Candidate way = truth_candidate(geometry, truth, options[i % geometry->size]);
        if (try_extra_way(diagram, miss, candidate_cell(way), candidate_digit(way),
                          is_cell_truth(truth) ? NO_HOUSE : truth_house(truth)))
            return true;
    }
    return false;
}

static bool take_a_digit_away(NearMiss *miss, Random *random)
{
    const Position sound = miss->position;
    const Geometry *geometry = sound.geometry;
    const Truth truth = miss->claim.truths[0];
    int cells[MAX_CELLS];
    random_order(random, cells, geometry->cell_count);
    for (int i = 0; i < geometry->cell_count && is_single(miss->claim.technique); i++) {
        if (sound.values[cells[i]] == NO_DIGIT)
            continue;
        Puzzle puzzle;
        position_to_puzzle(&sound, &puzzle);
        puzzle.values[cells[i]] = NO_DIGIT;
        cells_remove(&puzzle.givens, cells[i]);
        Position emptied;
        position_start(&emptied, &puzzle);
        miss->position = position_without_marks(&emptied);
        if (!near_miss_is_refuted(miss, false))
            continue;
        miss->house = is_cell_truth(truth) ? NO_HOUSE : truth_house(truth);
        for (int option = 0; option < geometry->size; option++) {
            Candidate way = truth_candidate(geometry, truth, option);
            if (miss->counterexample.values[candidate_cell(way)] == candidate_digit(way))
                miss->spoiler = way;
        }
        return true;
    }
    return false;
}

// The candidates of the pattern that do the removing: one of them is true.
static void list_strikers(const Diagram *diagram, Ways *pattern, Ways *strikers)
{
    const Step *step = diagram->example->step;
    ways_add_pattern(pattern, &diagram->position, step);
    for (int i = 0; i < pattern->count; i++) {
        bool strikes = !step->elimination_count;
        for (int k = 0; k < step->elimination_count; k++)
            strikes |=
                pattern->at[i] != step->eliminations[k] &&
                are_rivals(diagram->position.geometry, pattern->at[i], step->eliminations[k]);
        if (strikes)
            strikers->at[strikers->count++] = pattern->at[i];
    }
}

// How easily the candidate is taken for one that the step concludes on; 0 for not at all.
static int temptation(const Diagram *diagram, const Ways *pattern, const Ways *strikers,
                      Candidate decoy)
{
    const Step *step = diagram->example->step;
    CellSet targets =
        step->elimination_count ? step_losers(step) : cells_of(candidate_cell(step->placements[0]));
    int rivals = ways_count_rivals(strikers, diagram->position.geometry, decoy);
    // A step that strikes within its own cells invites the wrong digit, any other the wrong cell.
    bool is_alike = cells_within(targets, ways_cells(pattern))
                        ? cells_has(targets, candidate_cell(decoy))
                        : has_bit(step_eliminated_digits(step), candidate_digit(decoy)) &&
                              !ways_have(pattern, decoy);
    return is_alike ? 1 + rivals : rivals > 0;
}

static bool aim_wrongly(const Diagram *diagram, NearMiss *miss)
{
    const Position *drawn = &diagram->position;
    const Step *step = diagram->example->step;
    Ways pattern = {0};
    Ways strikers = {0};
    list_strikers(diagram, &pattern, &strikers);
    for (int score = strikers.count + 1; score > 0 && !is_single(step->technique); score--) {
        FOR_EACH_CELL (cell, drawn->geometry->all_cells) {
            FOR_EACH_BIT (digit, drawn->candidates[cell]) {
                Candidate decoy = candidate_of(cell, digit);
                near_miss_claim(miss, decoy, !step->elimination_count);
                if (temptation(diagram, &pattern, &strikers, decoy) == score &&
                    near_miss_is_refuted(miss, true))
                    return true;
            }
        }
    }
    return false;
}

static bool take_a_guess(const Diagram *diagram, NearMiss *miss)
{
    Ways pattern = {0};
    Ways strikers = {0};
    list_strikers(diagram, &pattern, &strikers);
    for (int i = 0; i < strikers.count && diagram->example->step->elimination_count; i++) {
        near_miss_claim(miss, strikers.at[i], true);
        if (near_miss_is_refuted(miss, true))
            return true;
    }
    return false;
}

bool near_miss_make(const Diagram *diagram, Flaw flaw, Random *random, NearMiss *miss)
{
    const Step *step = diagram->example->step;
    miss->flaw = flaw;
    miss->digit = diagram->digit;
    miss->position = diagram->position;
    if (is_single(step->technique))
        miss->position = position_without_marks(&diagram->position);
    step_copy(&miss->claim, step);
    near_miss_claim(miss,
                    step->elimination_count
                        ? step->eliminations[random_below(random, step->elimination_count)]
                        : step->placements[0],
                    !step->elimination_count);
    switch (flaw) {
    case FLAW_GIVEN:
        return make_a_given(miss);
    case FLAW_MOVED_LINE:
        return !diagram_is_whole_grid(diagram) && move_a_line(miss, random);
    case FLAW_EXTRA_WAY:
        return !diagram_is_whole_grid(diagram) && add_a_way(diagram, miss, random);
    case FLAW_NO_BLOCKER:
        return take_a_digit_away(miss, random);
    case FLAW_WRONG_AIM:
        return aim_wrongly(diagram, miss);
    case FLAW_GUESS:
        return take_a_guess(diagram, miss);
    default:
        return near_miss_is_proved(miss);
    }
}
