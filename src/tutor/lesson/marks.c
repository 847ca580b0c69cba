#include "tutor/lesson/marks.h"

#include "technique/singles/blockers.h"
#include "tutor/lesson/basics.h"

// A digit and a block that has two places for it, and the most empty cells besides.
static bool find_two_places(const Position *position, int *block, int *digit)
{
    const Geometry *geometry = position->geometry;
    int most = 0;
    for (int index = 0; index < geometry->size; index++) {
        int house = house_id(geometry, BLOCK, index);
        FOR_EACH_BIT (missing, position->missing[house]) {
            if (is_two_bits(position->places[house][missing]) &&
                count_bits(position->vacant[house]) > most) {
                most = count_bits(position->vacant[house]);
                *block = house;
                *digit = missing;
            }
        }
    }
    return most > 2;
}

static void add_light_marks_page(const Author *author, const Position *real)
{
    int block = NO_HOUSE;
    int digit = NO_DIGIT;
    if (!find_two_places(real, &block, &digit))
        return;
    const Position printed = position_without_marks(real);
    CellSet homes = position_homes(real, block, digit);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Light marks: two places"), &printed);
    begin_beat(&teller);
    name_digit(&teller, "digit", digit);
    present_house(&teller, "block", block, ROLE_FIRST);
    say(&teller, _("Look for singles as usual. Where can {digit} go in {block}?"));
    begin_beat(&teller);
    tell_blockers(&teller, block,
                  cells_minus(cells_at(real->geometry, block, real->vacant[block]), homes), digit);
    show_legend(&teller, ROLE_SECOND, _("already has a {digit}"));
    show_legend(&teller, ROLE_REASON, _("the reason"));
    begin_beat(&teller);
    name_cells(&teller, "homes", homes, JOIN_AND, ROLE_FIN);
    FOR_EACH_CELL (cell, homes)
        show_candidate(&teller, candidate_of(cell, digit), ROLE_FIN);
    show_legend(&teller, ROLE_FIN, _("pencilled in"));
    say(&teller, _("That leaves {homes}. Do not throw the work away: pencil a small {digit} into "
                   "each. As soon as one is ruled out, the other is a single."));
    begin_beat(&teller);
    say(&teller, _("With three places or more, write nothing yet. This is called Snyder notation. "
                   "Such a mark says where a digit can go, and not what else the cell can be."));
}

static void add_full_marks_page(const Author *author, const Position *real, int cell)
{
    const Geometry *geometry = real->geometry;
    int block = geometry->house_of[cell][BLOCK];
    const Position marked =
        position_showing(real, geometry->house_cells[block], real->geometry->all_digits);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Full marks: every candidate"), &marked);
    begin_beat(&teller);
    name_digits(&teller, "missing", real->missing[block], JOIN_AND);
    present_house(&teller, "block", block, ROLE_FIRST);
    say(&teller, _("Work one block at a time, and start from the digits that it lacks. {block} "
                   "lacks {missing}."));
    begin_beat(&teller);
    name_cell(&teller, "cell", cell, ROLE_OVERLAP);
    say(&teller, _("For each empty cell, cross off those that are in its row or its column. Take "
                   "{cell}."));
    unsigned left = tell_digits_seen(&teller, cell, real->missing[block]);
    present_cell(&teller, cell, ROLE_OVERLAP, 0);
    show_legend(&teller, ROLE_REASON, _("already taken"));
    name_digits(&teller, "digits", left, JOIN_AND);
    say(&teller, _("So pencil in {digits}."));
    begin_beat(&teller);
    say(&teller, _("Give each digit its own spot in the cell, as on the keys of a telephone. Then "
                   "your eye can follow one digit across the grid."));
}

