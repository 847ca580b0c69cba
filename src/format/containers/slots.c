// The 729 slots of a position over several lines: a row of cells on each, or as on paper, where a
// cell is three lines of three.
#include "format/containers/containers.h"

enum {
    SIDE = 3,
    PAPER_WIDTH = SIDE * CLASSIC_SIZE,
    SLOTS = CLASSIC_SIZE * CLASSIC_CELLS,
};

// Every cell has some candidate, which tells these from sparse puzzles.
#define CELL "(?![.0]{9})[1.0][2.0][3.0][4.0][5.0][6.0][7.0][8.0][9.0]"

bool read_slots(Scan *scan, const Line *first)
{
    if (first->length < PAPER_WIDTH ||
        !matches("^(([ |]*+[1.0][2.0][3.0]){9}|(" CELL "){9})[ |]*$", first->text))
        return false;
    const bool is_on_paper = strspn(first->text, ".0123456789") < CLASSIC_CELLS;
    char slots[SLOTS + 1] = "";
    const Line *last = NULL;
    for (int count = 0; count < SLOTS && (last = line_after(scan, last));) {
        for (const char *at = last->text; count < SLOTS && (at = strpbrk(at, ".0123456789"));
             count++) {
            const int row = count / PAPER_WIDTH, column = count % PAPER_WIDTH;
            const int cell = row / SIDE * CLASSIC_SIZE + column / SIDE;
            slots[is_on_paper ? cell * CLASSIC_SIZE + row % SIDE * SIDE + column % SIDE : count] =
                *at++;
        }
        if (count % PAPER_WIDTH)
            return false;
    }
    if (!matches("^(" CELL "){81}", slots))
        return false;
    scan_field(scan, first->number, slots);
    return scan_drop(scan, last);
}
