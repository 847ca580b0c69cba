// The Law of Leftovers. K lines hold each digit K times, and so do K regions. Take away the cells
// that they share, and what is left of the lines holds the same digits as what is left of the
// regions. A filled cell counts as a place of its digit.
#include "technique/locked/parts.h"
#include "words/eureka.h"

enum {
    MOST_LEFTOVERS = 5 // on each side: more are too many to take in
};

typedef struct {
    Leftovers pattern;
    uint8_t cleared[MOST_LEFTOVERS], lacking[MOST_LEFTOVERS]; // the last cell repeats to fill each
} Cut;

// They depend on the regions alone, so they are kept from one position to the next.
typedef struct {
    uint64_t geometry; // its serial
    int count;
    Cut cuts[2 * MAX_SIZE * MAX_SIZE];
} Cuts;

// The regions that have most of their cells in the lines, as many as there are lines.
static HouseSet regions_along(const Geometry *geometry, const int *inside, int count)
{
    HouseSet regions = 0;
    for (int index = 0; index < geometry->size; index++) {
        int rank = 0;
        for (int other = 0; other < geometry->size; other++)
            rank += inside[other] + (other < index) > inside[index];
        regions |= (HouseSet)(rank < count) << house_id(geometry, BLOCK, index);
    }
    return regions;
}

// The cells of one side: those that lose digits, or those that lack them.
static CellSet leftover_cells(const Geometry *geometry, Leftovers pattern, bool is_cleared)
{
    const CellSet lines = cells_of_houses(geometry, pattern.lines);
    const CellSet regions = cells_of_houses(geometry, pattern.regions);
    return is_cleared == pattern.clears_lines ? cells_minus(lines, regions)
                                              : cells_minus(regions, lines);
}

static bool offer_leftovers(Search *search, const Cut *cut)
{
    const Position *position = search->position;
    const Leftovers pattern = cut->pattern;
    unsigned removable = 0;
    unsigned placed = 0;
    for (int i = 0; i < MOST_LEFTOVERS; i++) {
        removable |= position->candidates[cut->cleared[i]];
        // An open cell's value is -1, which gives no bit.
        placed |=
            position->candidates[cut->lacking[i]] | bit(position->values[cut->lacking[i]] + 1) / 2;
    }
    if (!(removable & ~placed))
        return true;
    Step step;
    step_begin(&step, LEFTOVERS, PATTERN_LEFTOVERS, techniques[LEFTOVERS]->rating);
    step.pattern.leftovers = pattern;
    FOR_EACH_BIT (digit, removable & ~placed) {
        FOR_EACH_HOUSE (house, pattern.clears_lines ? pattern.regions : pattern.lines) {
            if (has_bit(position->missing[house], digit))
                step_cite(&step, house_truth(house, digit));
        }
        step_eliminate_from(&step, position, leftover_cells(position->geometry, pattern, true),
                            digit);
    }
    return offer(search, &step);
}

static void list_cells(uint8_t list[MOST_LEFTOVERS], CellSet cells)
{
    for (int i = 0, cell = 0; i < MOST_LEFTOVERS; i++) {
        cell = cells_any(cells) ? cells_pop(&cells) : cell;
        list[i] = (uint8_t)cell;
    }
}

// Of each region, how many cells lie in some lines.
typedef struct {
    int of[MAX_JIGSAW_SIZE];
} Shares;

static void add_band(Cuts *cuts, const Geometry *geometry, HouseSet lines, const Shares *inside)
{
    // A region leaves over either its cells in the lines or its others. That rules out most bands.
    int fewest = 0;
    for (int index = 0; index < geometry->size; index++)
        fewest += MIN(inside->of[index], geometry->size - inside->of[index]);
    if (fewest > 2 * MOST_LEFTOVERS)
        return;
    const Leftovers pattern = {lines, regions_along(geometry, inside->of, count_bits(lines)),
                               false};
    const CellSet sides[] = {leftover_cells(geometry, pattern, true),
                             leftover_cells(geometry, pattern, false)};
    if (!cells_any(sides[0]) || cells_count(sides[0]) > MOST_LEFTOVERS)
        return;
    for (int side = 0; side < 2; side++) {
        Cut *cut = &cuts->cuts[cuts->count++];
        cut->pattern = (Leftovers){lines, pattern.regions, side};
        list_cells(cut->cleared, sides[side]);
        list_cells(cut->lacking, sides[!side]);
    }
}

