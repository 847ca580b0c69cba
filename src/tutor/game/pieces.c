// A step's pattern, a truth at a time, in the order in which a person would come upon them.
#include "technique/names.h"
#include "tutor/game/clues.h"
#include "words/extra_houses.h"

enum {
    DEADLY_CELLS = TRUTH_LIMIT // stands where a Truth does
};

typedef struct {
    int count;
    Truth truths[MAX_TRUTHS + 2];
} Pieces;

// The pairs of candidates, one of each truth, that cannot both be true.
typedef struct {
    int count;
    Candidate from, to; // the last of them
} Rivalry;

static Rivalry rivalry_of(const Position *position, Truth a, Truth b)
{
    Rivalry rivalry = {0};
    if (a == DEADLY_CELLS || b == DEADLY_CELLS)
        return rivalry;
    FOR_EACH_BIT (first, truth_options(position, a)) {
        FOR_EACH_BIT (second, truth_options(position, b)) {
            Candidate from = truth_candidate(position->geometry, a, first);
            Candidate to = truth_candidate(position->geometry, b, second);
            if (are_rivals(position->geometry, from, to))
                rivalry = (Rivalry){rivalry.count + 1, from, to};
        }
    }
    return rivalry;
}

static int count_touching(const Position *position, Truth truth, const Truth *others, int count)
{
    int touching = 0;
    for (int i = 0; i < count; i++)
        touching += others[i] != truth && rivalry_of(position, truth, others[i]).count;
    return touching;
}

// From the hub outwards: each piece is the one that touches most of those before it.
static void order_outwards(const Position *position, Truth *truths, int count)
{
    for (int placed = 0; placed < count; placed++) {
        int best = placed;
        int best_score = G_MININT;
        for (int i = placed; i < count; i++) {
            int score =
                count_touching(position, truths[i], truths, placed ? placed : count) * MAX_SIZE -
                count_bits(truth_options(position, truths[i]));
            best = score > best_score ? i : best;
            best_score = MAX(score, best_score);
        }
        Truth chosen = truths[best];
        truths[best] = truths[placed];
        truths[placed] = chosen;
    }
}

// A small pattern is noticed by its barest cell, and one that fills the grid by its fullest.
static int deadly_cell_to_start_from(const Step *step, const Position *position)
{
    int sign = step->deadly_count == position->open_count ? -1 : 1;
    int best = NO_CELL;
    for (int i = 0; i < step->deadly_count; i++) {
        int cell = step->deadly[i].cell;
        if (position->candidates[cell] &&
            (best == NO_CELL || sign * count_bits(position->candidates[cell]) <
                                    sign * count_bits(position->candidates[best])))
            best = cell;
    }
    return best;
}

static Pieces pieces_of(const Step *step, const Position *position)
{
    Pieces pieces = {0};
    if (step_is_net(step))
        pieces.truths[pieces.count++] =
            cell_truth(candidate_cell(step->pattern.net.lines[0].candidate));
    if (step->deadly_count) {
        pieces.truths[pieces.count++] = cell_truth(deadly_cell_to_start_from(step, position));
        pieces.truths[pieces.count++] = DEADLY_CELLS;
    }
    Truth *truths = pieces.truths + pieces.count;
    memcpy(truths, step->truths, sizeof *truths * (size_t)step->truth_count);
    pieces.count += step->truth_count;
    // These two cite their truths in the order of their argument.
    if (step->pattern.kind != PATTERN_CHAIN && !step_is_net(step))
        order_outwards(position, truths, step->truth_count);
    return pieces;
}

int step_piece_count(const Step *step, const Position *position)
{
    return pieces_of(step, position).count;
}

