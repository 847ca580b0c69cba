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
    CellSet cleared, lacking;
} Cut;

// They depend on the regions alone, so they are kept from one position to the next.
typedef struct {
    uint64_t geometry; // its serial
    int count;
    Cut cuts[2 * MAX_SIZE * MAX_SIZE];
} Cuts;

// The regions that have most of their cells in the lines, as many as there are lines.
static HouseSet regions_along(const Geometry *geometry, HouseSet lines)
{
    const CellSet cells = cells_of_houses(geometry, lines);
    int inside[MAX_SIZE] = {0};
    FOR_EACH_CELL (cell, cells)
        inside[geometry->house_of[cell][BLOCK] - house_id(geometry, BLOCK, 0)]++;
    HouseSet regions = 0;
    for (int shared = geometry->size; shared > 0; shared--) {
        for (int index = 0; index < geometry->size && count_bits(regions) < count_bits(lines);
             index++) {
            if (inside[index] == shared)
                regions |= house_bit(house_id(geometry, BLOCK, index));
        }
    }
    return regions;
}

static unsigned digits_with_a_place(const Position *position, CellSet cells)
{
    unsigned digits = position_digits_in(position, cells);
    FOR_EACH_CELL (cell, cells)
        digits |= position->values[cell] == NO_DIGIT ? 0 : bit(position->values[cell]);
    return digits;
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
    Step step;
    step_begin(&step, LEFTOVERS, PATTERN_LEFTOVERS, techniques[LEFTOVERS]->rating);
    step.pattern.leftovers = pattern;
    FOR_EACH_BIT (digit, position_digits_in(position, cut->cleared) &
                             ~digits_with_a_place(position, cut->lacking)) {
        FOR_EACH_HOUSE (house, pattern.clears_lines ? pattern.regions : pattern.lines) {
            if (has_bit(position->missing[house], digit))
                step_cite(&step, house_truth(house, digit));
        }
        step_eliminate_from(&step, position, cut->cleared, digit);
    }
    return offer(search, &step);
}

static void add_band(Cuts *cuts, const Geometry *geometry, HouseSet lines)
{
    const HouseSet regions = regions_along(geometry, lines);
    for (int side = 0; side < 2; side++) {
        const Leftovers pattern = {lines, regions, side};
        const Cut cut = {pattern, leftover_cells(geometry, pattern, true),
                         leftover_cells(geometry, pattern, false)};
        if (cells_count(cut.cleared) <= MOST_LEFTOVERS)
            cuts->cuts[cuts->count++] = cut;
    }
}

// One line is Locked Candidates. A band along an edge leaves the same cells as the rest of the
// grid.
static void list_cuts(Cuts *cuts, const Geometry *geometry)
{
    const int size = geometry->size;
    cuts->geometry = geometry->serial;
    cuts->count = 0;
    for (int count = 2; count <= size - 2; count++) {
        const int margin = 2 * count > size;
        for (HouseKind kind = ROW; kind <= COLUMN; kind++) {
            for (int first = margin; first + count <= size - margin; first++)
                add_band(cuts, geometry,
                         (HouseSet)(bit(count) - 1) << house_id(geometry, kind, first));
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
