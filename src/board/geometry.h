// The cells and houses of a grid, for every block shape from 2x2 to 4x4.
#ifndef NUMPRE_BOARD_GEOMETRY_H
#define NUMPRE_BOARD_GEOMETRY_H

#include "board/bits.h"

enum {
    MIN_BOX_SIDE = 2,
    MAX_BOX_SIDE = 4,
    MAX_SIZE = MAX_BOX_SIDE * MAX_BOX_SIDE,
    MAX_CELLS = MAX_SIZE * MAX_SIZE,
    MAX_HOUSES = 3 * MAX_SIZE,
    MAX_PEERS = 39,
    MAX_CROSSINGS = 2 * MAX_SIZE * MAX_BOX_SIDE,
    MAX_CANDIDATES = MAX_CELLS * MAX_SIZE,
    NO_DIGIT = -1,
    NO_CELL = -1,
    NO_HOUSE = -1,
};

typedef enum {
    ROW,
    COLUMN,
    BLOCK,
    HOUSE_KINDS
} HouseKind;

// Where a row or column runs through a block.
typedef struct {
    uint8_t line, block;
    PlaceSet in_line, in_block; // the common cells, as places of either house
} Crossing;

// Cells count along rows. Houses are all rows, then all columns, then all blocks.
typedef struct {
    int box_rows, box_columns;
    int size, cell_count, house_count, peer_count, crossing_count;
    DigitSet all_digits;
    uint8_t house_of[MAX_CELLS][HOUSE_KINDS];
    uint8_t place_in[MAX_CELLS][HOUSE_KINDS];
    uint8_t cell_at[MAX_HOUSES][MAX_SIZE];
    uint8_t peer_list[MAX_CELLS][MAX_PEERS];
    Crossing crossings[MAX_CROSSINGS]; // rows first
    CellSet all_cells;
    CellSet house_cells[MAX_HOUSES];
    CellSet peers[MAX_CELLS]; // a cell is not its own peer
} Geometry;

// Constant tables that are never freed. NULL for an unsupported shape.
const Geometry *geometry_for_box(int box_rows, int box_columns);
// The squarest blocks that are no taller than wide. NULL for an unsupported size.
const Geometry *geometry_for_size(int size);

// The house that holds all the cells, or NO_HOUSE. A row or column wins over a block.
int common_house(const Geometry *geometry, CellSet cells);

static inline int house_id(const Geometry *geometry, HouseKind kind, int index)
{
    return (int)kind * geometry->size + index;
}

static inline HouseKind house_kind(const Geometry *geometry, int house)
{
    return (HouseKind)((house >= geometry->size) + (house >= 2 * geometry->size));
}

static inline int house_index(const Geometry *geometry, int house)
{
    return house - (int)house_kind(geometry, house) * geometry->size;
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

static inline CellSet common_peers(const Geometry *geometry, CellSet cells)
{
    CellSet peers = geometry->all_cells;
    FOR_EACH_CELL (cell, cells)
        peers = cells_and(peers, geometry->peers[cell]);
    return peers;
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
