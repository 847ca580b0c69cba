#include "technique/fish/parts.h"
#include "words/eureka.h"
#include "words/set_words.h"

// What the houses of a fish are called.
typedef struct {
    const char *base, *cover;
} FishWords;

static const FishWords in_rows = {N_("base rows"), N_("cover columns")};
static const FishWords in_columns = {N_("base columns"), N_("cover rows")};
static const FishWords in_houses = {N_("base houses"), N_("cover houses")};

static const FishWords *words_for(const Teller *teller, const Fish *fish)
{
    if (!techniques[teller->step->technique]->order)
        return &in_houses;
    return house_kind(teller->geometry, fish->base[0]) == ROW ? &in_rows : &in_columns;
}

static CellSet base_homes(const Teller *teller, const Fish *fish, int index)
{
    return position_homes(teller->position, fish->base[index], fish->digit);
}

static void tell_base(Teller *teller, const Fish *fish)
{
    begin_beat(teller);
    for (int i = 0; i < fish->size; i++) {
        name_house(teller, "house", fish->base[i], ROLE_FIRST);
        name_cells(teller, "homes", base_homes(teller, fish, i), JOIN_OR, ROLE_REASON);
        show_house(teller, fish->base[i], ROLE_FIRST);
        show_digit(teller, base_homes(teller, fish, i), fish->digit, ROLE_REASON);
        say(teller,
            i == 0 ? _("{house} needs a {digit}, in {homes}.") : _("So does {house}, in {homes}."));
    }
    show_legend(teller, ROLE_FIRST, _(words_for(teller, fish)->base));
    show_legend(teller, ROLE_REASON, _("the reason"));
}

static void tell_cannibals(Teller *teller, CellSet cannibals)
{
    name_cells(teller, "cannibals", cannibals, JOIN_OR, ROLE_ELIMINATED);
    if (cells_any(cannibals))
        say(teller, _("A {digit} in {cannibals} would use up two of those, and leave too few."));
}

static void show_covers(Teller *teller, const Fish *fish)
{
    Spread bases = spread_of(teller->geometry, fish->base, fish->size);
    Spread covers = spread_of(teller->geometry, fish->cover, fish->size);
    for (int i = 0; i < fish->size; i++)
        show_house(teller, fish->cover[i], ROLE_SECOND);
    show_legend(teller, ROLE_SECOND, _(words_for(teller, fish)->cover));
    show_cells(teller, cells_and(bases.once, covers.once), ROLE_OVERLAP, 0);
}

// Two cases: no fin holds the digit, or one does.
static void tell_finned(Teller *teller, const Fish *fish, CellSet victims, CellSet cannibals)
{
    const int fins = cells_count(fish->fins);
    const CellSet shared =
        cells_and(fish->fins, spread_of(teller->geometry, fish->cover, fish->size).once);
    show_digit(teller, fish->fins, fish->digit, ROLE_FIN);
    show_legend(teller, ROLE_FIN, PLURAL("fin", "fins", fins));
    name_cells(teller, "fins", fish->fins, JOIN_NOR, ROLE_FIN);
    name_cells(teller, "shared", shared, JOIN_OR, ROLE_FIN);
    int start = bookmark(teller);
    show_excluded(teller, cells_or(fish->fins, victims), fish->digit);
    if (cells_any(shared))
        say(teller, _("A {digit} in {shared} would serve two of them, so that counts as a fin."));
    say(teller, PLURAL("If the fin {fins} is not {digit}, the {size} {digit}s lie in {covers}, one "
                       "each, leaving none for {victims}.",
                       "If no fin ({fins}) is {digit}, the {size} {digit}s lie in {covers}, one "
                       "each, leaving none for {victims}.",
                       fins));
    tell_cannibals(teller, cannibals);
    withdraw_since(teller, start);

    begin_beat(teller);
    start = bookmark(teller);
    show_supposed(teller, fish->fins, fish->digit);
    say(teller, PLURAL("If the fin is {digit}, it sees {victims}.",
                       "If a fin is {digit}, it sees {victims}.", fins));
    withdraw_since(teller, start);
}

static void note_houses(Teller *teller, const int *houses, int count)
{
    for (int i = 0; i < count; i++)
        note_house(teller, houses[i]);
}

// The digit, the base houses, a backslash, the cover houses, and any fins after an f.
static void note_fish(Teller *teller, const Fish *fish)
{
    note_claim(teller, bit(fish->digit), (CellSet){0});
    note_houses(teller, fish->base, fish->size);
    note_text(teller, "\\");
    note_houses(teller, fish->cover, fish->size);
    note_text(teller, cells_any(fish->fins) ? " f" : "");
    note_cells(teller, fish->fins);
}

void tell_fish(Teller *teller)
{
    const Fish *fish = &teller->step->pattern.fish;
    CellSet victims = step_victims(teller->step, fish->digit);
    CellSet cannibals =
        cells_and(victims, spread_of(teller->geometry, fish->base, fish->size).once);
    name_digit(teller, "digit", fish->digit);
    name_count(teller, "size", fish->size);
    name_cells(teller, "victims", victims, JOIN_AND, ROLE_ELIMINATED);
    name_houses(teller, "covers", fish->cover, fish->size, JOIN_AND, ROLE_SECOND);
    note_fish(teller, fish);
    tell_base(teller, fish);

    begin_beat(teller);
    show_covers(teller, fish);
    if (cells_any(fish->fins)) {
        tell_finned(teller, fish, victims, cannibals);
    } else {
        say(teller,
            _("All these cells lie in {covers}, so the {size} {digit}s use those up, one each."));
        tell_cannibals(teller, cannibals);
    }
    conclude(teller, cells_any(fish->fins) ? _("Either way, {victims} cannot be {digit}.")
                                           : _("So {victims} cannot be {digit}."));
}
