#include "step/opening.h"

// The options of a truth that the step eliminates.
static unsigned lost_options(const Step *step, const Geometry *geometry, Truth truth)
{
    unsigned lost = 0;
    if (is_cell_truth(truth)) {
        for (int i = 0; i < step->elimination_count; i++)
            lost |= (unsigned)(candidate_cell(step->eliminations[i]) == truth_cell(truth))
                    << candidate_digit(step->eliminations[i]);
        return lost;
    }
    HouseKind kind = house_kind(geometry, truth_house(truth));
    for (int i = 0; i < step->elimination_count; i++) {
        int cell = candidate_cell(step->eliminations[i]);
        Truth own =
            house_truth(geometry->house_of[cell][kind], candidate_digit(step->eliminations[i]));
        lost |= (unsigned)(own == truth) << geometry->place_in[cell][kind];
    }
    return lost;
}

// The one option of a truth that outlives the step's eliminations, or -1.
static int lone_survivor(const Step *step, const Position *before, Truth truth)
{
    unsigned options = truth_options(before, truth) & ~lost_options(step, before->geometry, truth);
    return (options != 0) & !without_lowest(options) ? lowest_bit(options) : -1;
}

static int add_opening(const Step *step, const Position *before, Truth truth, Opening *openings,
                       int count)
{
    int option = lone_survivor(step, before, truth);
    if (option < 0 || count == MAX_OPENINGS)
        return count;
    Candidate candidate = truth_candidate(before->geometry, truth, option);
    for (int i = 0; i < count; i++) {
        if (openings[i].candidate == candidate)
            return count;
    }
    openings[count] = (Opening){truth, candidate};
    return count + 1;
}

int step_openings(const Step *step, const Position *before, Opening openings[MAX_OPENINGS])
{
    int count = 0;
    for (int i = 0; i < step->elimination_count; i++)
        count = add_opening(step, before, cell_truth(candidate_cell(step->eliminations[i])),
                            openings, count);
    for (int i = 0; i < step->elimination_count; i++) {
        const uint8_t *houses = before->geometry->house_of[candidate_cell(step->eliminations[i])];
        for (int kind = BLOCK; kind >= ROW; kind--) {
            Truth truth = house_truth(houses[kind], candidate_digit(step->eliminations[i]));
            count = add_opening(step, before, truth, openings, count);
        }
    }
    return count;
}

bool step_opens_house(const Step *step, const Position *before, int house)
{
    for (int i = 0; i < step->elimination_count; i++) {
        if (lone_survivor(step, before,
                          house_truth(house, candidate_digit(step->eliminations[i]))) >= 0)
            return true;
    }
    return false;
}
