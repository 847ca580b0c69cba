#include "tutor/lesson/quiz.h"

#include "tutor/lesson/flaws.h"

enum {
    MOST_QUESTIONS = 5,
    MOST_CELLS_NAMED = 6,
    // What a reader is not given: the verdict, and the marks that would point at a flaw.
    KEPT_BACK = 1 << ROLE_ELIMINATED | 1 << ROLE_PLACED | 1 << ROLE_BLOCKED | 1 << ROLE_REASON |
                1 << ROLE_FIN
};

typedef struct {
    Example *example;
    Diagram *diagram;
    NearMiss miss;
} QuizItem;

static void show_truths(Teller *teller, const Step *claim)
{
    HouseSet houses = step_houses(claim, NO_DIGIT);
    FOR_EACH_HOUSE (house, houses)
        show_house(teller, house, ROLE_FIRST);
    if (houses) {
        name_house_set(teller, "houses", houses, ROLE_FIRST);
        show_legend(teller, ROLE_FIRST, "{houses}");
    }
    if (cells_any(step_own_cells(claim))) {
        show_cells(teller, step_own_cells(claim), ROLE_SECOND, '>');
        show_legend(teller, ROLE_SECOND, _("the pattern"));
    }
}

static void show_pattern(Teller *teller, const QuizItem *item)
{
    const Step *claim = &item->miss.claim;
    if (!is_drawn_from_truths(claim))
        redraw(teller, item->diagram->told, ALL_ROLES & ~(unsigned)KEPT_BACK);
    else if (!diagram_is_whole_grid(item->diagram))
        show_truths(teller, claim);
    show_no_places(teller, claim);
}

static void tell_counted_houses(Teller *teller, const Step *claim)
{
    for (int digit = 0; digit < teller->geometry->size; digit++) {
        HouseSet houses = step_houses(claim, digit);
        unsigned alike = 0;
        for (int other = 0; other < teller->geometry->size; other++)
            alike |= step_houses(claim, other) == houses ? bit(other) : 0;
        if (!houses || lowest_bit(alike) != digit)
            continue;
        name_digits(teller, "digits", alike, JOIN_AND);
        name_house_set(teller, "houses", houses, ROLE_PLAIN);
        say(teller, _("Every place for {digits} in {houses} is drawn."));
    }
}

static void ask(Teller *teller, const QuizItem *item)
{
    const Step *claim = &item->miss.claim;
    Role role = claim->placement_count ? ROLE_PLACED : ROLE_ELIMINATED;
    begin_beat(teller);
    show_pattern(teller, item);
    show_candidate(teller, step_first_conclusion(claim), role);
    show_legend(teller, role, _("in question"));
    name_candidate(teller, step_first_conclusion(claim), role);
    name_text(teller, "technique", _(techniques[claim->technique]->name.title), ROLE_PLAIN);
    say(teller, claim->placement_count
                    ? _("Someone uses {technique} here, and writes {digit} in {cell}.")
                    : _("Someone uses {technique} here, and removes {digit} from {cell}."));
    if (!is_single(claim->technique))
        tell_counted_houses(teller, claim);
    say(teller, _("Does that follow from what is drawn?"));
}

// The cells of the argument, as the counterexample fills them.
static void tell_counterexample(Teller *teller, const NearMiss *miss)
{
    const Position known = near_miss_knowledge(miss);
    Ways argued = {0};
    ways_add_pattern(&argued, &known, &miss->claim);
    Candidate claimed = step_first_conclusion(&miss->claim);
    CellSet whole = step_own_cells(&miss->claim);
    if (!miss->claim.placement_count)
        cells_add(&whole, candidate_cell(claimed));
    g_autoptr(GPtrArray) clauses = g_ptr_array_new_with_free_func(g_free);
    FOR_EACH_CELL (cell, teller->geometry->all_cells) {
        Candidate filled = candidate_of(cell, miss->counterexample.values[cell]);
        if (known.values[cell] != NO_DIGIT ||
            !(cells_has(whole, cell) || ways_have(&argued, filled)))
            continue;
        show_candidate(teller, filled, ROLE_TRUE);
        name_candidate(teller, filled, ROLE_PLAIN);
        g_ptr_array_add(clauses, phrase(teller, _("{cell} is {digit}")));
    }
    show_legend(teller, ROLE_TRUE, _("true in this case"));
    name_list(teller, "claims", clauses, JOIN_AND, ROLE_TRUE);
    name_candidate(teller, step_first_conclusion(&miss->claim), ROLE_PLAIN);
    if (clauses->len <= MOST_CELLS_NAMED)
        say(teller, _("Nothing is wrong with a grid where {claims}."));
    else if (miss->claim.placement_count)
        say(teller, _("The marked digits break no rule, and with them {cell} is not {digit}."));
    else
        say(teller, _("The marked digits break no rule, and with them {cell} is {digit}."));
}

static void tell_moved_line(Teller *teller, const NearMiss *miss)
{
    name_cell(teller, "one", miss->one, ROLE_PLAIN);
    if (miss->other == NO_CELL) {
        name_house(teller, "house", miss->house, ROLE_PLAIN);
        say(teller, _("No. Count the blocks: {one} is the pattern's only cell in {house}. Swapping "
                      "the two digits would break that block, so the pattern is not deadly."));
        return;
    }
    name_cell(teller, "other", miss->other, ROLE_PLAIN);
    name_digit(teller, "digit", miss->counterexample.values[miss->one]);
    say(teller, _("No. {one} and {other} do not see each other, so both can be {digit}."));
}

