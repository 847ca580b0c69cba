#include "board/houses.h"

enum {
    WINDOKU_SIZE = 9
};

static bool is_box_side(int side)
{
    return side >= MIN_BOX_SIDE && side <= MAX_BOX_SIDE;
}

bool rules_are_playable(const Rules *rules)
{
    const int size = rules->size;
    const bool has_windows = rules->variants & VARIANT_WINDOKU;
    if (!(rules->variants & VARIANT_JIGSAW))
        return is_box_side(rules->box_rows) && is_box_side(rules->box_columns) &&
               size == rules->box_rows * rules->box_columns &&
               (!has_windows || size == WINDOKU_SIZE);
    if (has_windows || size < MIN_SIZE || size > MAX_JIGSAW_SIZE)
        return false;
    int counts[MAX_JIGSAW_SIZE] = {0};
    for (int cell = 0; cell < size * size; cell++) {
        if (rules->regions[cell] >= size || ++counts[rules->regions[cell]] > size)
            return false;
    }
    return true;
}

static int block_at(const Rules *rules, int row, int column)
{
    return rules->variants & VARIANT_JIGSAW
               ? rules->regions[row * rules->size + column]
               : row / rules->box_rows * rules->box_rows + column / rules->box_columns;
}

// Three rows hold each digit three times, and two windows in them hold it twice. So what is left
// of those rows is a house too; likewise for columns, and for the nine cells that then remain.
static int window_at(int row, int column)
{
    static const int band_of[WINDOKU_SIZE] = {2, 0, 0, 0, 2, 1, 1, 1, 2};
    static const int windows[3][3] = {{0, 1, 4}, {2, 3, 5}, {6, 7, 8}};
    return windows[band_of[row]][band_of[column]];
}

// Which house of a kind has the cell, a bit for each.
static unsigned houses_with(const Rules *rules, HouseKind kind, int row, int column)
{
    if (kind == DIAGONAL && (rules->variants & VARIANT_DIAGONAL))
        return (row == column ? bit(0) : 0) | (row + column == rules->size - 1 ? bit(1) : 0);
    if (kind == WINDOKU_WINDOW && (rules->variants & VARIANT_WINDOKU))
        return bit(window_at(row, column));
    if (kind == BLOCK)
        return bit(block_at(rules, row, column));
    return kind > BLOCK ? 0 : bit(kind == ROW ? row : column);
}

int list_houses(const Rules *rules, House houses[MAX_HOUSES])
{
    int count = 0;
    for (HouseKind kind = ROW; kind < HOUSE_KINDS; kind++) {
        if (!houses_with(rules, kind, 0, 0)) // the corner has one of each kind that there is
            continue;
        CellSet cells[MAX_SIZE] = {0};
        for (int row = 0; row < rules->size; row++) {
            for (int column = 0; column < rules->size; column++) {
                FOR_EACH_BIT (index, houses_with(rules, kind, row, column))
                    cells_add(&cells[index], row * rules->size + column);
            }
        }
        for (int index = 0; index < rules->size && cells_any(cells[index]); index++)
            houses[count++] = (House){kind, cells[index]};
    }
    return count;
}
