#include "tutor/lesson/locked.h"

#include "solve/explain.h"
#include "step/opening.h"
#include "technique/singles/blockers.h"
#include "tutor/lesson/quiz.h"
#include "tutor/lesson/whole_puzzle.h"

enum {
    QUESTIONS_EACH_WAY = 2
};

static void add_idea_page(const Author *author)
{
    Teller teller = begin_page(author, PAGE_WORDS, _("The idea"), NULL);
    say_paragraphs(&teller, families[FAMILY_LOCKED]->idea);
    begin_beat(&teller);
    say(&teller, _(families[FAMILY_LOCKED]->rule));
    say(&teller,
        _("It works in two directions, called pointing and claiming. We take them in turn."));
    begin_beat(&teller);
    name_cell(&teller, "cell", cell_id(teller.geometry, 3, 4), ROLE_PLAIN);
    say(&teller,
        _("If you are new here: a candidate is a digit that a cell could still take, and a single "
          "is one that you can write in at once. A line is a row or a column; a house is a line or "
          "a block. {cell} is the cell in the fourth row and the fifth column."));
}

// The hidden single that the step leaves for its own digit, if any.
static bool find_payoff(const Example *example, Opening *payoff)
{
    const Position *before = &example->exercise.position;
    Position after = *before;
    step_apply(example->step, &after);
    int digit = example->step->pattern.intersection.digit;
    // Blocks come last, and are the easiest to cross-hatch.
    for (int house = after.geometry->house_count - 1; house >= 0; house--) {
        CellSet homes = position_homes(&after, house, digit);
        *payoff = (Opening){house_truth(house, digit), candidate_of(cells_first(homes), digit)};
        if (cells_count(homes) == 1 && !is_one_bit(before->places[house][digit]))
            return true;
    }
    return false;
}

// Whether the digits on the grid are enough to see the lock, and it leaves a digit one place in
// a house: the kind that a solver without pencil marks can find and profit by.
static int suits_paper(const Example *example)
{
    Puzzle unmarked = example->exercise.puzzle;
    for (int cell = 0; cell < MAX_CELLS; cell++)
        unmarked.erased[cell] = 0;
    Position plain;
    position_start(&plain, &unmarked);
    const Step *step = example->step;
    int digit = step->pattern.intersection.digit;
    if (!cells_equal(plain.holders[digit], example->exercise.position.holders[digit]))
        return UNSUITED;
    Truth truth = step->truths[0];
    int blocked = count_bits(plain.vacant[truth_house(truth)] & ~truth_options(&plain, truth));
    Opening payoff;
    return blocked ? (blocked < 2) + 2 * !find_payoff(example, &payoff) : UNSUITED;
}

static Role tint_of(const Teller *teller, int house)
{
    return house_kind(teller->geometry, house) == BLOCK ? ROLE_SECOND : ROLE_FIRST;
}

// tell_blockers() has the tints of a hidden single. In a lock, those stand for line and block.
static void tell_lock_blockers(Teller *teller, int confining, CellSet cells, int digit)
{
    Explanation *explanation = teller->explanation;
    int start = bookmark(teller);
    tell_blockers(teller, confining, cells, digit);
    for (int i = start; i < bookmark(teller); i++) {
        Stroke *stroke = stroke_at(explanation, i);
        if (stroke->kind == STROKE_HOUSE)
            stroke->role = stroke->house == confining ? tint_of(teller, confining) : ROLE_THIRD;
    }
    GByteArray *roles = beat_at(explanation, beat_count(explanation) - 1)->words->roles;
    for (guint i = 0; i < roles->len; i++)
        roles->data[i] = roles->data[i] == ROLE_SECOND ? ROLE_THIRD : roles->data[i];
    show_legend(teller, ROLE_THIRD, _("already has a {digit}"));
    show_legend(teller, ROLE_REASON, _("the reason"));
}

