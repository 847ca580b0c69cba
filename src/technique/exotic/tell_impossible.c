// A tridagon, an oddagon or a broken wing: why it cannot be, and what its guardians show.
#include "technique/exotic/guardians.h"
#include "technique/exotic/parts.h"
#include "technique/exotic/tridagon.h"
#include "technique/forcing/tell.h"
#include "words/eureka.h"
#include "words/set_words.h"

// "4 in r1c1 or r2c2"; or, where the digits differ, "4 in r1c1, 4 in r2c2 or 5 in r2c3".
static void name_guardians(Teller *teller, const Impossible *pattern)
{
    CellSet cells[MAX_SIZE];
    const unsigned digits = guardian_cells(teller->position, pattern, cells);
    g_autoptr(GPtrArray) claims = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_BIT (digit, digits) {
        show_digit(teller, cells[digit], digit, ROLE_FIN);
        for (CellSet rest = cells[digit]; cells_any(rest);) {
            const CellSet where = is_one_bit(digits) ? rest : cells_of(cells_first(rest));
            rest = cells_minus(rest, where);
            name_digit(teller, "extra", digit);
            name_cells(teller, "where", where, JOIN_OR, ROLE_FIN);
            // TRANSLATORS: one item of a list of guardians: "4 in r1c1".
            g_ptr_array_add(claims, phrase(teller, _("{extra} in {where}")));
        }
    }
    name_list(teller, "guardians", claims, JOIN_OR, ROLE_FIN);
    show_legend(teller, ROLE_FIN, _("guardians"));
}

// "(29)r59c9,r6c38,r9c3 = (5)r69c3|(7)r5c9": without a guardian, the cells would have to be so.
static void note_guardians(Teller *teller, const Impossible *pattern)
{
    CellSet cells[MAX_SIZE];
    const unsigned digits = guardian_cells(teller->position, pattern, cells);
    note_claim(teller, pattern->digits, impossible_cells(pattern));
    FOR_EACH_BIT (digit, digits) {
        note_text(teller, digit == lowest_bit(digits) ? " = " : "|");
        note_claim(teller, bit(digit), cells[digit]);
    }
}

// One of a tridagon's cells may have been filled.
static void cite_if_open(Teller *teller, int cell)
{
    if (teller->position->values[cell] == NO_DIGIT)
        cite(teller, cell_truth(cell));
}

static CellSet trio_cells(const Impossible *pattern, int index)
{
    CellSet cells = {0};
    for (int k = 0; k < TRIDAGON_DIGITS; k++)
        cells_add(&cells, pattern->cells[index * TRIDAGON_DIGITS + k]);
    return cells;
}

static bool rises(const Teller *teller, const Impossible *pattern, int index)
{
    return trio_rises(teller->geometry, &pattern->cells[(size_t)index * TRIDAGON_DIGITS]);
}

static int block_of_trio(const Teller *teller, const Impossible *pattern, int index)
{
    return teller->geometry->house_of[cells_first(trio_cells(pattern, index))][BLOCK];
}

// A chain needs the first two tints for its own houses and cells.
static Role pattern_tint(const Teller *teller)
{
    return step_is_net(teller->step) ? ROLE_THIRD : ROLE_FIRST;
}

static Role tint_of_trio(const Teller *teller, bool is_rising)
{
    return pattern_tint(teller) + is_rising;
}

static void show_tridagon(Teller *teller, const Impossible *pattern)
{
    HouseSet blocks[2] = {0}; // by whether they rise
    for (int i = 0; i < TRIDAGON_BLOCKS; i++) {
        const bool is_rising = rises(teller, pattern, i);
        const Role tint = tint_of_trio(teller, is_rising);
        blocks[is_rising] |= house_bit(block_of_trio(teller, pattern, i));
        show_cells(teller, trio_cells(pattern, i), tint, is_rising ? '/' : '\\');
        show_legend(teller, tint, is_rising ? _("rising cells") : _("falling cells"));
    }
    name_house_set(teller, "blocks", blocks[0] | blocks[1], ROLE_PLAIN);
    const bool one_rises = count_bits(blocks[1]) == 1;
    name_house_set(teller, "odd_block", blocks[one_rises], tint_of_trio(teller, one_rises));
}