static void tell_spoiler(Teller *teller, const NearMiss *miss)
{
    name_candidate(teller, miss->spoiler, ROLE_TRUE);
    if (miss->flaw == FLAW_GIVEN) {
        say(teller, _("No. The {digit} in {cell} is a given. It cannot be swapped, so there would "
                      "be no second solution."));
    } else if (miss->house == NO_HOUSE) {
        say(teller, _("No. It overlooks that {cell} can also be {digit}."));
    } else {
        name_house(teller, "house", miss->house, ROLE_PLAIN);
        say(teller, _("No. It overlooks that {house} can also have its {digit} in {cell}."));
    }
}

// The cells of the pattern that have the digit in the counterexample, out of the claim's sight.
static void tell_unseen(Teller *teller, const NearMiss *miss)
{
    Candidate claimed = step_first_conclusion(&miss->claim);
    Ways pattern = {0};
    ways_add_pattern(&pattern, &miss->position, &miss->claim);
    CellSet unseen = {0};
    FOR_EACH_CELL (cell, ways_cells(&pattern)) {
        if (miss->counterexample.values[cell] == candidate_digit(claimed) &&
            ways_have(&pattern, candidate_of(cell, candidate_digit(claimed))))
            cells_add(&unseen, cell);
    }
    name_candidate(teller, step_first_conclusion(&miss->claim), ROLE_PLAIN);
    name_cells(teller, "unseen", unseen, JOIN_NOR, ROLE_PLAIN);
    if (ways_have(&pattern, claimed))
        say(teller, _("The {digit} in {cell} is part of the pattern itself."));
    else if (cells_any(unseen))
        say(teller, _("{cell} does not see {unseen}."));
}

static void tell_wrong_conclusion(Teller *teller, const QuizItem *item)
{
    teller->step = item->example->step;
    if (teller->step->elimination_count) {
        name_eliminations(teller, "eliminations");
        say(teller, _("No. The pattern is there, but what it removes is {eliminations}."));
    } else {
        name_candidate(teller, step_first_conclusion(teller->step), ROLE_PLACED);
        say(teller, _("No. The pattern is there, but it makes {cell} a {digit}."));
    }
    if (item->miss.flaw == FLAW_GUESS)
        say(teller, _("It does not tell which of its cases is the true one."));
    else if (item->miss.claim.elimination_count)
        tell_unseen(teller, &item->miss);
}

static void answer(Teller *teller, const QuizItem *item)
{
    Flaw flaw = item->miss.flaw;
    begin_beat(teller);
    if (flaw == FLAW_NONE) {
        int start = bookmark(teller);
        say(teller, _("Yes, that is sound."));
        redraw(teller, item->diagram->told, ALL_ROLES);
        withdraw_since(teller, start);
        show_no_places(teller, &item->miss.claim);
        retell(teller, item->diagram->told, false);
        return;
    }
    show_pattern(teller, item);
    if (flaw == FLAW_MOVED_LINE)
        tell_moved_line(teller, &item->miss);
    else if (flaw == FLAW_WRONG_AIM || flaw == FLAW_GUESS)
        tell_wrong_conclusion(teller, item);
    else
        tell_spoiler(teller, &item->miss);
    if (flaw == FLAW_NO_BLOCKER) {
        show_candidate(teller, item->miss.spoiler, ROLE_TRUE);
        show_legend(teller, ROLE_TRUE, _("overlooked"));
    } else {
        tell_counterexample(teller, &item->miss);
    }
}

static void add_question(const Author *author, const QuizItem *item)
{
    Teller teller = begin_quiz_page(author, &item->miss.position);
    ask(&teller, item);
    teller = begin_verdict(author, item->miss.flaw == FLAW_NONE, &item->miss.position);
    answer(&teller, item);
}

// Gives the item the first flaw that it can have, of those that have been used least.
static bool spoil(QuizItem *item, int times_used[FLAW_COUNT], Random *random)
{
    for (int times = 0; times < MOST_QUESTIONS; times++) {
        for (Flaw flaw = FLAW_NONE + 1; flaw < FLAW_COUNT; flaw++) {
            if (times_used[flaw] == times &&
                near_miss_make(item->diagram, flaw, random, &item->miss)) {
                times_used[flaw]++;
                return true;
            }
        }
    }
    return false;
}

void add_quiz(const Author *author, Deck *deck, int count)
{
    g_assert(count <= MOST_QUESTIONS);
    Random random = {g_str_hash(techniques[deck->technique]->name.id) + deck->disguise};
    int order[MOST_QUESTIONS];
    random_order(&random, order, count);
    int sound_count = 1 + (count > 3 && random_below(&random, 2));
    int times_used[FLAW_COUNT] = {0};
    g_autofree QuizItem *item = g_new(QuizItem, 1);
    for (int i = 0; i < count; i++) {
        g_autoptr(Example) example = deck_deal(deck, ANY_FORM, NULL);
        if (!example)
            return;
        g_autoptr(Diagram) diagram = diagram_new(example, author->notation);
        diagram_add_bystanders(diagram);
        item->example = example;
        item->diagram = diagram;
        if ((order[i] >= sound_count && spoil(item, times_used, &random)) ||
            near_miss_make(diagram, FLAW_NONE, &random, &item->miss))
            add_question(author, item);
    }
}
