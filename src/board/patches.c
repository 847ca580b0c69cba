#include "board/patches.h"

#include <glib.h>
#include <string.h>

static int root_of(const uint8_t *parents, int cell)
{
    while (parents[cell] != cell)
        cell = parents[cell];
    return cell;
}

CellSet split_off_patches(const uint8_t *labels, int size)
{
    uint8_t parents[MAX_CELLS] = {0}; // each leads towards the first cell of its patch
    for (int row = 0, cell = 0; row < size; row++) {
        for (int column = 0; column < size; column++, cell++) {
            const int left =
                column && labels[cell - 1] == labels[cell] ? root_of(parents, cell - 1) : cell;
            const int above =
                row && labels[cell - size] == labels[cell] ? root_of(parents, cell - size) : cell;
            parents[cell] = parents[left] = parents[above] = (uint8_t)MIN(left, above);
        }
    }
    CellSet firsts = {0};
    for (int cell = 0; cell < size * size; cell++) {
        if (parents[cell] == cell && memchr(labels, labels[cell], (size_t)cell))
            cells_add(&firsts, cell);
    }
    return firsts;
}
