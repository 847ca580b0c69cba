// Alternating chains, from a skyscraper up to a chain of almost locked sets.
#ifndef NUMPRE_STEP_CHAIN_PATTERN_H
#define NUMPRE_STEP_CHAIN_PATTERN_H

#include "board/geometry.h"

enum {
    MAX_CHAIN_LINKS = 24
};

// The claim that a digit stands in one of these cells of a house.
typedef struct {
    uint8_t house, digit;
    PlaceSet places;
} ChainNode;

typedef enum {
    LINK_IN_CELL,  // the two candidates of a cell
    LINK_IN_HOUSE, // a digit's places in a house, split in two
    LINK_IN_SET,   // two digits of an almost locked set
} LinkKind;

// At least one of its ends is true.
typedef struct {
    uint8_t kind;  // a LinkKind
    uint8_t house; // with `places`, the cells that make the link strong
    PlaceSet places;
    ChainNode from, to;
} StrongLink;

// Each link's `to` and the next one's `from` cannot both be true: that is a weak link. So the
// first `from` or the last `to` holds. In a loop those two are weakly linked as well.
typedef struct {
    int length;
    bool is_loop;
    StrongLink links[MAX_CHAIN_LINKS];
} Chain;

static inline CellSet node_cells(const Geometry *geometry, ChainNode node)
{
    return cells_at(geometry, node.house, node.places);
}

static inline CellSet link_cells(const Geometry *geometry, StrongLink link)
{
    return cells_at(geometry, link.house, link.places);
}

#endif
