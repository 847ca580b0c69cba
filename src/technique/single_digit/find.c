// Skyscraper, Two-String Kite, Turbot Fish and Empty Rectangle. Two houses each have the digit at
// a near end or at a far end. The near ends see each other, so one of the far ends has it.
#include "technique/common/digit_search.h"
#include "technique/single_digit/parts.h"

enum {
    // A house splits in two ways, or along each of its crossings.
    MAX_SPLITS = 2 * MAX_HOUSES + 2 * MAX_CROSSINGS
};

// A digit's places in a house, in two parts. The near one lies in some other house too.
typedef struct {
    uint8_t house;
    PlaceSet near;
} Split;

// The splits of a digit that may have a partner. The four techniques share them.
typedef struct {
    uint64_t geometry; // its serial
    CellSet holders;
    bool has_groups;
    int count;
    Split at[MAX_SPLITS];
} Splits;

// A split, as cells.
typedef struct {
    int house;
    bool is_grouped; // more than two places
    CellSet near, far;
    CellSet sees_near, sees_far; // of the cells that have the digit
} Ends;

static inline Ends ends_of(const DigitSearch *digits, Split split)
{
    const Geometry *geometry = digits->geometry;
    const unsigned places = digits->position->places[split.house][digits->digit];
    const CellSet house = geometry->house_cells[split.house];
    const CellSet sees_near = cells_seeing(geometry, digits->holders, split.house, split.near);
    const CellSet sees_far =
        cells_seeing(geometry, digits->holders, split.house, places & ~split.near);
    // No cell sees itself, so in the house only the other end sees all of one.
    return (Ends){split.house,
                  !is_two_bits(places),
                  cells_and(house, sees_far),
                  cells_and(house, sees_near),
                  sees_near,
                  sees_far};
}

// Writing a split in any case, and counting it only if it is wanted, saves unpredictable branches.
static void list_splits(const DigitSearch *digits, Splits *splits)
{
    const Geometry *geometry = digits->geometry;
    unsigned grouped[MAX_HOUSES]; // the places, if there are more than two
    unsigned lone[MAX_HOUSES] = {
        0}; // those listed alone already: several crossings may cut one off
    int count = 0;
    for (int house = 0; house < geometry->house_count; house++) {
        const unsigned places = digits->position->places[house][digits->digit];
        const unsigned rest = without_lowest(places);
        splits->at[count] = (Split){(uint8_t)house, (PlaceSet)(places & ~rest)};
        splits->at[count + 1] = (Split){(uint8_t)house, (PlaceSet)rest};
        count += 2 * ((rest != 0) & !without_lowest(rest));
        grouped[house] = places & -(unsigned)(without_lowest(rest) != 0);
    }
    for (int i = 0; splits->has_groups && i < geometry->crossing_count; i++) {
        const Crossing crossing = geometry->crossings[i];
        const Split sides[] = {{crossing.first, grouped[crossing.first] & crossing.in_first},
                               {crossing.second, grouped[crossing.second] & crossing.in_second}};
        for (int side = 0; side < 2; side++) {
            const Split split = splits->at[count] = sides[side];
            const unsigned alone = split.near & -(unsigned)!without_lowest(split.near);
            count +=
                (split.near != (alone & lone[split.house])) & (split.near != grouped[split.house]);
            lone[split.house] |= alone;
        }
    }
    splits->count = count;
}

// Half a CellSet, which holds a 9x9. Larger sets that meet, or lie one within the other, still do
// so when they are folded into it.
typedef struct {
    uint64_t low, high;
} Folded;

static Folded folded(CellSet cells)
{
    return (Folded){cells.word[0] | cells.word[2], cells.word[1] | cells.word[3]};
}

static uint64_t overlap(Folded a, Folded b)
{
    return (a.low & b.low) | (a.high & b.high);
}

// Partners' near ends see each other, and some victim sees both far ends but neither near end.
static void keep_partners(const DigitSearch *digits, Splits *splits)
{
    struct {
        Folded near, out_of_reach, victims;
        bool has_partner;
    } kept[MAX_SPLITS];
    int count = 0;
    for (int i = 0; i < splits->count; i++) {
        const Ends ends = ends_of(digits, splits->at[i]);
        const CellSet victims = cells_minus(cells_and(ends.sees_far, digits->suspects),
                                            cells_or(ends.near, ends.sees_near));
        const Folded reach = folded(cells_minus(ends.sees_near, ends.far));
        splits->at[count] = splits->at[i];
        kept[count].near = folded(ends.near);
        kept[count].out_of_reach = (Folded){~reach.low, ~reach.high};
        kept[count].victims = folded(victims);
        kept[count].has_partner = false;
        count += cells_any(victims);
    }
    splits->count = 0;
    for (int a = 0; a < count; a++) {
        for (int b = a + 1; b < count; b++) {
            // Both tests are coin tosses, so they share one branch.
            if (!(overlap(kept[a].out_of_reach, kept[b].near) |
                  !overlap(kept[a].victims, kept[b].victims)))
                kept[a].has_partner = kept[b].has_partner = true;
        }
        splits->at[splits->count] = splits->at[a];
        splits->count += kept[a].has_partner;
    }
}

static const Splits *splits_of(const DigitSearch *digits, bool wants_groups)
{
    Splits *splits =
        search_scratch(digits->search, SCRATCH_SPLITS, sizeof *splits * MAX_SIZE, NULL);
    splits += digits->digit;
    if (splits->geometry != digits->geometry->serial ||
        !cells_equal(splits->holders, digits->holders) || (wants_groups && !splits->has_groups)) {
        splits->geometry = digits->geometry->serial;
        splits->holders = digits->holders;
        splits->has_groups = wants_groups;
        list_splits(digits, splits);
        keep_partners(digits, splits);
    }
    return splits;
}

