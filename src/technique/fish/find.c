// Fish whose base houses are all rows and whose cover houses are all columns, or the reverse.
#include "technique/fish/fish.h"

#include "board/lanes.h"
#include "technique/common/locked_set.h"
#include "technique/common/sight.h"
#include "technique/fish/parts.h"

Fish fish_of(const DigitSearch *digits, HouseSet base, HouseSet cover)
{
    Fish fish = {.digit = digits->digit};
    for (; base; base &= base - 1, cover &= cover - 1) {
        fish.base[fish.size] = __builtin_ctzll(base);
        fish.cover[fish.size++] = __builtin_ctzll(cover);
    }
    Spread bases = spread_of(digits->geometry, fish.base, fish.size);
    Spread covers = spread_of(digits->geometry, fish.cover, fish.size);
    fish.fins =
        cells_and(digits->holders, cells_or(bases.twice, cells_minus(bases.once, covers.once)));
    return fish;
}

CellSet fish_victims(const DigitSearch *digits, const Fish *fish)
{
    Spread bases = spread_of(digits->geometry, fish->base, fish->size);
    Spread covers = spread_of(digits->geometry, fish->cover, fish->size);
    // A base cell in two cover houses would use up both, leaving too few for the other bases.
    CellSet cleared = cells_or(cells_minus(covers.once, bases.once), covers.twice);
    return cells_and(cells_and(cleared, digits->holders),
                     common_peers(digits->geometry, fish->fins));
}

bool offer_fish(DigitSearch *digits, const Fish *fish)
{
    CellSet victims = fish_victims(digits, fish);
    if (!cells_any(victims))
        return true;
    Step step;
    step_begin(&step, digits->technique, PATTERN_FISH, techniques[digits->technique]->rating);
    step.pattern.fish = *fish;
    for (int i = 0; i < fish->size; i++)
        step_cite(&step, house_truth(fish->base[i], fish->digit));
    step_eliminate_from(&step, digits->position, victims, fish->digit);
    return offer_for_digit(digits, &step);
}

// The digit's places in all rows, or in all columns.
typedef struct {
    DigitSearch *digits;
    HouseKind kind;
    unsigned open;     // the lines that have a place
    unsigned eligible; // those with more than one: the others are singles
    PlaceSet places[MAX_SIZE];
    int victim; // for a finned fish: the cell whose peers are left out of `places`
} Lines;

static Lines lines_of(DigitSearch *digits, HouseKind kind)
{
    Lines lines = {.digits = digits, .kind = kind};
    for (int i = 0; i < digits->geometry->size; i++)
        lines.places[i] =
            digits->position->places[house_id(digits->geometry, kind, i)][digits->digit];
    lines.open = (PlaceSet)~lanes_empty(lanes_load(lines.places));
    lines.eligible = (PlaceSet)~lanes_with_at_most(lanes_load(lines.places), 1);
    return lines;
}

static Fish fish_in_lines(const Lines *lines, unsigned base, unsigned cover)
{
    const Geometry *geometry = lines->digits->geometry;
    HouseKind across = lines->kind == ROW ? COLUMN : ROW;
    return fish_of(lines->digits, (HouseSet)base << house_id(geometry, lines->kind, 0),
                   (HouseSet)cover << house_id(geometry, across, 0));
}

static unsigned places_in(const Lines *lines, unsigned members)
{
    unsigned places = 0;
    FOR_EACH_BIT (line, members)
        places |= lines->places[line];
    return places;
}

// Whether only some of the lines already make a fish: they outnumber their places by `excess`.
static bool holds_smaller_fish(const Lines *lines, unsigned base, int excess)
{
    for (unsigned part = without_lowest(base); part; part = (part - 1) & base) {
        if (count_bits(places_in(lines, part)) + excess <= count_bits(part))
            return true;
    }
    return false;
}

