// Sixteen masks side by side, such as the places of every digit in one house. The compiler turns
// each operation into a vector instruction or two, on any target that has them.
#ifndef NUMPRE_BOARD_LANES_H
#define NUMPRE_BOARD_LANES_H

#include "board/bits.h"

#include <string.h>
#ifdef __SSE2__
#include <emmintrin.h>
#endif

enum {
    LANE_COUNT = 16
};

// Two halves, since 128 bits is what every x86-64 and Arm has.
typedef uint16_t HalfLanes __attribute__((vector_size(16)));

typedef struct {
    HalfLanes low, high;
} Lanes;

static inline Lanes lanes_load(const uint16_t masks[LANE_COUNT])
{
    Lanes lanes;
    memcpy(&lanes.low, masks, sizeof lanes.low);
    memcpy(&lanes.high, masks + LANE_COUNT / 2, sizeof lanes.high);
    return lanes;
}

static inline void lanes_store(uint16_t masks[LANE_COUNT], Lanes lanes)
{
    memcpy(masks, &lanes.low, sizeof lanes.low);
    memcpy(masks + LANE_COUNT / 2, &lanes.high, sizeof lanes.high);
}

static inline Lanes lanes_and(Lanes lanes, unsigned mask)
{
    return (Lanes){lanes.low & (uint16_t)mask, lanes.high & (uint16_t)mask};
}

static inline Lanes lanes_or(Lanes lanes, unsigned mask)
{
    return (Lanes){lanes.low | (uint16_t)mask, lanes.high | (uint16_t)mask};
}

static inline Lanes lanes_union(Lanes a, Lanes b)
{
    return (Lanes){a.low | b.low, a.high | b.high};
}

static inline Lanes lanes_common(Lanes a, Lanes b)
{
    return (Lanes){a.low & b.low, a.high & b.high};
}

// All bits set in the chosen lanes, and none in the others.
static inline Lanes lanes_chosen(unsigned chosen)
{
    Lanes own = lanes_and(lanes_load(bit_table), chosen);
    return (Lanes){(HalfLanes)(own.low != 0), (HalfLanes)(own.high != 0)};
}

// The results below have bit i for lane i.
static inline unsigned lanes_empty(Lanes lanes)
{
#ifdef __SSE2__
    return (unsigned)_mm_movemask_epi8(
        _mm_packs_epi16((__m128i)(lanes.low == 0), (__m128i)(lanes.high == 0)));
#else
    Lanes own = lanes_load(bit_table);
    HalfLanes bits =
        (own.low & (HalfLanes)(lanes.low == 0)) | (own.high & (HalfLanes)(lanes.high == 0));
    unsigned empty = 0;
    for (int i = 0; i < LANE_COUNT / 2; i++)
        empty |= bits[i];
    return empty;
#endif
}

static inline unsigned lanes_with_at_most(Lanes lanes, int bits)
{
    for (; bits > 0; bits--)
        lanes = (Lanes){lanes.low & (lanes.low - 1), lanes.high & (lanes.high - 1)};
    return lanes_empty(lanes);
}

static inline unsigned lanes_with_exactly(Lanes lanes, int bits)
{
    return lanes_with_at_most(lanes, bits) & ~lanes_with_at_most(lanes, bits - 1);
}

#endif
