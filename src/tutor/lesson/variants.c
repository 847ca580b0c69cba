#include "tutor/lesson/variants.h"

#include "tutor/lesson/basics.h"
#include "tutor/lesson/whole_puzzle.h"

static void show_named(Teller *teller, const char *name, HouseSet houses, Role tint,
                       const char *legend)
{
    name_house_set(teller, name, houses, tint);
    FOR_EACH_HOUSE (house, houses)
        show_house(teller, house, tint);
    show_legend(teller, tint, legend);
}

// So many houses of a kind, from the one with that index.
static HouseSet run_of(const Geometry *geometry, HouseKind kind, int first, int count)
{
    return (HouseSet)(bit(count) - 1) << house_id(geometry, kind, first);
}

static void tell_diagonal_rules(Teller *teller)
{
    say(teller, _("Rows, columns and blocks are as ever. In addition, each of the two long "
                  "diagonals must hold every digit exactly once."));
    begin_beat(teller);
    show_named(teller, "house", run_of(teller->geometry, DIAGONAL, 0, 1), ROLE_FIRST, "{house}");
    say(teller, _("{house} runs down from the top left."));
    begin_beat(teller);
    show_named(teller, "house", run_of(teller->geometry, DIAGONAL, 1, 1), ROLE_THIRD, "{house}");
    say(teller, _("{house} runs down from the top right. No other slanting line counts."));
}

static void tell_windoku_rules(Teller *teller)
{
    say(teller, _("Rows, columns and blocks are as ever. In addition, four squares of nine cells "
                  "are shaded. They are called windows."));
    begin_beat(teller);
    show_named(teller, "houses", run_of(teller->geometry, WINDOKU_WINDOW, 0, DRAWN_WINDOWS),
               ROLE_FIRST, "{houses}");
    say(teller, _("Each of {houses} must hold every digit exactly once. They are counted like "
                  "words on a page."));
}

static void tell_jigsaw_rules(Teller *teller)
{
    say(teller, _("Rows and columns are as ever, but there are no square blocks. Thick lines cut "
                  "the grid into regions of any shape, each with as many cells as a row."));
    begin_beat(teller);
    show_named(teller, "house", run_of(teller->geometry, BLOCK, 0, 1), ROLE_FIRST, "{house}");
    say(teller, _("Each region must hold every digit exactly once. This is {house}."));
    begin_beat(teller);
    show_named(teller, "house", run_of(teller->geometry, BLOCK, teller->geometry->size / 2, 1),
               ROLE_THIRD, "{house}");
    say(teller, _("Regions are counted in the order in which you meet them, reading along the "
                  "rows, so this is {house}."));
}

static const struct {
    Telling *tell_rules;
    Paragraphs advice;
} variants[BANK_KINDS] = {
    [BANK_DIAGONAL] =
        {tell_diagonal_rules,
         {N_("Every technique works here, with two more houses to try. When you are stuck, it is "
             "usually a diagonal that you have forgotten."),
          N_("The middle cell lies on both diagonals, so its digit is in no other cell of either. "
             "A diagonal also crosses three blocks, so it points and claims just as a row does."),
          N_("Take care with uniqueness. If a corner of a rectangle is on a diagonal, swapping its "
             "digits would break that diagonal, and the rectangle is not deadly.")}},
    [BANK_WINDOKU] =
        {tell_windoku_rules,
         {N_("Every technique works here, with nine more houses to try. Each cell is in exactly "
             "one of them. Shade the hidden ones lightly, each in its own way, until you know "
             "them."),
          N_("A window crosses four blocks as well as three rows and three columns, so Locked "
             "Candidates is everywhere: any two houses that cross will do."),
          N_("Take care with uniqueness. A rectangle is deadly only if swapping its digits would "
             "keep every window whole, the hidden ones too.")}},
    [BANK_JIGSAW] =
        {tell_jigsaw_rules,
         {N_("Every technique works here, with regions in place of blocks. Trace a region's border "
             "before you trust it: a cell next door may belong to another."),
          N_("A region may share most of its cells with one line. Then Locked Candidates is at its "
             "strongest, so look at long regions first."),
          N_("Jigsaws also have a technique of their own, Leftovers, which compares some lines "
             "with as many regions.")}},
};