static void prove_tridagon(Teller *teller, const Impossible *pattern)
{
    const unsigned later = without_lowest(pattern->digits);
    name_digit(teller, "a", lowest_bit(pattern->digits));
    name_digit(teller, "b", lowest_bit(later));
    name_digit(teller, "c", lowest_bit(without_lowest(later)));
    say(teller, _("Twelve cells in {blocks} form a tridagon: they cannot all be {digits}."));
    begin_line(teller, 0);
    say(teller,
        _("If they were, each block's three would run round as {a}→{b}→{c}→{a}, or the other way. "
          "Read downwards, blocks side by side must run the same way, or a row repeats a "
          "digit. Read rightwards, so must blocks one above the other."));
    int reversals = 0;
    for (int i = 0; i < TRIDAGON_BLOCKS; i++) {
        const bool is_rising = rises(teller, pattern, i);
        reversals += is_rising;
        begin_line(teller, 1);
        FOR_EACH_CELL (cell, trio_cells(pattern, i))
            cite_if_open(teller, cell);
        name_cells(teller, "trio", trio_cells(pattern, i), JOIN_AND,
                   tint_of_trio(teller, is_rising));
        const int start = bookmark(teller);
        show_digits(teller, trio_cells(pattern, i), pattern->digits, ROLE_REASON);
        show_legend(teller, ROLE_REASON, _("the reason"));
        withdraw_since(teller, start);
        say(teller, is_rising
                        ? _("{trio} rise, so they run opposite ways downwards and rightwards.")
                        : _("{trio} fall, so they run the same way in both readings."));
    }
    begin_line(teller, 0);
    say(teller,
        reversals == 1
            ? _("Round the four blocks, the way is reversed once, so it ends unlike it began.")
            : _("Round the four blocks, the way is reversed three times, so it ends unlike it "
                "began."));
}

