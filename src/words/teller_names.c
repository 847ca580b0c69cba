// Digits, cells, houses and lists of them, as they stand in a sentence.
#include "words/teller.h"

#include <string.h>

// The first `count` words, with commas between them.
static char *join_with_commas(const GPtrArray *words, guint count)
{
    char *joined = g_strdup(count ? words->pdata[0] : "");
    for (guint i = 1; i < count; i++) {
        // TRANSLATORS: joins the items of a list, all but the last.
        char *longer = g_strdup_printf(_("%s, %s"), joined, (const char *)words->pdata[i]);
        g_free(joined);
        joined = longer;
    }
    return joined;
}

static char *join_words(const GPtrArray *words, Joiner joiner)
{
    if (words->len < 2)
        return join_with_commas(words, words->len);
    const char *next_to_last = words->pdata[words->len - 2];
    const char *last = words->pdata[words->len - 1];
    if (words->len == 2)
        return g_strdup_printf(joiner == JOIN_AND  ? _("%s and %s")
                               : joiner == JOIN_OR ? _("%s or %s")
                                                   : C_("after not", "%s or %s"),
                               next_to_last, last);
    g_autofree char *rest = join_with_commas(words, words->len - 2);
    return g_strdup_printf(joiner == JOIN_AND  ? _("%s, %s and %s")
                           : joiner == JOIN_OR ? _("%s, %s or %s")
                                               : C_("after not", "%s, %s or %s"),
                           rest, next_to_last, last);
}

// "a, b, and c", for parts that may have an "and" of their own.
static char *join_clauses(const GPtrArray *clauses)
{
    if (clauses->len < 2)
        return join_with_commas(clauses, clauses->len);
    g_autofree char *rest = join_with_commas(clauses, clauses->len - 1);
    return g_strdup_printf(_("%s, and %s"), rest, (const char *)clauses->pdata[clauses->len - 1]);
}

// In a Japanese sentence, a bare hiragana would read as part of a word.
static char *digit_text(const Teller *teller, int digit)
{
    const char *symbol = teller->notation->symbols.text[digit];
    bool is_hiragana = g_unichar_get_script(g_utf8_get_char(symbol)) == G_UNICODE_SCRIPT_HIRAGANA;
    return is_hiragana ? g_strconcat("「", symbol, "」", NULL) : g_strdup(symbol);
}

static char *digits_text(const Teller *teller, unsigned digits, Joiner joiner)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_BIT (digit, digits)
        g_ptr_array_add(words, digit_text(teller, digit));
    return join_words(words, joiner);
}

static char *cells_text(const Teller *teller, CellSet cells, Joiner joiner)
{
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_CELL (cell, cells) {
        Label label = cell_label(teller->notation, teller->geometry, cell);
        g_ptr_array_add(words, g_strdup(label.text));
    }
    return join_words(words, joiner);
}

void name_list(Teller *teller, const char *name, const GPtrArray *words, Joiner joiner, Role role)
{
    g_autofree char *text = join_words(words, joiner);
    name_text(teller, name, text, role);
}

void name_number(Teller *teller, const char *name, int number)
{
    g_autofree char *text = g_strdup_printf("%d", number);
    name_text(teller, name, text, ROLE_PLAIN);
}

void name_count(Teller *teller, const char *name, int count)
{
    // TRANSLATORS: this and the next ten count cells, digits or houses: "two cells".
    static const char *const words[] = {N_("two"), N_("three"),  N_("four"),  N_("five"),
                                        N_("six"), N_("seven"),  N_("eight"), N_("nine"),
                                        N_("ten"), N_("eleven"), N_("twelve")};
    if (count >= 2 && count - 2 < (int)G_N_ELEMENTS(words))
        name_words(teller, name, _(words[count - 2]), ROLE_PLAIN);
    else
        name_number(teller, name, count);
}

void name_digit(Teller *teller, const char *name, int digit)
{
    g_autofree char *text = digit_text(teller, digit);
    name_text(teller, name, text, ROLE_PLAIN);
}

void name_digits(Teller *teller, const char *name, unsigned digits, Joiner joiner)
{
    g_autofree char *text = digits_text(teller, digits, joiner);
    name_text(teller, name, text, ROLE_PLAIN);
}

void name_cell(Teller *teller, const char *name, int cell, Role role)
{
    Label label = cell_label(teller->notation, teller->geometry, cell);
    name_text(teller, name, label.text, role);
}

void name_cells(Teller *teller, const char *name, CellSet cells, Joiner joiner, Role role)
{
    g_autofree char *text = cells_text(teller, cells, joiner);
    name_text(teller, name, text, role);
}

void name_candidate(Teller *teller, Candidate candidate, Role role)
{
    name_cell(teller, "cell", candidate_cell(candidate), role);
    name_digit(teller, "digit", candidate_digit(candidate));
}

