#include "technique/list.h"

#include <stdlib.h>
#include <string.h>

#define FAMILY(id, descriptor) extern const Family descriptor;
#define TECHNIQUE(id, descriptor) extern const Technique descriptor;
#include "technique/list.inc"

static Technique completed[TECHNIQUE_COUNT];

const Technique *const techniques[TECHNIQUE_COUNT] = {
#define FAMILY(id, descriptor)
#define TECHNIQUE(id, descriptor) [id] = &completed[id],
#include "technique/list.inc"
};

const Family *const families[FAMILY_COUNT] = {
#define FAMILY(id, descriptor) [id] = &(descriptor),
#define TECHNIQUE(id, descriptor)
#include "technique/list.inc"
};

static struct {
    TechniqueId in_order[ORDER_COUNT][TECHNIQUE_COUNT];
    int place[ORDER_COUNT][TECHNIQUE_COUNT];
    TechniqueSet all, by_default, rated, members[FAMILY_COUNT], up_to_tier[LAST_TIER + 1];
} listed;

static int compare_ease(const void *a, const void *b)
{
    Ease one = techniques[*(const TechniqueId *)a]->ease;
    Ease other = techniques[*(const TechniqueId *)b]->ease;
    return one.tier != other.tier ? one.tier - other.tier : one.rank - other.rank;
}

static int compare_ratings(const void *a, const void *b)
{
    TechniqueId one = *(const TechniqueId *)a;
    TechniqueId other = *(const TechniqueId *)b;
    if (family_of(one)->is_last_resort != family_of(other)->is_last_resort)
        return family_of(one)->is_last_resort - family_of(other)->is_last_resort;
    if (techniques[one]->rating != techniques[other]->rating)
        return techniques[one]->rating - techniques[other]->rating;
    int places = family_of(one)->place - family_of(other)->place;
    return places ? places : compare_ease(a, b);
}

static Technique in_family(Technique own, FamilyId family)
{
    own.family = family;
    own.top_rating = MAX(own.top_rating, own.rating);
    own.find = own.find ? own.find : families[family]->find;
    own.tell = own.tell ? own.tell : families[family]->tell;
    own.smallest_grid = own.smallest_grid ? own.smallest_grid : families[family]->smallest_grid;
    own.is_unrated |= families[family]->is_unrated;
    return own;
}

static void borrow_lesson(Technique *own, const Technique *lender)
{
    g_assert(lender->family == own->family && lender->idea);
    own->idea = lender->idea;
    own->why = lender->why;
    own->trap = lender->trap;
    memcpy(own->how_to_look, lender->how_to_look, sizeof own->how_to_look);
}

// Before main(), so that no search pays for asking whether it has been done.
__attribute__((constructor)) static void read_the_list(void)
{
    FamilyId family;
#define FAMILY(id, descriptor) family = id;
#define TECHNIQUE(id, descriptor) completed[id] = in_family(descriptor, family);
#include "technique/list.inc"
    for (TechniqueId id = 0; id < TECHNIQUE_COUNT; id++) {
        if (!completed[id].idea)
            borrow_lesson(&completed[id], &completed[completed[id].borrows_lesson_of]);
        listed.in_order[BY_RATING][id] = listed.in_order[BY_EASE][id] = id;
        techniques_add(&listed.all, id);
        techniques_add(&listed.members[techniques[id]->family], id);
        if (!techniques[id]->is_on_request)
            techniques_add(&listed.by_default, id);
        if (!techniques[id]->is_unrated)
            techniques_add(&listed.rated, id);
        for (int tier = techniques[id]->ease.tier; tier <= LAST_TIER; tier++)
            techniques_add(&listed.up_to_tier[tier], id);
    }
    for (TechniqueOrder order = 0; order < ORDER_COUNT; order++) {
        qsort(listed.in_order[order], TECHNIQUE_COUNT, sizeof(TechniqueId),
              order == BY_RATING ? compare_ratings : compare_ease);
        for (int place = 0; place < TECHNIQUE_COUNT; place++)
            listed.place[order][listed.in_order[order][place]] = place;
    }
}

const TechniqueId *techniques_in_order(TechniqueOrder order)
{
    return listed.in_order[order];
}

int technique_place(TechniqueId technique, TechniqueOrder order)
{
    return listed.place[order][technique];
}

TechniqueId technique_after(TechniqueSet set, TechniqueId after, TechniqueOrder order)
{
    const TechniqueId *ids = techniques_in_order(order);
    int place = after == NO_TECHNIQUE ? 0 : technique_place(after, order) + 1;
    while (place < TECHNIQUE_COUNT && !has_technique(set, ids[place]))
        place++;
    return place < TECHNIQUE_COUNT ? ids[place] : NO_TECHNIQUE;
}

TechniqueId first_technique(TechniqueSet set)
{
    return technique_after(set, NO_TECHNIQUE, BY_RATING);
}

TechniqueId last_technique(TechniqueSet set)
{
    const TechniqueId *ids = techniques_in_order(BY_RATING);
    int place = TECHNIQUE_COUNT - 1;
    while (place >= 0 && !has_technique(set, ids[place]))
        place--;
    return place >= 0 ? ids[place] : NO_TECHNIQUE;
}

FamilyId family_at(int index)
{
    for (FamilyId family = 0; family < FAMILY_COUNT; family++) {
        int earlier = 0;
        for (FamilyId other = 0; other < FAMILY_COUNT; other++)
            earlier += families[other]->place < families[family]->place;
        if (earlier == index)
            return family;
    }
    g_assert_not_reached();
}

TechniqueSet all_techniques(void)
{
    return listed.all;
}

TechniqueSet default_techniques(void)
{
    return listed.by_default;
}

TechniqueSet rated_techniques(void)
{
    return listed.rated;
}

TechniqueSet techniques_for_variants(unsigned variants)
{
    TechniqueSet set = NO_TECHNIQUES;
    for (TechniqueId id = 0; id < TECHNIQUE_COUNT; id++) {
        if (!techniques[id]->variants || (techniques[id]->variants & variants))
            techniques_add(&set, id);
    }
    return set;
}

TechniqueSet family_techniques(FamilyId family)
{
    return listed.members[family];
}

TechniqueSet techniques_up_to_tier(int tier)
{
    return listed.up_to_tier[tier];
}

TechniqueSet techniques_before(TechniqueId technique)
{
    TechniqueSet before = NO_TECHNIQUES;
    for (const TechniqueId *id = techniques_in_order(BY_RATING); *id != technique; id++)
        techniques_add(&before, *id);
    return before;
}