static void show_ring(Teller *teller, const Impossible *pattern)
{
    const int digit = lowest_bit(pattern->digits);
    g_autoptr(GString) path = g_string_new(NULL);
    show_cells(teller, impossible_cells(pattern), pattern_tint(teller), 'R');
    show_legend(teller, pattern_tint(teller), _("odd ring"));
    const int start = bookmark(teller);
    for (int i = 0; i < pattern->length; i++) {
        const int cell = pattern->cells[i];
        g_string_append_printf(path, "%s%s", i ? "–" : "",
                               cell_label(teller->notation, teller->geometry, cell).text);
        show_number(teller, cells_of(cell), digit, i + 1);
        show_link(teller, candidate_of(cell, digit),
                  candidate_of(pattern->cells[(i + 1) % pattern->length], digit), ROLE_WEAK_LINK);
    }
    show_digits(teller, impossible_cells(pattern), pattern->digits, ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
    show_legend(teller, ROLE_WEAK_LINK, _("not both"));
    if (step_is_net(teller->step))
        withdraw_since(teller, start);
    name_text(teller, "ring", path->str, pattern_tint(teller));
    name_count(teller, "count", pattern->length);
}

// A pattern may have more cells than one line can cite, so two lines share them.
static void begin_half(Teller *teller, const Impossible *pattern, int half)
{
    begin_line(teller, 0);
    for (int i = half * pattern->length / 2; i < (half + 1) * pattern->length / 2; i++)
        cite_if_open(teller, pattern->cells[i]);
}

static void prove_oddagon(Teller *teller, const Impossible *pattern)
{
    say(teller, _("The {count} cells {ring} cannot all be {digits}."));
    begin_half(teller, pattern, 0);
    say(teller, _("Each sees the next, and the last sees the first."));
    begin_half(teller, pattern, 1);
    say(teller, _("Two digits would have to alternate, and round an odd ring they cannot."));
}

static void prove_broken_wing(Teller *teller, const Impossible *pattern)
{
    const int digit = lowest_bit(pattern->digits);
    say(teller, _("The {count} cells {ring} form a ring, round which {digits} cannot alternate."));
    for (int i = 0; i < pattern->length; i++) {
        const int house = pattern->houses[i];
        const CellSet homes = position_homes(teller->position, house, digit);
        const CellSet others = cells_minus(homes, impossible_cells(pattern));
        begin_line(teller, 0);
        cite(teller, house_truth(house, digit));
        name_cells(teller, "pair", cells_minus(homes, others), JOIN_OR, ROLE_FIRST);
        name_cells(teller, "others", others, JOIN_OR, ROLE_FIN);
        const int start = bookmark(teller);
        present_house(teller, "house", house, ROLE_SECOND);
        show_cells(teller, impossible_cells(pattern), ROLE_FIRST, 'R');
        withdraw_since(teller, start);
        show_digit(teller, others, digit, ROLE_FIN);
        if (cells_any(others))
            show_legend(teller, ROLE_FIN, _("guardians"));
        say(teller, cells_any(others)
                        ? _("{house} has its {digits} in {pair}, or else in {others}.")
                        : _("{house} has its {digits} in {pair}."));
    }
    begin_line(teller, 0);
    say(teller, _("If each of them had it in the ring, every second cell would be {digits}, which "
                  "an odd ring does not allow."));
}

static void tell_common_rivals(Teller *teller, const Impossible *pattern)
{
    CellSet cells[MAX_SIZE];
    const unsigned digits = guardian_cells(teller->position, pattern, cells);
    name_eliminations(teller, "eliminations");
    if (is_one_bit(digits))
        tell_sight(teller, cells[lowest_bit(digits)], lowest_bit(digits));
    else
        say(teller, _("Whichever it is, remove {eliminations}."));
}

static void conclude_from_guardians(Teller *teller, const Impossible *pattern)
{
    const Step *step = teller->step;
    begin_beat(teller);
    name_guardians(teller, pattern);
    if (step->placement_count) {
        name_candidate(teller, step->placements[0], ROLE_PLACED);
        say(teller, _("The only way out is its guardian, {guardians}."));
        begin_beat(teller);
        say(teller, _("So {cell} is {digit}."));
    } else {
        say(teller, _("So one of its guardians is true: {guardians}."));
        begin_beat(teller);
        tell_common_rivals(teller, pattern);
    }
    show_conclusions(teller);
}

// Proves the pattern impossible, unless an earlier step has.
static void present_pattern(Teller *teller, const Impossible *pattern)
{
    const bool is_tridagon = teller->step->technique == TRIDAGON;
    if (teller->proved_in)
        begin_half(teller, pattern, 0);
    else
        begin_beat(teller);
    (is_tridagon ? show_tridagon : show_ring)(teller, pattern);
    if (teller->proved_in) {
        name_number(teller, "step", teller->proved_in);
        name_cells(teller, "cells", impossible_cells(pattern), JOIN_AND, pattern_tint(teller));
        say(teller, is_tridagon ? _("Take the tridagon of step {step} again.")
                                : _("Take the odd ring of step {step} again."));
        begin_half(teller, pattern, 1);
        say(teller, _("{cells} cannot all be {digits}."));
    } else if (is_tridagon) {
        prove_tridagon(teller, pattern);
    } else {
        (is_broken_wing(pattern) ? prove_broken_wing : prove_oddagon)(teller, pattern);
    }
}

static void tell_guardian_chain(Teller *teller, const Impossible *pattern)
{
    const bool is_tridagon = teller->step->technique == TRIDAGON;
    retitle(teller, is_tridagon ? _("Tridagon: a chain from its guardians")
                                : _("Bivalue Oddagon: a chain from its guardians"));
    begin_line(teller, 0);
    name_guardians(teller, pattern);
    say(teller, _("So one of its guardians is true: {guardians}."));
    const ExtraWords words = {
        .forced = _("The last guardian is true: {cell} is {digit}."),
        .confined = _("The guardians left are {options}, so {victims} cannot be {digit}."),
        .exhausted = _("Now no guardian is left."),
        .goal = is_tridagon ? _("If {cell} is {digit}, the tridagon has no guardian left.")
                            : _("If {cell} is {digit}, the odd ring has no guardian left."),
    };
    tell_net_with(teller, &words);
}

void tell_impossible(Teller *teller)
{
    const Impossible *pattern = &teller->step->pattern.impossible;
    name_digits(teller, "digits", pattern->digits, JOIN_OR);
    present_pattern(teller, pattern);
    if (step_is_net(teller->step)) {
        tell_guardian_chain(teller, pattern);
    } else {
        note_guardians(teller, pattern);
        conclude_from_guardians(teller, pattern);
    }
}
