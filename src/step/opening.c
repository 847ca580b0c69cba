#include "step/opening.h"

#include "board/lanes.h"

// For each truth that the step's eliminations touch, the options that outlive them. The entries
// of other truths are never set or read.
typedef struct {
    uint16_t options[TRUTH_LIMIT];
} Survivors;

static void find_survivors(const Step *step, const Position *before, Survivors *survivors)
{
    const Geometry *geometry = before->geometry;
    for (int i = 0; i < step->elimination_count; i++) {
        int cell = candidate_cell(step->eliminations[i]);
        int digit = candidate_digit(step->eliminations[i]);
        survivors->options[cell_truth(cell)] = before->candidates[cell];
        for (int kind = 0; kind < HOUSE_KINDS; kind++) {
            int house = geometry->house_of[cell][kind];
            survivors->options[house_truth(house, digit)] = before->places[house][digit];
        }
    }
    for (int i = 0; i < step->elimination_count; i++) {
        int cell = candidate_cell(step->eliminations[i]);
        int digit = candidate_digit(step->eliminations[i]);
        survivors->options[cell_truth(cell)] &= ~bit(digit);
        for (int kind = 0; kind < HOUSE_KINDS; kind++)
            survivors->options[house_truth(geometry->house_of[cell][kind], digit)] &=
                ~bit(geometry->place_in[cell][kind]);
    }
}

static inline int add_opening(const Geometry *geometry, const Survivors *survivors, Truth truth,
                              Opening *openings, int count)
{
    if (!is_one_bit(survivors->options[truth]) || count == MAX_OPENINGS)
        return count;
    Candidate candidate = truth_candidate(geometry, truth, lowest_bit(survivors->options[truth]));
    for (int i = 0; i < count; i++) {
        if (openings[i].candidate == candidate)
            return count;
    }
    openings[count] = (Opening){truth, candidate};
    return count + 1;
}

int step_openings(const Step *step, const Position *before, Opening openings[MAX_OPENINGS])
{
    Survivors survivors;
    find_survivors(step, before, &survivors);
    int count = 0;
    for (int i = 0; i < step->elimination_count; i++)
        count = add_opening(before->geometry, &survivors,
                            cell_truth(candidate_cell(step->eliminations[i])), openings, count);
    for (int i = 0; i < step->elimination_count; i++) {
        const uint8_t *houses = before->geometry->house_of[candidate_cell(step->eliminations[i])];
        for (int kind = BLOCK; kind >= ROW; kind--) {
            Truth truth = house_truth(houses[kind], candidate_digit(step->eliminations[i]));
            count = add_opening(before->geometry, &survivors, truth, openings, count);
        }
    }
    return count;
}

bool step_opens_house(const Step *step, const Position *before, int house)
{
    HouseKind kind = house_kind(before->geometry, house);
    PlaceSet places[MAX_SIZE];
    memcpy(places, before->places[house], sizeof places);
    unsigned touched = 0;
    for (int i = 0; i < step->elimination_count; i++) {
        int cell = candidate_cell(step->eliminations[i]);
        int digit = candidate_digit(step->eliminations[i]);
        unsigned is_inside = before->geometry->house_of[cell][kind] == house;
        places[digit] &= ~(is_inside << before->geometry->place_in[cell][kind]);
        touched |= bit(digit);
    }
    return lanes_with_exactly(lanes_load(places), 1) & touched;
}
