#include "bank/bundled.h"

#include "bank/embedded.h"
#include "bank/exercise.h"
#include "base/gettext.h"
#include "base/safe_text.h"
#include "technique/list.h"

#include <glib.h>
#include <string.h>

static const struct {
    const char *name, *description;
} catalogue[] = {
    {"easy", N_("An easy puzzle: hidden singles are all it needs")},
    {"pointing", N_("Locked Candidates: a block points along a line")},
    {"claiming", N_("Locked Candidates: a row claims from a block")},
    {"6x6", N_("A small grid that needs Locked Candidates")},
    {"16x16", N_("A large grid that needs Locked Candidates")},
    {"easter-monster", N_("Easter Monster, by jpf: it holds an SK Loop")},
    {"golden-nugget", N_("Golden Nugget, by tarek: it holds a Junior Exocet")},
    {"loki", N_("Loki, by mith: it turns on a Tridagon")},
};

int bundled_count(void)
{
    return G_N_ELEMENTS(catalogue);
}

const char *bundled_name(int index)
{
    return catalogue[index].name;
}

const char *bundled_description(int index)
{
    return _(catalogue[index].description);
}

static void set_title(Puzzle *puzzle, const char *title)
{
    safe_text_copy(puzzle->title, sizeof puzzle->title, title, strlen(title));
}

void bundled_puzzle(int index, Puzzle *puzzle)
{
    embedded_puzzle(catalogue[index].name, 0, puzzle);
    set_title(puzzle, bundled_description(index));
}

static bool find_in_catalogue(const char *name, Puzzle *puzzle)
{
    for (int index = 0; index < bundled_count(); index++) {
        if (g_ascii_strcasecmp(name, catalogue[index].name) == 0) {
            bundled_puzzle(index, puzzle);
            return true;
        }
    }
    return false;
}

// A puzzle whose walk stops at the easiest of the techniques. False for the empty set.
static bool bundled_showing(TechniqueSet wanted, Puzzle *puzzle)
{
    FOR_EACH_TECHNIQUE (technique, wanted) {
        Exercise exercise;
        if (find_in_catalogue(techniques[technique]->name.id, puzzle))
            return true;
        if (exercise_at(technique, BANK_9X9, 0, &exercise)) {
            *puzzle = exercise.puzzle;
            puzzle_restart(puzzle);
            set_title(puzzle, _(techniques[technique]->name.title));
            return true;
        }
    }
    return false;
}

static TechniqueSet techniques_with_id(const char *id)
{
    TechniqueSet named = NO_TECHNIQUES;
    FOR_EACH_TECHNIQUE (technique, all_techniques()) {
        if (g_ascii_strcasecmp(id, techniques[technique]->name.id) == 0 ||
            g_ascii_strcasecmp(id, family_of(technique)->name.id) == 0)
            techniques_add(&named, technique);
    }
    return named;
}

bool bundled_find(const char *name, Puzzle *puzzle, TechniqueSet *focus)
{
    TechniqueSet named = techniques_with_id(name);
    if (focus)
        *focus = named;
    // The claiming figure is the one that defines Locked Candidates.
    if (techniques_equal(named, family_techniques(FAMILY_LOCKED)))
        named = techniques_of(CLAIMING);
    return find_in_catalogue(name, puzzle) || bundled_showing(named, puzzle);
}
