// One picture of the grid, in roles. Text, curses and pictures all draw this.
#ifndef NUMPRE_WORDS_SCENE_H
#define NUMPRE_WORDS_SCENE_H

#include "board/position.h"
#include "words/role.h"

enum {
    MAX_SCENE_LINKS = 1024,
    MAX_LEGEND_ENTRIES = 48,
    LEGEND_BYTES = 256
};

typedef struct {
    Role role; // ROLE_STRONG_LINK or ROLE_WEAK_LINK
    Candidate from, to;
} SceneLink;

typedef struct {
    Role role;
    int house; // for a tint: one of the houses that have it, or NO_HOUSE if cells do
    char tag;  // for a tint: the letter that its cells carry, or 0
    char text[LEGEND_BYTES];
} LegendEntry;

// The arrays of roles hold ROLE_PLAIN where there is nothing to show.
typedef struct {
    Position position;
    uint8_t house_roles[MAX_HOUSES];      // for signs in the margin and around a block
    uint8_t tints[MAX_CELLS];             // the final background, houses included
    char tags[MAX_CELLS];                 // the letter of the set that a cell is in, or 0
    uint8_t marks[MAX_CELLS][MAX_SIZE];   // drawn even where the digit is no candidate
    uint8_t numbers[MAX_CELLS][MAX_SIZE]; // a chain's nodes, counted from 1; else 0
    int link_count, legend_count;
    SceneLink links[MAX_SCENE_LINKS];
    LegendEntry legend[MAX_LEGEND_ENTRIES];
    CellSet newest; // what this beat adds, or the conclusion: where a large grid scrolls to
} Scene;

// The bare position.
static inline void scene_start(Scene *scene, const Position *position)
{
    *scene = (Scene){.position = *position};
}

static inline void scene_keep_candidates(Scene *scene, DigitSet digits)
{
    FOR_EACH_BIT (digit, scene->position.geometry->all_digits & ~digits) {
        FOR_EACH_CELL (cell, scene->position.holders[digit])
            position_eliminate(&scene->position, cell, digit);
    }
}

// The digits that have the mark anywhere.
static inline DigitSet digits_marked(const Scene *scene, Role mark)
{
    const Geometry *geometry = scene->position.geometry;
    DigitSet digits = 0;
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int digit = 0; digit < geometry->size; digit++)
            digits |= scene->marks[cell][digit] == mark ? bit(digit) : 0;
    }
    return digits;
}

// The roles to which its legend gives a meaning.
static inline unsigned legend_roles(const Scene *scene)
{
    unsigned roles = 0;
    for (int i = 0; i < scene->legend_count; i++)
        roles |= bit(scene->legend[i].role);
    return roles;
}

#endif