// Three lines hold each digit three times, and the two drawn windows in them twice.
static void tell_hidden_window(Teller *teller, int index, Role tint, const char *words)
{
    const Geometry *geometry = teller->geometry;
    int window = house_id(geometry, WINDOKU_WINDOW, DRAWN_WINDOWS + index);
    HouseKind kind = index < 2 ? ROW : COLUMN;
    HouseSet lines = run_of(geometry, kind, 1 + 4 * (index % 2), 3);
    HouseSet drawn = 0;
    FOR_EACH_HOUSE (house, run_of(geometry, WINDOKU_WINDOW, 0, DRAWN_WINDOWS)) {
        if (cells_within(geometry->house_cells[house], cells_of_houses(geometry, lines)))
            drawn |= house_bit(house);
    }
    begin_beat(teller);
    name_house_set(teller, "lines", lines, ROLE_PLAIN);
    int start = bookmark(teller);
    show_named(teller, "drawn", drawn, ROLE_OVERLAP, "{drawn}");
    withdraw_since(teller, start);
    name_house(teller, "house", window, tint);
    show_cells(teller, geometry->house_cells[window], tint, (char)('a' + index));
    show_legend(teller, tint, "{house}");
    say(teller, words);
}

static void add_hidden_windows_page(const Author *author, const Geometry *geometry)
{
    static const Role tints[] = {ROLE_FIRST, ROLE_SECOND, ROLE_THIRD, ROLE_FOURTH};
    const int count = G_N_ELEMENTS(tints);
    Puzzle blank;
    Position start;
    puzzle_clear(&blank, geometry);
    position_start(&start, &blank);
    const Position empty = position_without_marks(&start);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Five hidden houses"), &empty);
    for (int i = 0; i < count; i++)
        tell_hidden_window(
            &teller, i, tints[i],
            i ? _("Likewise, take {drawn} away from {lines}. What is left is {house}.")
              : _("{lines} hold each digit three times. {drawn} lie inside them, and hold each "
                  "digit twice. So the other nine cells of these rows hold each digit once. They "
                  "are a house, though nothing on the page shows it: {house}."));
    begin_beat(&teller);
    int last = house_id(geometry, WINDOKU_WINDOW, DRAWN_WINDOWS + count);
    name_house(&teller, "house", last, ROLE_OVERLAP);
    show_cells(&teller, geometry->house_cells[last], ROLE_OVERLAP, (char)('a' + count));
    show_legend(&teller, ROLE_OVERLAP, "{house}");
    say(&teller, _("The whole grid holds each digit nine times. The eight windows so far do not "
                   "overlap, and hold it eight times. So the last nine cells hold it once: they "
                   "are {house}."));
}

// The open cell that sees most.
static int best_placed_cell(const Position *position)
{
    const Geometry *geometry = position->geometry;
    int best = sample_cell(position);
    FOR_EACH_CELL (cell, geometry->all_cells) {
        if (position->values[cell] == NO_DIGIT &&
            cells_count(geometry->peers[cell]) > cells_count(geometry->peers[best]))
            best = cell;
    }
    return best;
}

// Prefers a step that a classic grid would not have.
static int uses_own_house(const Example *example)
{
    const Geometry *geometry = example->exercise.position.geometry;
    const Step *step = example->step;
    HouseSet houses = step_houses(step, NO_DIGIT);
    if (step->pattern.kind == PATTERN_INTERSECTION)
        houses |= house_bit(step->pattern.intersection.first) |
                  house_bit(step->pattern.intersection.second);
    FOR_EACH_HOUSE (house, houses) {
        if (house_kind(geometry, house) >= (is_jigsaw(geometry) ? BLOCK : DIAGONAL))
            return 0;
    }
    return 1;
}

void add_variant_lesson(const Author *author)
{
    Exercise easy;
    easy_puzzle(author, &easy);
    const Position printed = position_without_marks(&easy.position);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Rules and houses"), &printed);
    begin_beat(&teller);
    variants[author->kind].tell_rules(&teller);
    if (author->kind == BANK_WINDOKU)
        add_hidden_windows_page(author, printed.geometry);

    teller = begin_page(author, PAGE_DIAGRAM, _("Cells, and what they see"), &printed);
    tell_peers(&teller, best_placed_cell(&easy.position),
               _("As ever, two cells see each other when they share a house. Here {cell} sees "
                 "{count} cells, and none of them can hold its digit. On a classic grid it would "
                 "see 20."));

    Deck singles = {families[FAMILY_SINGLES]->sample, author->kind, 0, 0};
    Deck locks = {families[FAMILY_LOCKED]->sample, author->kind, 0, 0};
    g_autoptr(Example) single = deck_deal(&singles, ANY_FORM, uses_own_house);
    g_autoptr(Example) lock = deck_deal(&locks, ANY_FORM, uses_own_house);
    add_worked_page(author, _("A single"), NULL, single);
    add_worked_page(author, _(families[FAMILY_LOCKED]->name.title), NULL, lock);
    add_words_page(author, _("What changes"), variants[author->kind].advice);
    add_exercise(author, &singles, techniques_of(singles.technique));
    add_exercise(author, &locks, techniques_of(locks.technique));
    add_whole_puzzle(author, &singles, techniques_of(singles.technique));
}