static void add_upkeep_page(const Author *author, const Position *real, Candidate placed)
{
    int cell = candidate_cell(placed);
    int digit = candidate_digit(placed);
    Teller teller = begin_page(author, PAGE_POSITION, _("Keeping the marks true"), real);
    begin_beat(&teller);
    name_candidate(&teller, placed, ROLE_PLACED);
    show_candidate(&teller, placed, ROLE_PLACED);
    show_legend(&teller, ROLE_PLACED, _("placed"));
    say(&teller, _("Say that you write {digit} in {cell}. Before you look for anything else, go "
                   "through its houses, always in the same order."));
    CellSet stale = cells_and(real->holders[digit], real->geometry->peers[cell]);
    FOR_EACH_HOUSE (house, real->geometry->houses_at[cell]) {
        CellSet here = cells_and(stale, real->geometry->house_cells[house]);
        stale = cells_minus(stale, here);
        begin_line(&teller, 0);
        name_house(&teller, "house", house, ROLE_PLAIN);
        name_cells(&teller, "cells", here, JOIN_AND, ROLE_ELIMINATED);
        show_digit(&teller, here, digit, ROLE_ELIMINATED);
        show_legend(&teller, ROLE_ELIMINATED, _("ruled out"));
        say(&teller, cells_any(here) ? _("In {house}, remove {digit} from {cells}.")
                                     : _("{house} has no other {digit} to remove."));
    }
    begin_beat(&teller);
    say(&teller, _("A mark too many only hides a step from you. A mark too few is worse: it leads "
                   "to a false step. When in doubt, leave it in."));
}

// Asks whether `written` is just the cell's candidates.
static void add_marks_question(const Author *author, const Position *real, int cell,
                               unsigned written)
{
    unsigned wrong = written ^ real->candidates[cell];
    const Position printed = position_without_marks(real);
    Teller teller = begin_quiz_page(author, &printed);
    begin_beat(&teller);
    present_cell(&teller, cell, ROLE_OVERLAP, '?');
    name_digits(&teller, "digits", written, JOIN_AND);
    say(&teller, _("Someone who is writing full marks pencils {digits} into {cell}. Is that "
                   "exactly right?"));

    const Position marked = position_showing(real, cells_of(cell), real->geometry->all_digits);
    teller = begin_verdict(author, !wrong, &marked);
    begin_beat(&teller);
    name_cell(&teller, "cell", cell, ROLE_OVERLAP);
    name_digits(&teller, "digits", wrong, JOIN_AND);
    if (!wrong)
        say(&teller, _("Yes. {cell} sees every other digit."));
    else if (wrong & written)
        say(&teller, _("No. {cell} cannot be {digits}."));
    else
        say(&teller, _("No. {digits} is missing: {cell} sees none. Without that mark you might "
                       "take a false step."));
    tell_digits_seen(&teller, cell, wrong ? wrong : real->geometry->all_digits);
    present_cell(&teller, cell, ROLE_OVERLAP, 0);
    show_legend(&teller, ROLE_REASON, _("already taken"));
}

static int next_cell_to_mark(const Position *real, int cell)
{
    int count = real->geometry->cell_count;
    // A stride that is prime to every count of cells, and reaches another row and block.
    do
        cell = (cell + 23) % count;
    while (count_bits(real->candidates[cell]) < 2 ||
           real->candidates[cell] == real->geometry->all_digits);
    return cell;
}

static void add_marks_quiz(const Author *author, const Position *real, int cell)
{
    cell = next_cell_to_mark(real, cell);
    unsigned seen = real->geometry->all_digits & ~real->candidates[cell];
    add_marks_question(author, real, cell, real->candidates[cell] | bit(lowest_bit(seen)));
    cell = next_cell_to_mark(real, cell);
    add_marks_question(author, real, cell, real->candidates[cell]);
    cell = next_cell_to_mark(real, cell);
    add_marks_question(author, real, cell, without_lowest(real->candidates[cell]));
}

void add_marks_lesson(const Author *author)
{
    Exercise easy;
    easy_puzzle(author, &easy);
    int cell = sample_cell(&easy.position);
    add_words_page(
        author, _("When to write them"),
        (Paragraphs){
            N_("A pencil mark is a small digit in an empty cell. It records what you have worked "
               "out, so that you need not work it out again."),
            N_("Do not begin with them. Early on, most cells have many candidates, and the marks "
               "would bury the singles. Write in every single that you can see first."),
            N_("Then write light marks, which are enough for Locked Candidates and hidden pairs. "
               "Write full marks only when those run out too: every harder technique needs "
               "them.")});
    add_light_marks_page(author, &easy.position);
    add_full_marks_page(author, &easy.position, cell);
    add_upkeep_page(author, &easy.position,
                    candidate_of(cell, easy.diagnosis.found[0].values[cell]));
    add_marks_quiz(author, &easy.position, cell);
}