// One line is Locked Candidates. A band along an edge leaves the same cells as the rest of the
// grid.
static void list_cuts(Cuts *cuts, const Geometry *geometry)
{
    const int size = geometry->size;
    cuts->geometry = geometry->serial;
    cuts->count = 0;
    Shares before[2 * MAX_JIGSAW_SIZE + 1] = {0}; // [line]: in all the earlier lines
    for (int line = 0; line < 2 * size; line++) {
        for (int index = 0; index < size; index++)
            before[line + 1].of[index] =
                before[line].of[index] +
                count_bits(geometry->covered[line][house_id(geometry, BLOCK, index)]);
    }
    for (int count = 2; count <= size - 2; count++) {
        const int margin = 2 * count > size;
        for (HouseKind kind = ROW; kind <= COLUMN; kind++) {
            for (int first = house_id(geometry, kind, margin);
                 first + count <= house_id(geometry, kind, size - margin); first++) {
                Shares inside;
                for (int index = 0; index < MAX_JIGSAW_SIZE; index++)
                    inside.of[index] = before[first + count].of[index] - before[first].of[index];
                add_band(cuts, geometry, (HouseSet)(bit(count) - 1) << first, &inside);
            }
        }
    }
}

void find_leftovers(Search *search, G_GNUC_UNUSED TechniqueId technique)
{
    Cuts *cuts = search_scratch(search, SCRATCH_CUTS, sizeof *cuts, NULL);
    if (cuts->geometry != search->position->geometry->serial)
        list_cuts(cuts, search->position->geometry);
    for (int i = 0; i < cuts->count; i++) {
        if (!offer_leftovers(search, &cuts->cuts[i]))
            return;
    }
}

void tell_leftovers(Teller *teller)
{
    const Geometry *geometry = teller->geometry;
    const Leftovers pattern = teller->step->pattern.leftovers;
    const CellSet cleared = leftover_cells(geometry, pattern, true);
    const CellSet lacking = leftover_cells(geometry, pattern, false);
    const CellSet in_lines = pattern.clears_lines ? cleared : lacking;
    const CellSet in_regions = pattern.clears_lines ? lacking : cleared;
    name_house_set(teller, "lines", pattern.lines, ROLE_FIRST);
    name_house_set(teller, "regions", pattern.regions, ROLE_PLAIN);
    name_count(teller, "count", count_bits(pattern.lines));
    name_cells(teller, "in_lines", in_lines, JOIN_AND, ROLE_OVERLAP);
    name_cells(teller, "in_regions", in_regions, JOIN_AND, ROLE_SECOND);
    name_cells(teller, "lacking", lacking, JOIN_NOR,
               pattern.clears_lines ? ROLE_SECOND : ROLE_OVERLAP);
    name_digits(teller, "digits", step_eliminated_digits(teller->step), JOIN_NOR);
    name_eliminations(teller, "eliminations");
    FOR_EACH_HOUSE (line, pattern.lines)
        note_house(teller, line);
    note_text(teller, " \\ ");
    FOR_EACH_HOUSE (region, pattern.regions)
        note_house(teller, region);
    note_text(teller, ": ");
    note_cells(teller, in_lines);
    note_text(teller, " == ");
    note_cells(teller, in_regions);

    begin_beat(teller);
    FOR_EACH_HOUSE (line, pattern.lines)
        show_house(teller, line, ROLE_FIRST);
    show_legend(teller, ROLE_FIRST, "{lines}");
    say(teller, count_bits(pattern.lines) == 2 ? _("{lines} hold each digit twice.")
                                               : _("{lines} hold each digit {count} times."));
    say(teller, _("So do {regions}, which cover nearly the same cells."));

    begin_beat(teller);
    show_cells(teller, in_lines, ROLE_OVERLAP, set_letter(teller->notation, geometry, 0));
    show_legend(teller, ROLE_OVERLAP, _("only in the lines"));
    show_cells(teller, in_regions, ROLE_SECOND, set_letter(teller->notation, geometry, 1));
    show_legend(teller, ROLE_SECOND, _("only in the regions"));
    say(teller, PLURAL("So what is left of the lines, {in_lines}, holds the same digit as what is "
                       "left of the regions, {in_regions}.",
                       "So what is left of the lines, {in_lines}, holds the same digits as what is "
                       "left of the regions, {in_regions}.",
                       cells_count(in_lines)));

    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("There can be no {digits} in {lacking}."));
    say(teller, _("So remove {eliminations}."));
}
