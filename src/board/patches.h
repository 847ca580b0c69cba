// A patch is the cells of one label in a region map that are joined side to side.
#ifndef NUMPRE_BOARD_PATCHES_H
#define NUMPRE_BOARD_PATCHES_H

#include "board/houses.h"

// The first cell of each patch that is not the first of its label. None if every region is whole.
CellSet split_off_patches(const uint8_t *labels, int size);

#endif
