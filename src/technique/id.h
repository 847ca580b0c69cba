// The ids of techniques and families, and sets of techniques.
#ifndef NUMPRE_TECHNIQUE_ID_H
#define NUMPRE_TECHNIQUE_ID_H

#include <stdbool.h>
#include <stdint.h>

typedef enum {
    NO_TECHNIQUE = -1,
#define FAMILY(id, descriptor)
#define TECHNIQUE(id, descriptor) id,
#include "technique/list.inc"
    TECHNIQUE_COUNT,
} TechniqueId;

typedef enum {
#define FAMILY(id, descriptor) id,
#define TECHNIQUE(id, descriptor)
#include "technique/list.inc"
    FAMILY_COUNT,
} FamilyId;

enum {
    TECHNIQUE_WORDS = (TECHNIQUE_COUNT + 63) / 64
};

typedef struct {
    uint64_t word[TECHNIQUE_WORDS];
} TechniqueSet;

#define NO_TECHNIQUES ((TechniqueSet){{0}})
// A constant list, for a descriptor.
#define TECHNIQUE_LIST(...) ((const TechniqueId[]){__VA_ARGS__, NO_TECHNIQUE})
#define techniques_of(...) techniques_listed(TECHNIQUE_LIST(__VA_ARGS__))

static inline bool has_technique(TechniqueSet set, TechniqueId technique)
{
    return (set.word[(unsigned)technique / 64] >> ((unsigned)technique % 64)) & 1U;
}

static inline void techniques_add(TechniqueSet *set, TechniqueId technique)
{
    set->word[(unsigned)technique / 64] |= (uint64_t)1 << ((unsigned)technique % 64);
}

static inline void techniques_remove(TechniqueSet *set, TechniqueId technique)
{
    set->word[(unsigned)technique / 64] &= ~((uint64_t)1 << ((unsigned)technique % 64));
}

// NULL is the empty list.
static inline TechniqueSet techniques_listed(const TechniqueId *list)
{
    TechniqueSet set = NO_TECHNIQUES;
    for (; list && *list != NO_TECHNIQUE; list++)
        techniques_add(&set, *list);
    return set;
}

static inline TechniqueSet techniques_or(TechniqueSet a, TechniqueSet b)
{
    for (int i = 0; i < TECHNIQUE_WORDS; i++)
        a.word[i] |= b.word[i];
    return a;
}

static inline TechniqueSet techniques_and(TechniqueSet a, TechniqueSet b)
{
    for (int i = 0; i < TECHNIQUE_WORDS; i++)
        a.word[i] &= b.word[i];
    return a;
}

static inline TechniqueSet techniques_minus(TechniqueSet a, TechniqueSet b)
{
    for (int i = 0; i < TECHNIQUE_WORDS; i++)
        a.word[i] &= ~b.word[i];
    return a;
}

static inline bool techniques_any(TechniqueSet set)
{
    uint64_t any = 0;
    for (int i = 0; i < TECHNIQUE_WORDS; i++)
        any |= set.word[i];
    return any;
}

static inline bool techniques_meet(TechniqueSet a, TechniqueSet b)
{
    return techniques_any(techniques_and(a, b));
}

static inline bool techniques_within(TechniqueSet part, TechniqueSet whole)
{
    return !techniques_any(techniques_minus(part, whole));
}

static inline bool techniques_equal(TechniqueSet a, TechniqueSet b)
{
    return techniques_within(a, b) && techniques_within(b, a);
}

#endif
