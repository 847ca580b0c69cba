// A grid as its list of houses, indexed every way that finders ask about them.
#ifndef NUMPRE_BOARD_GEOMETRY_H
#define NUMPRE_BOARD_GEOMETRY_H

#include "board/houses.h"

enum {
    MAX_CROSSINGS = 256,
    HOUSE_LANES = 64, // MAX_HOUSES, rounded up to whole Lanes
    MAX_CANDIDATES = MAX_CELLS * MAX_SIZE,
    // Every cell's first three slots are its ROW, COLUMN and BLOCK. The centre of a windoku with
    // diagonals has three more.
    USUAL_SLOTS = 3,
    MAX_SLOTS = 6,
    NO_DIGIT = -1,
    NO_CELL = -1,
    NO_HOUSE = -1,
};

// Bit h stands for house h.
typedef uint64_t HouseSet;

// Two houses that share two cells or more. If just one of them is a line, that is the first.
typedef struct {
    uint8_t first, second;
    PlaceSet in_first, in_second; // the common cells, as places of either house
} Crossing;

// Cells count along rows. Houses are all rows, then all columns, all blocks, and the other kinds.
typedef struct {
    Rules rules;
    uint64_t serial; // no other geometry has it, though a later one may have this address
    long *holds;     // see geometry_hold()
    int size, cell_count, house_count, crossing_count;
    int mark_rows, mark_columns; // how pencil marks are set out in a cell
    DigitSet all_digits;
    uint8_t first_house[HOUSE_KINDS], kind_of[MAX_HOUSES];
    uint8_t slot_count[MAX_CELLS];
    uint8_t house_of[MAX_CELLS][MAX_SLOTS];
    uint8_t place_in[MAX_CELLS][MAX_SLOTS];
    uint8_t cell_at[MAX_HOUSES][MAX_SIZE];
    HouseSet houses_at[MAX_CELLS];
    // [house][other house]: the places of the second that lie in the first.
    PlaceSet covered[MAX_HOUSES][HOUSE_LANES];
    Crossing crossings[MAX_CROSSINGS]; // rows first
    // [line][index of a parallel line]: the places at which the two are in one block
    PlaceSet joined[2 * MAX_SIZE][MAX_SIZE];
    CellSet all_cells;
    CellSet house_cells[MAX_HOUSES];
    CellSet peers[MAX_CELLS]; // a cell is not its own peer
} Geometry;

// Equal rules give the same geometry, which never changes. NULL if rules_are_playable() is false.
const Geometry *geometry_for_rules(const Rules *rules);
// These two give classic grids. The second takes the squarest blocks that are no taller than wide.
const Geometry *geometry_for_box(int box_rows, int box_columns);
const Geometry *geometry_for_size(int size);

// Jigsaws are without number, so each call above holds its jigsaw until it is released. Puzzles
// and positions only borrow. Whatever goes through many puzzles must release them; other
// geometries, and NULL, are left alone.
void geometry_hold(const Geometry *geometry);
void geometry_release(const Geometry *geometry);

// The first house that holds all the cells, or NO_HOUSE.
int common_house(const Geometry *geometry, CellSet cells);
HouseSet common_houses(const Geometry *geometry, CellSet cells);

// Visits the indexes of a cell's entries in `house_of` and `place_in`. The bounds are spelled out
// so that the compiler unrolls the usual three.
#define FOR_EACH_SLOT(slot, geometry, cell) FOR_EACH_SLOT_BELOW (slot, geometry, cell, MAX_SLOTS)
#define FOR_EACH_SLOT_BELOW(slot, geometry, cell, most)                                            \
    for (int(slot) = 0;                                                                            \
         (slot) < USUAL_SLOTS || ((slot) < (most) && (slot) < (geometry)->slot_count[cell]);       \
         (slot)++)

static inline bool has_extra_houses(const Geometry *geometry)
{
    return geometry->house_count > USUAL_SLOTS * geometry->size;
}

