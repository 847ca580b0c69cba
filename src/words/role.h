// What a thing is in an explanation. Each front end gives a role a colour and a sign, so that
// colour never carries meaning alone; words and grid use the same roles.
#ifndef NUMPRE_WORDS_ROLE_H
#define NUMPRE_WORDS_ROLE_H

#include "board/bits.h"

#include <stdbool.h>

typedef enum {
    ROLE_PLAIN,

    // Background tints, for houses and sets of cells.
    ROLE_FIRST,   // the line of a lock, base houses, a pivot, the first set
    ROLE_SECOND,  // the block of a lock, cover houses, pincers, the second set
    ROLE_OVERLAP, // where those two cross: the strongest
    ROLE_THIRD,
    ROLE_FOURTH,

    // Marks, for a candidate or for the digit of a filled cell.
    ROLE_REASON,
    ROLE_ELIMINATED,
    ROLE_PLACED,
    ROLE_BLOCKED, // no candidate: a cell that the digit is kept out of
    ROLE_FIN,     // a fin, an extra candidate of a deadly pattern, a restricted digit
    ROLE_TRUE,    // supposed, or following so far
    ROLE_FALSE,   // excluded so far
    ROLE_COLOR_A, // A and B are opposite colours, and so are C and D
    ROLE_COLOR_B,
    ROLE_COLOR_C,
    ROLE_COLOR_D,
    ROLE_MISTAKE, // may also mark a candidate that was wrongly erased

    // Lines between candidates.
    ROLE_STRONG_LINK,
    ROLE_WEAK_LINK,

    ROLE_COUNT,
} Role;

// Sets of roles have a bit for each.
#define TINT_ROLES (bit(ROLE_FOURTH + 1) - bit(ROLE_FIRST))
#define COLOR_ROLES (bit(ROLE_COLOR_D + 1) - bit(ROLE_COLOR_A))
#define ALL_ROLES (bit(ROLE_COUNT) - 1)

static inline bool is_tint(Role role)
{
    return role >= ROLE_FIRST && role <= ROLE_FOURTH;
}

static inline bool is_link(Role role)
{
    return role == ROLE_STRONG_LINK || role == ROLE_WEAK_LINK;
}

// For colour 0 to 3.
static inline Role color_role(int color)
{
    return (Role)(ROLE_COLOR_A + color);
}

#endif