static bool offer_basic(void *context, unsigned base, unsigned cover)
{
    const Lines *lines = context;
    if (!(places_in(lines, lines->open & ~base) & cover) || holds_smaller_fish(lines, base, 0))
        return true;
    Fish fish = fish_in_lines(lines, base, cover);
    return offer_fish(lines->digits, &fish);
}

static bool find_basic_in_digit(DigitSearch *digits)
{
    int size = techniques[digits->technique]->order;
    for (HouseKind kind = ROW; kind <= COLUMN; kind++) {
        Lines lines = lines_of(digits, kind);
        if (count_bits(lines.eligible) < size)
            return true;
        if (!visit_locked_sets(lines.places, size, offer_basic, &lines))
            return false;
    }
    return true;
}

void find_basic_fish(Search *search, TechniqueId technique)
{
    search_each_digit(search, technique, find_basic_in_digit);
}

static TechniqueId sashimi_form(TechniqueId technique)
{
    static const TechniqueId by_order[] = {
        [2] = SASHIMI_X_WING, SASHIMI_SWORDFISH, SASHIMI_JELLYFISH};
    return by_order[techniques[technique]->order];
}

// The victim's own line is the last cover house, and whatever else it sees is a fin.
static bool offer_finned(const Lines *lines, unsigned base, unsigned others)
{
    DigitSearch *digits = lines->digits;
    unsigned own = bit(digits->geometry->place_in[lines->victim][lines->kind]);
    unsigned cover = others | own;
    unsigned all_places = 0;
    bool is_sashimi = false;
    FOR_EACH_BIT (line, base) {
        int house = house_id(digits->geometry, lines->kind, line);
        unsigned places = digits->position->places[house][digits->digit];
        all_places |= places;
        is_sashimi |= is_one_bit(places & cover);
    }
    if (!(all_places & own) || all_places == cover || holds_smaller_fish(lines, base, 1))
        return true;
    digits->may_bear_fruit = true;
    if (is_sashimi != (digits->technique == sashimi_form(digits->technique)))
        return true;
    Fish fish = fish_in_lines(lines, base, cover);
    return offer_fish(digits, &fish);
}

// Were the victim true, the base lines would have one place too few between them.
static bool extend_finned(const Lines *lines, unsigned eligible, unsigned base, unsigned covered)
{
    int size = techniques[lines->digits->technique]->order;
    if (count_bits(base) == size)
        return offer_finned(lines, base, covered);
    for (; eligible; eligible = without_lowest(eligible)) {
        int line = lowest_bit(eligible);
        unsigned wider = covered | lines->places[line];
        if (count_bits(wider) < size &&
            !extend_finned(lines, without_lowest(eligible), base | bit(line), wider))
            return false;
    }
    return true;
}

static bool find_finned_for_victim(const Lines *all, const Sight *sight, int victim)
{
    const Geometry *geometry = all->digits->geometry;
    const int size = techniques[all->digits->technique]->order;
    const int first = house_id(geometry, all->kind, 0);
    const Lanes unseen = places_unseen(sight, victim, first, all->places);
    const unsigned eligible = all->eligible & lanes_with_at_most(unseen, size - 1) &
                              ~bit(geometry->house_of[victim][all->kind] - first);
    if (count_bits(eligible) < size)
        return true;
    Lines lines = *all;
    lines.victim = victim;
    lanes_store(lines.places, unseen);
    return extend_finned(&lines, eligible, 0, 0);
}

static bool find_finned_in_digit(DigitSearch *digits)
{
    const Sight *sight = search_sight(digits->search);
    for (HouseKind kind = ROW; kind <= COLUMN; kind++) {
        Lines lines = lines_of(digits, kind);
        FOR_EACH_CELL (victim, digits->suspects) {
            if (!find_finned_for_victim(&lines, sight, victim))
                return false;
        }
    }
    // One search meets both forms.
    if (!digits->may_bear_fruit)
        note_fruitless(digits->search, sashimi_form(digits->technique), digits->digit);
    return true;
}

void find_finned_fish(Search *search, TechniqueId technique)
{
    search_each_digit(search, technique, find_finned_in_digit);
}
