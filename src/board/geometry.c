#include "board/geometry.h"

enum {
    BOX_SIDES = MAX_BOX_SIDE - MIN_BOX_SIDE + 1
};

static const Geometry geometries[BOX_SIDES * BOX_SIDES] = {
#include "geometry_tables.inc"
};

const Geometry *geometry_for_box(int box_rows, int box_columns)
{
    if (box_rows < MIN_BOX_SIDE || box_rows > MAX_BOX_SIDE || box_columns < MIN_BOX_SIDE ||
        box_columns > MAX_BOX_SIDE)
        return NULL;
    return &geometries[(box_rows - MIN_BOX_SIDE) * BOX_SIDES + box_columns - MIN_BOX_SIDE];
}

const Geometry *geometry_for_size(int size)
{
    for (int rows = MAX_BOX_SIDE; rows >= MIN_BOX_SIDE; rows--) {
        if (size % rows == 0 && rows <= size / rows)
            return geometry_for_box(rows, size / rows);
    }
    return NULL;
}

int common_house(const Geometry *geometry, CellSet cells)
{
    int first = cells_first(cells);
    for (int kind = 0; first >= 0 && kind < HOUSE_KINDS; kind++) {
        int house = geometry->house_of[first][kind];
        if (cells_within(cells, geometry->house_cells[house]))
            return house;
    }
    return NO_HOUSE;
}
