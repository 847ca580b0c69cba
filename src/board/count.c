#include "board/count.h"

#include <string.h>

// A search that starts badly can run for hours on a large grid, so it restarts with a doubled
// allowance, and branches first in the houses where it has failed most.
enum {
    FIRST_ALLOWANCE = 2000,
    LAST_ALLOWANCE = FIRST_ALLOWANCE << 8
};

// A settled cell keeps its digit as its one option.
typedef struct {
    DigitSet options[MAX_CELLS];
} Grid;

typedef struct {
    const Geometry *geometry;
    Random *random; // NULL: digits are tried in order
    int wanted, found_count;
    Solution found[2];
    long allowance;
    unsigned failures[MAX_HOUSES];
    uint8_t queue[MAX_CELLS + 1]; // cells that are settled, with peers yet to be told
    int queued;
} Counter;

static bool tell_peers(Counter *counter, Grid *grid)
{
    const Geometry *geometry = counter->geometry;
    int queued = counter->queued;
    counter->queued = 0;
    while (queued > 0) {
        int cell = counter->queue[--queued];
        unsigned digit = grid->options[cell];
        for (int i = 0; i < geometry->peer_count; i++) {
            int peer = geometry->peer_list[cell][i];
            unsigned before = grid->options[peer];
            unsigned left = before & ~digit;
            if (!left) {
                for (int kind = 0; kind < HOUSE_KINDS; kind++)
                    counter->failures[geometry->house_of[peer][kind]]++;
                return false;
            }
            grid->options[peer] = (DigitSet)left;
            counter->queue[queued] = (uint8_t)peer;
            queued += (left != before) & !without_lowest(left);
        }
    }
    return true;
}

static bool settle_hidden_singles(Counter *counter, Grid *grid, int house)
{
    const Geometry *geometry = counter->geometry;
    const uint8_t *cells = geometry->cell_at[house];
    unsigned once = 0;
    unsigned twice = 0;
    unsigned settled = 0;
    for (int place = 0; place < geometry->size; place++) {
        unsigned options = grid->options[cells[place]];
        twice |= once & options;
        once |= options;
        settled |= without_lowest(options) ? 0 : options;
    }
    if (once != geometry->all_digits)
        return false;
    unsigned hidden = once & ~twice & ~settled;
    for (int place = 0; hidden; place++) {
        unsigned here = grid->options[cells[place]] & hidden;
        if (without_lowest(here))
            return false;
        if (here) {
            hidden &= ~here;
            grid->options[cells[place]] = (DigitSet)here;
            counter->queue[counter->queued++] = cells[place];
        }
    }
    return true;
}

static bool propagate(Counter *counter, Grid *grid)
{
    do {
        if (!tell_peers(counter, grid))
            return false;
        for (int house = 0; house < counter->geometry->house_count; house++) {
            if (!settle_hidden_singles(counter, grid, house)) {
                counter->failures[house]++;
                counter->queued = 0;
                return false;
            }
        }
    } while (counter->queued);
    return true;
}

static int branching_cell(const Counter *counter, const Grid *grid)
{
    int best = NO_CELL;
    uint64_t best_weight = 0;
    uint64_t best_width = 1;
    for (int cell = 0; cell < counter->geometry->cell_count; cell++) {
        if (!without_lowest(grid->options[cell]))
            continue;
        const uint8_t *houses = counter->geometry->house_of[cell];
        uint64_t width = (uint64_t)count_bits(grid->options[cell]) - 1;
        uint64_t weight = 1 + (uint64_t)counter->failures[houses[ROW]] +
                          counter->failures[houses[COLUMN]] + counter->failures[houses[BLOCK]];
        if (weight * best_width > best_weight * width) {
            best = cell;
            best_weight = weight;
            best_width = width;
        }
    }
    return best;
}

static void record_solution(Counter *counter, const Grid *grid)
{
    Solution *solution = &counter->found[counter->found_count];
    for (int cell = 0; cell < counter->geometry->cell_count; cell++)
        solution->values[cell] = (int16_t)lowest_bit(grid->options[cell]);
    // A restart meets the first solution again.
    if (counter->found_count == 0 || memcmp(solution, &counter->found[0], sizeof *solution) != 0)
        counter->found_count++;
}

static unsigned choose_option(Counter *counter, unsigned options)
{
    int skipped = counter->random ? random_below(counter->random, count_bits(options)) : 0;
    while (skipped-- > 0)
        options = without_lowest(options);
    return bit(lowest_bit(options));
}

// Returns true if it explored everything below this grid.
static bool explore(Counter *counter, Grid *grid)
{
    if (counter->allowance-- <= 0)
        return false;
    if (!propagate(counter, grid))
        return true;
    int cell = branching_cell(counter, grid);
    if (cell == NO_CELL) {
        record_solution(counter, grid);
        return counter->found_count < counter->wanted;
    }
    for (unsigned left = grid->options[cell]; left;) {
        Grid next = *grid;
        next.options[cell] = (DigitSet)choose_option(counter, left);
        left &= ~next.options[cell];
        counter->queue[counter->queued++] = (uint8_t)cell;
        if (!explore(counter, &next))
            return false;
    }
    return true;
}

static bool load_grid(Counter *counter, const Position *position, Grid *grid)
{
    counter->queued = 0;
    for (int cell = 0; cell < position->geometry->cell_count; cell++) {
        int value = position->values[cell];
        grid->options[cell] = value == NO_DIGIT ? position->candidates[cell] : (DigitSet)bit(value);
        if (!grid->options[cell])
            return false;
        if (is_one_bit(position->candidates[cell]))
            counter->queue[counter->queued++] = (uint8_t)cell;
    }
    return true;
}

static SolutionCount search(Counter *counter, const Position *position)
{
    for (long allowance = FIRST_ALLOWANCE; allowance <= LAST_ALLOWANCE; allowance *= 2) {
        Grid grid = {0};
        counter->allowance = allowance;
        if (!load_grid(counter, position, &grid) || explore(counter, &grid) ||
            counter->found_count == counter->wanted)
            return (SolutionCount)counter->found_count;
    }
    return SOLUTIONS_UNKNOWN;
}

SolutionCount count_solutions(const Position *position, Solution found[2])
{
    Counter counter = {.geometry = position->geometry, .wanted = 2};
    SolutionCount count = search(&counter, position);
    if (found)
        memcpy(found, counter.found, sizeof counter.found);
    return count;
}

bool random_solution(const Position *position, Random *random, Solution *found)
{
    Counter counter = {.geometry = position->geometry, .random = random, .wanted = 1};
    SolutionCount count = search(&counter, position);
    *found = counter.found[0];
    return count == SOLUTIONS_ONE;
}
