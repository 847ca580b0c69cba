#include "tutor/lesson/basics.h"

#include "technique/singles/blockers.h"

static void add_rules_page(const Author *author, const Position *printed, int cell)
{
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Rules and houses"), printed);
    name_digit(&teller, "first", 0);
    name_digit(&teller, "last", printed->geometry->size - 1);
    begin_beat(&teller);
    say(&teller,
        _("The aim is to fill every empty cell with a digit from {first} to {last}. The digits "
          "printed at the start are the givens, and those that you write are entries."));
    begin_beat(&teller);
    present_house(&teller, "house", printed->geometry->house_of[cell][ROW], ROLE_FIRST);
    say(&teller, _("Each row must hold every digit exactly once. Rows are counted from the top, so "
                   "this is {house}."));
    begin_beat(&teller);
    present_house(&teller, "house", printed->geometry->house_of[cell][COLUMN], ROLE_THIRD);
    say(&teller, _("So must each column. Columns are counted from the left, so this is {house}."));
    begin_beat(&teller);
    present_house(&teller, "house", printed->geometry->house_of[cell][BLOCK], ROLE_SECOND);
    say(&teller,
        _("And so must each block. Blocks are counted like words on a page, so this is {house}."));
    begin_beat(&teller);
    say(&teller, _("That is the only rule. Since it is the same for all three, a row, a column or "
                   "a block is called a house. A row or a column is also called a line. A proper "
                   "puzzle has exactly one solution, and you never need to guess."));
}

void tell_peers(Teller *teller, int cell, const char *words)
{
    begin_beat(teller);
    FOR_EACH_HOUSE (house, teller->geometry->houses_at[cell])
        show_house(teller, house, ROLE_SECOND);
    show_legend(teller, ROLE_SECOND, _("the cell's houses"));
    present_cell(teller, cell, ROLE_OVERLAP, 0);
    name_number(teller, "count", cells_count(teller->geometry->peers[cell]));
    say(teller, words);
}

static void add_seeing_page(const Author *author, const Position *printed, int cell)
{
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Cells, and what they see"), printed);
    begin_beat(&teller);
    present_cell(&teller, cell, ROLE_OVERLAP, 0);
    name_house(&teller, "row", printed->geometry->house_of[cell][ROW], ROLE_PLAIN);
    name_house(&teller, "column", printed->geometry->house_of[cell][COLUMN], ROLE_PLAIN);
    say(&teller, _("A cell is named by its row and its column, which are written in the margins. "
                   "This one is in {row} and {column}, so it is {cell}."));
    tell_peers(&teller, cell,
               _("Two cells see each other when they share a house. {cell} sees the {count} "
                 "other cells of its row, its column and its block. Cells that see each other "
                 "can never hold the same digit."));
}

static void add_candidates_page(const Author *author, const Position *start, int cell)
{
    const Position one_cell = position_showing(start, cells_of(cell), start->geometry->all_digits);
    Teller teller = begin_page(author, PAGE_DIAGRAM, _("Candidates"), &one_cell);
    begin_beat(&teller);
    present_cell(&teller, cell, ROLE_OVERLAP, 0);
    say(&teller, _("An empty cell is also called open, and the digits that it could still take are "
                   "its candidates. To find those of {cell}, cross off every digit that it sees."));
    begin_beat(&teller);
    tell_digits_seen(&teller, cell, start->geometry->all_digits);
    show_cells(&teller, cells_of(cell), ROLE_OVERLAP, 0);
    show_legend(&teller, ROLE_REASON, _("already taken"));
    name_cell(&teller, "cell", cell, ROLE_OVERLAP);
    name_digits(&teller, "digits", start->candidates[cell], JOIN_AND);
    say(&teller, _("So the candidates of {cell} are {digits}. On paper you write them small, as "
                   "pencil marks."));
}

static void add_steps_page(const Author *author, const Position *start, Candidate placed)
{
    int cell = candidate_cell(placed);
    int digit = candidate_digit(placed);
    CellSet victims = cells_and(start->holders[digit], start->geometry->peers[cell]);
    Teller teller = begin_page(author, PAGE_POSITION, _("Steps"), start);
    begin_beat(&teller);
    name_cell(&teller, "cell", cell, ROLE_PLAIN);
    name_digits(&teller, "digits", start->candidates[cell], JOIN_OR);
    say(&teller, _("Here every open cell shows all its candidates, so {cell} reads as {digits}."));
    begin_beat(&teller);
    say(&teller, _("Solving is a run of steps, each of which places a digit or rules out some "
                   "candidates. A technique is a kind of reason for a step."));
    begin_beat(&teller);
    name_candidate(&teller, placed, ROLE_PLACED);
    show_candidate(&teller, placed, ROLE_PLACED);
    show_legend(&teller, ROLE_PLACED, _("placed"));
    say(&teller, _("Say that a step places {digit} in {cell}. The legend by the grid always tells "
                   "you what each mark means."));
    begin_beat(&teller);
    show_digit(&teller, victims, digit, ROLE_ELIMINATED);
    show_legend(&teller, ROLE_ELIMINATED, _("ruled out"));
    say(&teller, _("Then {digit} is ruled out of every cell that sees {cell}. With fewer "
                   "candidates, the next step is easier to find. The next lessons show how."));
}

int sample_cell(const Position *position)
{
    const Geometry *geometry = position->geometry;
    for (int i = 0; i < geometry->cell_count; i++) {
        int cell = (i + (geometry->cell_count + geometry->size) / 3) % geometry->cell_count;
        if (count_bits(position->candidates[cell]) > 1 &&
            cell_row(geometry, cell) != cell_column(geometry, cell))
            return cell;
    }
    g_assert_not_reached();
}

void easy_puzzle(const Author *author, Exercise *exercise)
{
    if (!exercise_at(families[FAMILY_SINGLES]->sample, author->kind, 0, exercise))
        g_assert_not_reached();
    puzzle_restart(&exercise->puzzle);
    position_start(&exercise->position, &exercise->puzzle);
}

void add_basics_lesson(const Author *author)
{
    Exercise easy;
    easy_puzzle(author, &easy);
    const Position printed = position_without_marks(&easy.position);
    int cell = sample_cell(&easy.position);
    add_rules_page(author, &printed, cell);
    add_seeing_page(author, &printed, cell);
    add_candidates_page(author, &easy.position, cell);
    add_steps_page(author, &easy.position,
                   candidate_of(cell, easy.diagnosis.found[0].values[cell]));
}