static void show_crossed_off(Teller *teller, CellSet cells, int digit)
{
    FOR_EACH_CELL (cell, cells)
        show_candidate(teller, candidate_of(cell, digit), ROLE_BLOCKED);
}

// The open cells of a house that the digits on the grid keep this one out of.
static CellSet blocked_cells(const Position *real, int house, int digit)
{
    return cells_minus(cells_at(real->geometry, house, real->vacant[house]), real->holders[digit]);
}

static void tell_payoff(Teller *teller, const Example *example)
{
    Opening payoff;
    if (!find_payoff(example, &payoff))
        return;
    int house = truth_house(payoff.truth);
    int digit = candidate_digit(payoff.candidate);
    CellSet blocked = blocked_cells(&example->exercise.position, house, digit);
    begin_beat(teller);
    name_house(teller, "house", house, ROLE_PLAIN);
    name_cell(teller, "cell", candidate_cell(payoff.candidate), ROLE_PLACED);
    name_cells(teller, "blocked", blocked, JOIN_AND, ROLE_PLAIN);
    show_crossed_off(teller, blocked, digit);
    show_candidate(teller, payoff.candidate, ROLE_PLACED);
    show_legend(teller, ROLE_PLACED, _("placed"));
    say(teller, _("Now ask where {digit} can go in {house}."));
    if (cells_any(blocked))
        say(teller, PLURAL("{blocked} sees a {digit} already.",
                           "{blocked} each see a {digit} already.", cells_count(blocked)));
    say(teller, _("With what you have just crossed off, only {cell} is left. You have a new digit, "
                  "without ever deciding between {homes}."));
}

static void tell_search(Teller *teller, const Position *real, const char *opening)
{
    int confining = truth_house(teller->step->truths[0]);
    int digit = teller->step->pattern.intersection.digit;
    CellSet others = blocked_cells(real, confining, digit);
    begin_beat(teller);
    int start = bookmark(teller);
    present_house(teller, "confining", confining, tint_of(teller, confining));
    say(teller, opening);
    begin_beat(teller);
    tell_lock_blockers(teller, confining, others, digit);
    withdraw_since(teller, start);
    show_crossed_off(teller, others, digit);
    show_legend(teller, ROLE_BLOCKED, _("no {digit} here"));
}

static void tell_lock(Teller *teller, const Example *example)
{
    const Position *real = &example->exercise.position;
    const Step *step = example->step;
    Intersection lock = step->pattern.intersection;
    CellSet homes = position_homes(real, truth_house(step->truths[0]), lock.digit);
    int cleared = step->technique == POINTING ? lock.first : lock.second;
    name_cells(teller, "homes", homes, JOIN_AND, ROLE_REASON);
    name_cells(teller, "victims", step_victims(step, lock.digit), JOIN_AND, ROLE_ELIMINATED);
    name_house(teller, "cleared", cleared, tint_of(teller, cleared));

    begin_beat(teller);
    g_autoptr(Explanation) told = explain_step(step, real, teller->notation);
    redraw(teller, told, TINT_ROLES);
    FOR_EACH_CELL (cell, homes)
        show_candidate(teller, candidate_of(cell, lock.digit), ROLE_REASON);
    show_legend(teller, ROLE_REASON, _("the reason"));
    say(teller, _("That leaves {homes}: no single. But do not move on yet! These cells all lie in "
                  "{cleared} as well. Pencil a small {digit} into each."));
    begin_beat(teller);
    show_conclusions(teller);
    say(teller, _("One of them will be the {digit} of {cleared}. So act as if it were written in, "
                  "and cross {digit} off everywhere else in {cleared}: {victims}."));
    tell_payoff(teller, example);
}

