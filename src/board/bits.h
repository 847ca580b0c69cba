// Sets of digits, of places in a house, and of cells.
#ifndef NUMPRE_BOARD_BITS_H
#define NUMPRE_BOARD_BITS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Bit d stands for digit d. Digits count from 0 everywhere but in input and output.
typedef uint16_t DigitSet;
// Bit p stands for the pth cell of some house.
typedef uint16_t PlaceSet;

static inline unsigned bit(int index)
{
    return 1U << index;
}

static inline bool has_bit(unsigned mask, int index)
{
    return (mask >> index) & 1U;
}

static inline int lowest_bit(unsigned mask)
{
    return __builtin_ctz(mask);
}

static inline unsigned without_lowest(unsigned mask)
{
    return mask & (mask - 1);
}

static inline bool is_one_bit(unsigned mask)
{
    return mask && !without_lowest(mask);
}

static inline bool is_two_bits(unsigned mask)
{
    return is_one_bit(without_lowest(mask));
}

// Spelled out because baseline x86-64 turns the builtin into a library call; compilers
// recognise this form and use the instruction where the target has one.
static inline int count_bits(uint64_t mask)
{
    mask -= (mask >> 1) & 0x5555555555555555U;
    mask = (mask & 0x3333333333333333U) + ((mask >> 2) & 0x3333333333333333U);
    mask = (mask + (mask >> 4)) & 0x0f0f0f0f0f0f0f0fU;
    return (int)((mask * 0x0101010101010101U) >> 56);
}

// bit(), as a table: a loop that reads it can be vectorised where a variable shift cannot.
static const uint16_t bit_table[16] = {0x1,   0x2,   0x4,   0x8,   0x10,   0x20,   0x40,   0x80,
                                       0x100, 0x200, 0x400, 0x800, 0x1000, 0x2000, 0x4000, 0x8000};

// Visits the bits of a DigitSet or PlaceSet, lowest first.
#define FOR_EACH_BIT(index, mask)                                                                  \
    for (int index##_left = (int)(mask), (index) = 0;                                              \
         index##_left && ((index) = lowest_bit((unsigned)index##_left), true);                     \
         index##_left &= index##_left - 1)

enum {
    CELL_WORDS = 4
};

// A whole-grid bitboard. `(CellSet){0}` is empty.
typedef struct {
    uint64_t word[CELL_WORDS];
} CellSet;

static inline void cells_add(CellSet *cells, int cell)
{
    cells->word[cell >> 6] |= (uint64_t)1 << (cell & 63);
}

static inline void cells_remove(CellSet *cells, int cell)
{
    cells->word[cell >> 6] &= ~((uint64_t)1 << (cell & 63));
}

static inline bool cells_has(CellSet cells, int cell)
{
    return (cells.word[cell >> 6] >> (cell & 63)) & 1U;
}

static inline CellSet cells_of(int cell)
{
    CellSet cells = {0};
    cells_add(&cells, cell);
    return cells;
}

static inline CellSet cells_and(CellSet a, CellSet b)
{
    for (int i = 0; i < CELL_WORDS; i++)
        a.word[i] &= b.word[i];
    return a;
}

static inline CellSet cells_or(CellSet a, CellSet b)
{
    for (int i = 0; i < CELL_WORDS; i++)
        a.word[i] |= b.word[i];
    return a;
}

static inline CellSet cells_minus(CellSet a, CellSet b)
{
    for (int i = 0; i < CELL_WORDS; i++)
        a.word[i] &= ~b.word[i];
    return a;
}

static inline bool cells_any(CellSet cells)
{
    return cells.word[0] | cells.word[1] | cells.word[2] | cells.word[3];
}

static inline bool cells_meet(CellSet a, CellSet b)
{
    return cells_any(cells_and(a, b));
}

static inline bool cells_within(CellSet part, CellSet whole)
{
    return !cells_any(cells_minus(part, whole));
}

static inline bool cells_equal(CellSet a, CellSet b)
{
    return cells_within(a, b) && cells_within(b, a);
}

static inline int cells_count(CellSet cells)
{
    int count = 0;
    for (int i = 0; i < CELL_WORDS; i++)
        count += count_bits(cells.word[i]);
    return count;
}

// Removes and returns the lowest cell, or -1 if there is none.
static inline int cells_pop(CellSet *cells)
{
    for (int i = 0; i < CELL_WORDS; i++) {
        uint64_t word = cells->word[i];
        if (word) {
            cells->word[i] = word & (word - 1);
            return i * 64 + __builtin_ctzll(word);
        }
    }
    return -1;
}

static inline int cells_first(CellSet cells)
{
    return cells_pop(&cells);
}

// Visits a copy of the set, lowest cell first. `break` and `continue` work as usual.
#define FOR_EACH_CELL(cell, cells)                                                                 \
    for (CellSet cell##_left = (cells), *cell##_once = &cell##_left; cell##_once;                  \
         cell##_once = NULL)                                                                       \
        for (int(cell) = cells_pop(&cell##_left); (cell) >= 0; (cell) = cells_pop(&cell##_left))

#endif
