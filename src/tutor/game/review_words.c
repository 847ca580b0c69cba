// What a review says.
#include "technique/explain_step.h"
#include "technique/names.h"
#include "tutor/game/review.h"

Label time_label(int seconds)
{
    return seconds < 3600
               ? label_printf("%d:%02d", seconds / 60, seconds % 60)
               : label_printf("%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

static bool is_move(const Moment *moment)
{
    return moment->claim_count > 0;
}

static Role role_of_claim(const Moment *moment)
{
    if (moment->kind == MOMENT_MISTAKE)
        return ROLE_MISTAKE;
    return moment->claim.is_placement ? ROLE_PLACED : ROLE_ELIMINATED;
}

static const char *verdict_of(const Moment *moment)
{
    static const char *const verdicts[MOMENT_KINDS] = {
        [MOMENT_FOUND] = "{technique}",
        [MOMENT_PROVED] = N_("Your own proof"),
        [MOMENT_HELPED] = N_("Hint: {technique}"),
        [MOMENT_GUESS] = N_("A guess"),
        [MOMENT_MISTAKE] = N_("A mistake"),
        [MOMENT_HINT] = N_("At your hint: {technique}"),
        [MOMENT_PAUSE] = N_("In a pause of {pause}: {technique}"),
        [MOMENT_INSTEAD] = N_("Instead: {technique}"),
    };
    MomentKind kind = moment->kind == MOMENT_HINT && is_move(moment) ? MOMENT_HELPED : moment->kind;
    return kind == MOMENT_HELPED && moment->technique == NO_TECHNIQUE ? _("With a hint")
                                                                      : _(verdicts[kind]);
}

static Teller begin_telling(const Moment *moment, const Notation *notation)
{
    Teller teller = teller_begin("", &moment->position, notation);
    begin_beat(&teller);
    name_number(&teller, "move", moment->move);
    name_number(&teller, "more", moment->claim_count - 1);
    name_text(&teller, "pause", time_label(moment->pause).text, ROLE_PLAIN);
    name_candidate(&teller, moment->claim.candidate, ROLE_PLAIN);
    name_text(&teller, "technique",
              moment->technique == NO_TECHNIQUE ? "" : _(techniques[moment->technique]->name.title),
              ROLE_PLAIN);
    retitle(&teller, verdict_of(moment));
    return teller;
}

char *moment_label(const Moment *moment, const Notation *notation)
{
    Teller teller = begin_telling(moment, notation);
    g_autoptr(Explanation) told = teller.explanation;
    if (!is_move(moment))
        return g_strdup_printf("    %s", told->title);
    Candidate candidate = moment->claim.candidate;
    Label more = {""};
    if (moment->claim_count > 1)
        g_snprintf(more.text, sizeof more.text, " +%d", moment->claim_count - 1);
    return g_strdup_printf(
        "%3d %s%c%s%s  %s", moment->move,
        cell_label(notation, moment->position.geometry, candidate_cell(candidate)).text,
        moment->claim.is_placement ? '=' : '-', notation->symbols.text[candidate_digit(candidate)],
        more.text, told->title);
}

const char *moment_label_key(void)
{
    return _("After a cell, =5 enters a 5 and -5 removes that candidate. +2 means that the move "
             "removed two more.");
}

static const char *claim_sentence(const Moment *moment)
{
    if (moment->claim.is_placement)
        return _("You entered {digit} in {cell}.");
    return moment->claim_count == 1
               ? _("You removed {digit} from {cell}.")
               : PLURAL("You removed {digit} from {cell}, and {more} more candidate.",
                        "You removed {digit} from {cell}, and {more} more candidates.",
                        moment->claim_count - 1);
}

static const char *comment_on(const Moment *moment)
{
    switch (moment->kind) {
    case MOMENT_FOUND:
        return _("This is the easiest reason for it.");
    case MOMENT_PROVED:
        return moment->step ? _("You proved that yourself. This is the easiest reason for it.")
                            : _("You proved that yourself.");
    case MOMENT_HELPED:
        return _("A hint had shown the way.");
    case MOMENT_GUESS:
        return _("That is right, but no one step showed it yet. It was a guess, or a longer "
                 "argument of your own.");
    case MOMENT_MISTAKE:
        return moment->claim.is_placement ? _("That is wrong.")
                                          : _("That is wrong: it is the cell's true digit.");
    case MOMENT_HINT:
        return is_move(moment) ? _("You asked for help here.")
                               : _("You asked for help here. This was the easiest step.");
    case MOMENT_PAUSE:
        return _("You paused here for {pause}. This was the easiest step.");
    default:
        return _("This step was there to be found instead.");
    }
}

Explanation *explain_moment(const Moment *moment, const Notation *notation)
{
    Teller teller = begin_telling(moment, notation);
    teller.explanation->drawn_candidates =
        candidates_to_draw(notation, !moment->claim.is_placement);
    if (is_move(moment)) {
        say(&teller, claim_sentence(moment));
        show_candidate(&teller, moment->claim.candidate, role_of_claim(moment));
        show_legend(&teller, role_of_claim(moment), _("your move"));
    }
    say(&teller, comment_on(moment));
    if (moment->skips_steps)
        say(&teller, _("It comes after other removals, which you did not write down."));
    g_autoptr(Explanation) own = teller.explanation;
    if (!moment->step)
        return g_steal_pointer(&own);
    Explanation *explanation = explain_step(moment->step, &moment->position, notation);
    prose_append(explanation->note, beat_at(own, 0)->words);
    g_free(explanation->title);
    explanation->title = g_strdup(own->title);
    return explanation;
}

// "Hidden Single (31) and Pointing (2)". False if there are none.
static bool name_tally(Teller *teller, const int counts[TECHNIQUE_COUNT])
{
    g_autoptr(GPtrArray) parts = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_IN_ORDER (technique, all_techniques(), BY_EASE) {
        if (counts[technique])
            g_ptr_array_add(parts, g_strdup_printf("%s (%d)", _(techniques[technique]->name.title),
                                                   counts[technique]));
    }
    name_list(teller, "list", parts, JOIN_AND, ROLE_PLAIN);
    return parts->len > 0;
}

static void tell_counts(Teller *teller, const Review *review)
{
    name_text(teller, "time", time_label(review->game->seconds).text, ROLE_PLAIN);
    name_number(teller, "hints", review->game->hints_taken);
    name_number(teller, "guesses", review->counts[MOMENT_GUESS]);
    name_number(teller, "mistakes", review->counts[MOMENT_MISTAKE]);
    name_number(teller, "proofs", review->counts[MOMENT_PROVED]);
    if (review->game->seconds)
        say(teller, _("Time: {time}."));
    say(teller, _("Hints: {hints}. Guesses: {guesses}. Mistakes: {mistakes}."));
    if (review->counts[MOMENT_PROVED]) {
        begin_beat(teller);
        say(teller, _("Proofs of your own: {proofs}."));
    }
}

Explanation *explain_review(const Review *review, const Notation *notation)
{
    Position end;
    game_position(review->game, &end);
    Teller teller = teller_begin(_("Review"), &end, notation);
    begin_beat(&teller);
    tell_counts(&teller, review);
    TechniqueId next = review->to_practice;
    begin_beat(&teller);
    name_techniques(&teller, "technique", techniques_of(next), JOIN_AND);
    say(&teller, review->missed[next] || review->slow[next]
                     ? _("Practise {technique} next: it held you up most.")
                     : _("Nothing held you up. A good next technique is {technique}."));
    if (name_tally(&teller, review->found)) {
        begin_beat(&teller);
        say(&teller, _("You found {list}."));
    }
    if (name_tally(&teller, review->missed)) {
        begin_beat(&teller);
        say(&teller, _("You missed {list}."));
    }
    return teller.explanation;
}