// As {cell} and {digits}, or {house}, {digit} and {cells}.
static void show_piece(Teller *teller, const Step *step, Truth piece, Role mark)
{
    const Position *position = teller->position;
    if (piece == DEADLY_CELLS) {
        for (int i = 0; i < step->deadly_count; i++)
            show_digits(teller, cells_of(step->deadly[i].cell), step->deadly[i].digits, mark);
    } else if (is_cell_truth(piece)) {
        name_cell(teller, "cell", truth_cell(piece), mark);
        name_digits(teller, "digits", truth_options(position, piece), JOIN_OR);
        show_digits(teller, cells_of(truth_cell(piece)), truth_options(position, piece), mark);
    } else {
        CellSet homes = position_homes(position, truth_house(piece), truth_digit(piece));
        name_truth(teller, piece, ROLE_PLAIN);
        name_cells(teller, "cells", homes, JOIN_OR, mark);
        show_digit(teller, homes, truth_digit(piece), mark);
    }
}

static void tell_start(Teller *teller, const Step *step)
{
    Truth piece = pieces_of(step, teller->position).truths[0];
    if (step_is_net(step)) {
        Candidate supposed = step->pattern.net.lines[0].candidate;
        name_candidate(teller, supposed, ROLE_FIN);
        show_candidate(teller, supposed, ROLE_FIN);
        say(teller, _("Suppose {cell} is {digit}."));
    } else {
        show_piece(teller, step, piece, ROLE_FIN);
        say(teller, is_cell_truth(piece) ? _("Start from {cell}.")
                                         : _("Start from the places for {digit} in {house}."));
    }
    show_legend(teller, ROLE_FIN, _("start here"));
}

void tell_technique(Teller *teller, const Step *step)
{
    name_techniques(teller, "technique", techniques_of(step->technique), JOIN_AND);
    say(teller, _("The technique to use is {technique}."));
    name_text(teller, "rule", _(techniques[step->technique]->rule), ROLE_PLAIN);
    say(teller, "{rule}");
    tell_variant_houses(teller);
    // A single's one piece is the answer.
    if (!is_single(step->technique)) {
        tell_start(teller, step);
    } else if (step->technique == HIDDEN_SINGLE) {
        name_digit(teller, "digits", truth_digit(step->truths[0]));
        say(teller, _("Try it with {digits}."));
    }
}

// Only where there is no doubt which link the argument uses.
static void tell_link(Teller *teller, const Pieces *pieces, int index)
{
    Rivalry rivalry = {0};
    for (int i = index - 1; i >= 0 && !rivalry.count; i--)
        rivalry = rivalry_of(teller->position, pieces->truths[i], pieces->truths[index]);
    if (rivalry.count != 1)
        return;
    name_cell(teller, "from", candidate_cell(rivalry.from), ROLE_PLAIN);
    name_digit(teller, "a", candidate_digit(rivalry.from));
    name_cell(teller, "to", candidate_cell(rivalry.to), ROLE_PLAIN);
    name_digit(teller, "b", candidate_digit(rivalry.to));
    show_link(teller, rivalry.from, rivalry.to, ROLE_WEAK_LINK);
    show_legend(teller, ROLE_WEAK_LINK, _("weak link"));
    say(teller, _("The {a} in {from} and the {b} in {to} cannot both be true."));
}

void tell_pieces(Teller *teller, const Step *step, int count)
{
    Pieces pieces = pieces_of(step, teller->position);
    Truth newest = pieces.truths[count - 1];
    for (int i = 0; i < count; i++)
        show_piece(teller, step, pieces.truths[i], i == count - 1 ? ROLE_FIN : ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the pattern so far"));
    show_legend(teller, ROLE_FIN, _("its next piece"));
    if (newest == DEADLY_CELLS)
        say(teller, _("If the marked digits filled these cells, they could change places, and the "
                      "puzzle would have two solutions."));
    else
        say(teller, is_cell_truth(newest) ? _("Next, {cell} must be {digits}.")
                                          : _("Next, {house} must have its {digit} in {cells}."));
    PatternKind kind = step->pattern.kind;
    if (kind == PATTERN_CHAIN || kind == PATTERN_WING || kind == PATTERN_W_WING ||
        kind == PATTERN_NET)
        tell_link(teller, &pieces, count - 1);
    say(teller, count == pieces.count ? _("That is the whole pattern. What follows from it?")
                                      : _("Can you find the next piece?"));
}