// An Empty Rectangle has a plain line, and a block whose far end lies along a line that runs the
// same way: that arm, with the line that joins the near ends, makes a cross. Else it is empty.
static CellSet rectangle_arm(const Geometry *geometry, const Ends *line, const Ends *block)
{
    HouseKind kind = house_kind(geometry, line->house);
    if (kind > COLUMN || house_kind(geometry, block->house) != BLOCK || line->is_grouped)
        return (CellSet){0};
    CellSet arm = geometry->house_cells[geometry->house_of[cells_first(block->far)][kind]];
    return cells_within(block->far, arm) ? arm : (CellSet){0};
}

// NO_TECHNIQUE if the pair is better known as a fish, or as Locked Candidates.
static TechniqueId name_of_pair(const Geometry *geometry, const Ends *a, const Ends *b,
                                CellSet victims)
{
    HouseKind first = house_kind(geometry, a->house);
    HouseKind second = house_kind(geometry, b->house);
    HouseKind joint = house_kind(geometry, common_house(geometry, cells_or(a->near, b->near)));
    if (second > BLOCK || joint > BLOCK)
        return TURBOT_FISH;
    if (first != second && second != BLOCK)
        return TWO_STRING_KITE;
    if (first != second)
        return b->is_grouped && cells_within(victims, rectangle_arm(geometry, a, b))
                   ? EMPTY_RECTANGLE
                   : TURBOT_FISH;
    int far_joint = common_house(geometry, cells_or(a->far, b->far));
    if (far_joint != NO_HOUSE && house_kind(geometry, far_joint) == joint)
        return NO_TECHNIQUE;
    if (first == BLOCK || joint == BLOCK)
        return TURBOT_FISH;
    return a->is_grouped || b->is_grouped ? NO_TECHNIQUE : SKYSCRAPER;
}

// The near ends lie in a house that has neither far end, and the far ends are apart.
static bool are_joined(const Geometry *geometry, const Ends *a, const Ends *b)
{
    int joint = common_house(geometry, cells_or(a->near, b->near));
    return joint != NO_HOUSE && !cells_meet(a->far, b->far) &&
           !cells_meet(geometry->house_cells[joint], cells_or(a->far, b->far));
}

static StrongLink link_of(const DigitSearch *digits, int house, CellSet from)
{
    PlaceSet places = digits->position->places[house][digits->digit];
    ChainNode start = {(uint8_t)house, (uint8_t)digits->digit, 0};
    FOR_EACH_CELL (cell, from)
        start.places |= bit(place_of(digits->geometry, house, cell));
    ChainNode end = {start.house, start.digit, (PlaceSet)(places & ~start.places)};
    return (StrongLink){LINK_IN_HOUSE, start.house, places, start, end};
}

// `a` is in the earlier house: rows come first, and blocks last.
static bool offer_pair(DigitSearch *digits, const Ends *a, const Ends *b)
{
    CellSet near = cells_or(a->near, b->near);
    CellSet victims = cells_minus(cells_and(a->sees_far, b->sees_far), near);
    // With two places in the block, an Empty Rectangle is also a Turbot Fish, and is found as both.
    bool wants_rectangle = digits->technique == EMPTY_RECTANGLE;
    if (wants_rectangle)
        victims = cells_and(victims, rectangle_arm(digits->geometry, a, b));
    // A cell that sees both ends of one house has no need of the other.
    if (cells_within(victims, cells_or(a->sees_near, b->sees_near)) ||
        !are_joined(digits->geometry, a, b) ||
        (!wants_rectangle && name_of_pair(digits->geometry, a, b, victims) != digits->technique))
        return true;
    const Technique *technique = techniques[digits->technique];
    Step step;
    step_begin(&step, digits->technique, PATTERN_CHAIN,
               a->is_grouped || b->is_grouped ? technique->top_rating : technique->rating);
    step.pattern.chain.length = 2;
    step.pattern.chain.is_loop = false;
    step.pattern.chain.links[0] = link_of(digits, a->house, a->far);
    step.pattern.chain.links[1] = link_of(digits, b->house, b->near);
    step_cite(&step, house_truth(a->house, digits->digit));
    step_cite(&step, house_truth(b->house, digits->digit));
    step_eliminate_from(&step, digits->position, victims, digits->digit);
    return offer_for_digit(digits, &step);
}

static bool find_in_digit(DigitSearch *digits)
{
    const bool takes_groups = digits->technique != SKYSCRAPER;
    const bool wants_groups =
        takes_groups && techniques[digits->technique]->top_rating <= digits->search->ceiling;
    digits->may_bear_fruit = takes_groups && !wants_groups;
    const Splits *splits = splits_of(digits, wants_groups);
    Ends ends[MAX_SPLITS];
    int count = 0;
    for (int i = 0; i < splits->count; i++) {
        ends[count] = ends_of(digits, splits->at[i]);
        count += wants_groups || !ends[count].is_grouped;
    }
    for (const Ends *a = ends; a < ends + count; a++) {
        for (const Ends *b = ends; b < ends + count; b++) {
            if (a->house < b->house && cells_within(b->near, a->sees_near) &&
                !offer_pair(digits, a, b))
                return false;
        }
    }
    return true;
}

void find_single_digit_patterns(Search *search, TechniqueId technique)
{
    search_each_digit(search, technique, find_in_digit);
}