void name_truth(Teller *teller, Truth truth, Role role)
{
    if (is_cell_truth(truth)) {
        name_cell(teller, "cell", truth_cell(truth), role);
    } else {
        name_house(teller, "house", truth_house(truth), role);
        name_digit(teller, "digit", truth_digit(truth));
    }
}

void name_color(Teller *teller, const char *name, int color)
{
    name_text(teller, name, (char[]){color_letter(teller->notation, color), '\0'},
              color_role(color));
}

void name_house(Teller *teller, const char *name, int house, Role role)
{
    name_houses(teller, name, &house, 1, JOIN_AND, role);
}

static char *houses_of_kind(const Geometry *geometry, HouseKind kind, const char *numbers)
{
    switch (kind) {
    case ROW:
        // TRANSLATORS: a list of numbers, as in "rows 1, 5 and 9". Translate as a bare "%s" to
        // have every house named in full instead: "row 1, row 5 and row 9".
        return g_strdup_printf(_("rows %s"), numbers);
    case COLUMN:
        return g_strdup_printf(_("columns %s"), numbers);
    case DIAGONAL:
        return g_strdup_printf(_("diagonals %s"), numbers);
    case WINDOKU_WINDOW:
        return g_strdup_printf(_("windows %s"), numbers);
    default:
        return g_strdup_printf(is_jigsaw(geometry) ? _("regions %s") : _("blocks %s"), numbers);
    }
}

static bool language_has_plural_houses(void)
{
    return !g_str_equal(_("rows %s"), "%s");
}

void name_houses(Teller *teller, const char *name, const int *houses, int count, Joiner joiner,
                 Role role)
{
    const Geometry *geometry = teller->geometry;
    bool is_plural = count > 1 && joiner == JOIN_AND && language_has_plural_houses();
    for (int i = 1; i < count; i++)
        is_plural &= house_kind(geometry, houses[i]) == house_kind(geometry, houses[0]);
    g_autoptr(GPtrArray) words = g_ptr_array_new_with_free_func(g_free);
    for (int i = 0; i < count; i++) {
        teller->named_houses |= house_bit(houses[i]);
        Label label =
            (is_plural ? house_number : house_words)(teller->notation, geometry, houses[i]);
        g_ptr_array_add(words, g_strdup(label.text));
    }
    g_autofree char *list = join_words(words, joiner);
    g_autofree char *plural =
        is_plural ? houses_of_kind(geometry, house_kind(geometry, houses[0]), list) : NULL;
    name_words(teller, name, is_plural ? plural : list, role);
}

void name_house_set(Teller *teller, const char *name, HouseSet houses, Role role)
{
    int list[MAX_HOUSES];
    int count = 0;
    FOR_EACH_HOUSE (house, houses)
        list[count++] = house;
    name_houses(teller, name, list, count, JOIN_AND, role);
}

static void add_removal(GPtrArray *clauses, const Teller *teller, unsigned digits, CellSet cells)
{
    g_autofree char *what = digits_text(teller, digits, JOIN_AND);
    g_autofree char *where = cells_text(teller, cells, JOIN_AND);
    // TRANSLATORS: digits, then the cells that they are removed from.
    g_ptr_array_add(clauses, g_strdup_printf(_("%s from %s"), what, where));
}

static char *removals_by_digit(const Teller *teller)
{
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    for (unsigned left = step_eliminated_digits(teller->step); left;) {
        const unsigned alike = step_digits_like(teller->step, lowest_bit(left));
        add_removal(clauses, teller, alike, step_victims(teller->step, lowest_bit(left)));
        left &= ~alike;
    }
    return join_clauses(clauses);
}

static char *removals_by_cell(const Teller *teller)
{
    const Step *step = teller->step;
    DigitSet lost[MAX_CELLS] = {0};
    CellSet left = step_losers(step);
    for (int i = 0; i < step->elimination_count; i++)
        lost[candidate_cell(step->eliminations[i])] |= bit(candidate_digit(step->eliminations[i]));
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    while (cells_any(left)) {
        const unsigned digits = lost[cells_first(left)];
        CellSet alike = {0};
        FOR_EACH_CELL (cell, left) {
            if (lost[cell] == digits)
                cells_add(&alike, cell);
        }
        add_removal(clauses, teller, digits, alike);
        left = cells_minus(left, alike);
    }
    return join_clauses(clauses);
}

void name_eliminations(Teller *teller, const char *name)
{
    g_autofree char *by_digit = removals_by_digit(teller);
    g_autofree char *by_cell = removals_by_cell(teller);
    name_text(teller, name, strlen(by_cell) < strlen(by_digit) ? by_cell : by_digit,
              ROLE_ELIMINATED);
}
