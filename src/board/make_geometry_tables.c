// Run by the build: prints every Geometry as an initialiser, so that the tables are constant
// data and the library needs no set-up and no global state.
#include "board/geometry.h"

#include <inttypes.h>
#include <stdio.h>

static void lay_out_houses(Geometry *geometry)
{
    int rows = geometry->box_rows;
    int columns = geometry->box_columns;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        int row = cell / geometry->size;
        int column = cell % geometry->size;
        const int index[HOUSE_KINDS] = {row, column, row / rows * rows + column / columns};
        const int place[HOUSE_KINDS] = {column, row, row % rows * columns + column % columns};
        for (HouseKind kind = ROW; kind < HOUSE_KINDS; kind++) {
            int house = house_id(geometry, kind, index[kind]);
            geometry->house_of[cell][kind] = (uint8_t)house;
            geometry->place_in[cell][kind] = (uint8_t)place[kind];
            geometry->cell_at[house][place[kind]] = (uint8_t)cell;
            cells_add(&geometry->house_cells[house], cell);
        }
        cells_add(&geometry->all_cells, cell);
    }
}

static void find_peers(Geometry *geometry)
{
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        CellSet *peers = &geometry->peers[cell];
        for (int kind = 0; kind < HOUSE_KINDS; kind++)
            *peers = cells_or(*peers, geometry->house_cells[geometry->house_of[cell][kind]]);
        cells_remove(peers, cell);
        geometry->peer_count = 0;
        FOR_EACH_CELL (peer, *peers)
            geometry->peer_list[cell][geometry->peer_count++] = (uint8_t)peer;
    }
}

static void find_crossings(Geometry *geometry)
{
    int first_block = house_id(geometry, BLOCK, 0);
    for (int line = 0; line < first_block; line++) {
        for (int block = first_block; block < geometry->house_count; block++) {
            Crossing crossing = {.line = (uint8_t)line, .block = (uint8_t)block};
            FOR_EACH_CELL (cell,
                           cells_and(geometry->house_cells[line], geometry->house_cells[block])) {
                crossing.in_line |= bit(geometry->place_in[cell][house_kind(geometry, line)]);
                crossing.in_block |= bit(geometry->place_in[cell][BLOCK]);
            }
            if (crossing.in_line)
                geometry->crossings[geometry->crossing_count++] = crossing;
        }
    }
}

static void print_bytes(const uint8_t *bytes, int count)
{
    printf("{");
    for (int i = 0; i < count; i++)
        printf("%d,", bytes[i]);
    printf("},\n");
}

static void print_cells(CellSet cells)
{
    printf("{{");
    for (int i = 0; i < CELL_WORDS; i++)
        printf("0x%" PRIx64 "U,", cells.word[i]);
    printf("}},\n");
}

static void print_geometry(const Geometry *geometry)
{
    printf("{%d,%d,%d,%d,%d,%d,%d,%d,\n{", geometry->box_rows, geometry->box_columns,
           geometry->size, geometry->cell_count, geometry->house_count, geometry->peer_count,
           geometry->crossing_count, geometry->all_digits);
    for (int cell = 0; cell < geometry->cell_count; cell++)
        print_bytes(geometry->house_of[cell], HOUSE_KINDS);
    printf("},{");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        print_bytes(geometry->place_in[cell], HOUSE_KINDS);
    printf("},{");
    for (int house = 0; house < geometry->house_count; house++)
        print_bytes(geometry->cell_at[house], geometry->size);
    printf("},{");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        print_bytes(geometry->peer_list[cell], geometry->peer_count);
    printf("},{");
    for (int i = 0; i < geometry->crossing_count; i++) {
        Crossing crossing = geometry->crossings[i];
        printf("{%d,%d,%d,%d},\n", crossing.line, crossing.block, crossing.in_line,
               crossing.in_block);
    }
    printf("},");
    print_cells(geometry->all_cells);
    printf("{");
    for (int house = 0; house < geometry->house_count; house++)
        print_cells(geometry->house_cells[house]);
    printf("},{");
    for (int cell = 0; cell < geometry->cell_count; cell++)
        print_cells(geometry->peers[cell]);
    printf("}},\n");
}

int main(void)
{
    for (int rows = MIN_BOX_SIDE; rows <= MAX_BOX_SIDE; rows++) {
        for (int columns = MIN_BOX_SIDE; columns <= MAX_BOX_SIDE; columns++) {
            int size = rows * columns;
            Geometry geometry = {.box_rows = rows,
                                 .box_columns = columns,
                                 .size = size,
                                 .cell_count = size * size,
                                 .house_count = HOUSE_KINDS * size,
                                 .all_digits = (DigitSet)(bit(size) - 1)};
            lay_out_houses(&geometry);
            find_peers(&geometry);
            find_crossings(&geometry);
            print_geometry(&geometry);
        }
    }
    return fflush(stdout) != 0;
}