#define FOR_EACH_HOUSE(house, houses)                                                              \
    for (HouseSet house##_left = (houses); house##_left; house##_left = 0)                         \
        for (int(house) = 0; house##_left && ((house) = __builtin_ctzll(house##_left), true);      \
             house##_left &= house##_left - 1)

static inline HouseSet house_bit(int house)
{
    return (HouseSet)1 << house;
}

static inline int house_id(const Geometry *geometry, HouseKind kind, int index)
{
    return geometry->first_house[kind] + index;
}

static inline HouseKind house_kind(const Geometry *geometry, int house)
{
    return (HouseKind)geometry->kind_of[house];
}

static inline int house_index(const Geometry *geometry, int house)
{
    return house - geometry->first_house[house_kind(geometry, house)];
}

static inline bool is_line(const Geometry *geometry, int house)
{
    return kind_is_line(house_kind(geometry, house));
}

static inline bool house_has(const Geometry *geometry, int house, int cell)
{
    return (geometry->houses_at[cell] >> house) & 1U;
}

// The cell must be in the house.
static inline int place_of(const Geometry *geometry, int house, int cell)
{
    int slot = house_kind(geometry, house);
    if (slot >= USUAL_SLOTS) {
        for (slot = USUAL_SLOTS; geometry->house_of[cell][slot] != house; slot++) {
        }
    }
    return geometry->place_in[cell][slot];
}

static inline bool is_jigsaw(const Geometry *geometry)
{
    return geometry->rules.variants & VARIANT_JIGSAW;
}

static inline int cell_id(const Geometry *geometry, int row, int column)
{
    return row * geometry->size + column;
}

static inline int cell_row(const Geometry *geometry, int cell)
{
    return geometry->place_in[cell][COLUMN];
}

static inline int cell_column(const Geometry *geometry, int cell)
{
    return geometry->place_in[cell][ROW];
}

static inline bool sees(const Geometry *geometry, int cell, int other)
{
    return (geometry->peers[cell].word[other >> 6] >> (other & 63)) & 1U;
}

static inline CellSet cells_at(const Geometry *geometry, int house, unsigned places)
{
    CellSet cells = {0};
    FOR_EACH_BIT (place, places)
        cells_add(&cells, geometry->cell_at[house][place]);
    return cells;
}

static inline CellSet cells_of_houses(const Geometry *geometry, HouseSet houses)
{
    CellSet cells = {0};
    FOR_EACH_HOUSE (house, houses)
        cells = cells_or(cells, geometry->house_cells[house]);
    return cells;
}

static inline CellSet common_peers(const Geometry *geometry, CellSet cells)
{
    CellSet peers = geometry->all_cells;
    FOR_EACH_CELL (cell, cells)
        peers = cells_and(peers, geometry->peers[cell]);
    return peers;
}

// Those of the cells that see every one of some places of a house.
static inline CellSet cells_seeing(const Geometry *geometry, CellSet cells, int house,
                                   unsigned places)
{
    FOR_EACH_BIT (place, places)
        cells = cells_and(cells, geometry->peers[geometry->cell_at[house][place]]);
    return cells;
}

// One digit in one cell.
typedef uint16_t Candidate;

static inline Candidate candidate_of(int cell, int digit)
{
    return (Candidate)(cell * MAX_SIZE + digit);
}

static inline int candidate_cell(Candidate candidate)
{
    return candidate / MAX_SIZE;
}

static inline int candidate_digit(Candidate candidate)
{
    return candidate % MAX_SIZE;
}

// Rivals cannot both hold: two digits of one cell, or one digit twice in a house.
static inline bool are_rivals(const Geometry *geometry, Candidate a, Candidate b)
{
    if (candidate_digit(a) == candidate_digit(b))
        return sees(geometry, candidate_cell(a), candidate_cell(b));
    return candidate_cell(a) == candidate_cell(b);
}

#endif
