#include "step/verify.h"

// Supposes a conclusion false, then looks for a way to meet every truth without choosing two
// rivals. If there is none, the conclusion is proved.

enum {
    FEW_TRUTHS = 25 // a plain search is quicker over so many than one that looks ahead
};

typedef struct {
    DigitSet possible[MAX_CELLS]; // a filled or chosen cell keeps just its digit
    CellSet chosen;
} World;

static void choose(const Geometry *geometry, World *world, Candidate candidate)
{
    int cell = candidate_cell(candidate);
    unsigned digit = bit(candidate_digit(candidate));
    FOR_EACH_HOUSE (house, geometry->houses_at[cell]) {
        for (int place = 0; place < geometry->size; place++)
            world->possible[geometry->cell_at[house][place]] &= ~digit;
    }
    world->possible[cell] = (DigitSet)digit;
    cells_add(&world->chosen, cell);
}

static void forbid(World *world, Candidate candidate)
{
    world->possible[candidate_cell(candidate)] &= ~bit(candidate_digit(candidate));
}

// The ways left to meet one requirement: how many, and the first.
typedef struct {
    int count;
    bool is_met;
    Candidate first;
} Ways;

static void add_ways(Ways *ways, const World *world, int cell, unsigned digits)
{
    digits &= world->possible[cell];
    if (!digits)
        return;
    if (ways->count == 0)
        ways->first = candidate_of(cell, lowest_bit(digits));
    ways->count += count_bits(digits);
    ways->is_met |= cells_has(world->chosen, cell);
}

static Ways ways_to_meet(const Geometry *geometry, const World *world, Truth truth)
{
    Ways ways = {0};
    if (is_cell_truth(truth)) {
        add_ways(&ways, world, truth_cell(truth), geometry->all_digits);
        return ways;
    }
    for (int place = 0; place < geometry->size; place++)
        add_ways(&ways, world, geometry->cell_at[truth_house(truth)][place],
                 bit(truth_digit(truth)));
    return ways;
}

// With one solution, some cell of a deadly pattern holds a digit from outside it.
static Ways ways_to_escape(const Step *step, const World *world)
{
    Ways ways = {.is_met = step->deadly_count == 0};
    for (int i = 0; i < step->deadly_count; i++)
        add_ways(&ways, world, step->deadly[i].cell, ~(unsigned)step->deadly[i].digits);
    return ways;
}

// Takes every choice that is forced. Returns the tightest requirement then left, if any.
static Ways take_forced_choices(const Geometry *geometry, const Step *step, World *world)
{
    for (;;) {
        Ways tightest = ways_to_escape(step, world);
        for (int i = 0; i < step->truth_count && (tightest.is_met || tightest.count > 1); i++) {
            Ways ways = ways_to_meet(geometry, world, step->truths[i]);
            if (!ways.is_met && (tightest.is_met || ways.count < tightest.count))
                tightest = ways;
        }
        if (tightest.is_met || tightest.count != 1)
            return tightest;
        choose(geometry, world, tightest.first);
    }
}

// Forbids each option of a truth that fails as soon as it is chosen. Without this look ahead,
// the search over a net of hundreds of truths would take for ever. Returns true if any did.
static bool forbid_dead_ends(const Geometry *geometry, const Step *step, World *world)
{
    DigitSet tried[MAX_CELLS] = {0};
    bool has_forbidden = false;
    for (int i = 0; i < step->truth_count; i++) {
        for (int option = 0; option < geometry->size; option++) {
            Candidate candidate = truth_candidate(geometry, step->truths[i], option);
            int cell = candidate_cell(candidate);
            if (!has_bit(world->possible[cell] & ~tried[cell], candidate_digit(candidate)) ||
                cells_has(world->chosen, cell))
                continue;
            tried[cell] |= bit(candidate_digit(candidate));
            World next = *world;
            choose(geometry, &next, candidate);
            Ways tightest = take_forced_choices(geometry, step, &next);
            if (!tightest.is_met && tightest.count == 0) {
                forbid(world, candidate);
                has_forbidden = true;
            }
        }
    }
    return has_forbidden;
}

static bool can_meet_truths(const Geometry *geometry, const Step *step, World *world)
{
    for (;;) {
        Ways tightest = take_forced_choices(geometry, step, world);
        if (tightest.is_met || tightest.count == 0)
            return tightest.is_met;
        if (step->truth_count > FEW_TRUTHS && forbid_dead_ends(geometry, step, world))
            continue;
        World next = *world;
        choose(geometry, &next, tightest.first);
        if (can_meet_truths(geometry, step, &next))
            return true;
        forbid(world, tightest.first);
    }
}

// Deadly: each digit stands twice in every house it is in, so swapping each cell to its other
// digit turns one solution into another that the definition also allows.
static bool is_deadly(const Step *step, const Position *position, const Definition *unique)
{
    const Geometry *geometry = position->geometry;
    uint8_t times[MAX_HOUSES][MAX_SIZE] = {0};
    CellSet seen = position->givens;
    for (int i = 0; i < step->deadly_count; i++) {
        DeadlyCell corner = step->deadly[i];
        if (!unique || corner.cell >= geometry->cell_count || cells_has(seen, corner.cell) ||
            !is_two_bits(corner.digits) || (corner.digits & ~unique->allowed[corner.cell]))
            return false;
        cells_add(&seen, corner.cell);
        FOR_EACH_SLOT (slot, geometry, corner.cell) {
            FOR_EACH_BIT (digit, corner.digits)
                times[geometry->house_of[corner.cell][slot]][digit]++;
        }
    }
    for (int house = 0; house < geometry->house_count; house++) {
        for (int digit = 0; digit < geometry->size; digit++) {
            if (times[house][digit] != 0 && times[house][digit] != 2)
                return false;
        }
    }
    return true;
}

static bool is_candidate(const Position *position, Candidate candidate)
{
    return candidate_cell(candidate) < position->geometry->cell_count &&
           position_has(position, candidate_cell(candidate), candidate_digit(candidate));
}

bool verify_step(const Step *step, const Position *position, const Definition *unique)
{
    const Geometry *geometry = position->geometry;
    if (!step_concludes(step) || !is_deadly(step, position, unique))
        return false;
    for (int i = 0; i < step->truth_count; i++) {
        if (!is_open_truth(position, step->truths[i]))
            return false;
    }
    World start = {0};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int value = position->values[cell];
        start.possible[cell] =
            value == NO_DIGIT ? position->candidates[cell] : (DigitSet)bit(value);
    }
    for (int i = 0; i < step->elimination_count + step->placement_count; i++) {
        bool eliminates = i < step->elimination_count;
        Candidate candidate =
            eliminates ? step->eliminations[i] : step->placements[i - step->elimination_count];
        if (!is_candidate(position, candidate))
            return false;
        World contrary = start;
        if (eliminates)
            choose(geometry, &contrary, candidate);
        else
            forbid(&contrary, candidate);
        if (can_meet_truths(geometry, step, &contrary))
            return false;
    }
    return true;
}