// With a `challenge`, the page only asks, and the search is its answer.
static void add_paper_page(const Author *author, const char *heading, const char *challenge,
                           const char *opening, const Example *example)
{
    if (!example)
        return;
    const Position printed = position_without_marks(&example->exercise.position);
    Teller teller = begin_page(author, PAGE_DIAGRAM, heading, &printed);
    teller.step = example->step;
    name_digit(&teller, "digit", example->step->pattern.intersection.digit);
    if (challenge) {
        begin_beat(&teller);
        say(&teller, challenge);
        set_exercise(author, &example->exercise, techniques_of(example->step->technique));
        teller = begin_answer(author, ASKS_FOR_STEP, &printed);
        teller.step = example->step;
        name_digit(&teller, "digit", example->step->pattern.intersection.digit);
    }
    tell_search(&teller, &example->exercise.position, opening);
    tell_lock(&teller, example);
}

static void add_routine_page(const Author *author)
{
    add_words_page(
        author, _("How to look for it"),
        (Paragraphs){
            N_("When the singles run out, take one digit at a time."),
            N_("In each block that lacks it, find its places. Are they all in one row, or all in "
               "one column? Then they point: remove the digit from that line, outside the block."),
            N_("In each row and column that lacks it, find its places. Are they all in one block? "
               "Then the line claims it: remove the digit from that block, outside the line."),
            N_("Either way, the house that you searched keeps its candidates, and the other house "
               "loses them. Often there is nothing to remove: just go on. After a removal, look "
               "for singles again.")});
}

static void add_direction(const Author *author, Deck *deck, const char *const headings[3],
                          const char *opening)
{
    g_autoptr(Example) on_paper = deck_deal(deck, ANY_FORM, suits_paper);
    g_autoptr(Example) drawn = deck_deal(deck, bit(ROW), is_plain);
    add_pattern_page(author, headings[0], drawn);
    add_why_page(author, headings[1], drawn);
    add_paper_page(author, headings[2], NULL, opening, on_paper);
}

static void add_example(const Author *author, Deck *deck, unsigned forms, const char *heading,
                        const char *opening)
{
    g_autoptr(Example) example = deck_deal(deck, forms, is_rewarding);
    add_worked_page(author, heading, opening, example);
}

void add_locked_lesson(const Author *author)
{
    const TechniqueSet both = techniques_of(POINTING, CLAIMING);
    Deck pointing = {POINTING, author->kind, 0, 0};
    Deck claiming = {CLAIMING, author->kind, 0, 0};
    add_idea_page(author);
    add_direction(author, &pointing,
                  (const char *[]){_("Pointing: from a block to a line"),
                                   _("Why pointing must be true"), _("Pointing on paper")},
                  _("Here is a real puzzle. You need no pencil marks: take one digit and one "
                    "block, and ask where it can go. Try {digit} in {confining}."));
    add_direction(author, &claiming,
                  (const char *[]){_("Claiming: from a line to a block"),
                                   _("Why claiming must be true"), _("Claiming on paper")},
                  _("This time take one digit and one line, and ask where it can go. Try {digit} "
                    "in {confining}."));
    g_autoptr(Example) unaided = deck_deal(&pointing, ANY_FORM, suits_paper);
    add_routine_page(author);
    add_example(author, &pointing, bit(COLUMN), _("Pointing along a column"),
                _("Columns work just as rows do. Here is a real puzzle, with all its candidates."));
    add_example(author, &claiming, bit(COLUMN), _("A column that claims"), NULL);
    if (author->kind == BANK_9X9)
        add_example(author, &(Deck){POINTING, BANK_6X6, 0, 0}, ANY_FORM,
                    _("The same rule on a 6x6"),
                    _("The size of the grid makes no difference. Here a block shares three cells "
                      "with a row, but only two with a column."));
    add_quiz(author, &pointing, QUESTIONS_EACH_WAY);
    add_quiz(author, &claiming, QUESTIONS_EACH_WAY);
    add_paper_page(author, _("Find one yourself"),
                   _("Now you. In each block that lacks a {digit}, work out where it can go. Find "
                     "a block that points, and a cell that cannot be {digit}."),
                   _("One answer is in {confining}."), unaided);
    add_exercise(author, &pointing, both);
    add_exercise(author, &claiming, both);
    add_whole_puzzle(author, &pointing, both);
}
