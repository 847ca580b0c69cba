// What a teller adds to the picture.
#include "words/teller.h"

#include <limits.h>
#include <string.h>

static void add_stroke(Teller *teller, Stroke stroke)
{
    stroke.first_beat = beat_count(teller->explanation) - 1;
    stroke.last_beat = INT_MAX;
    g_array_append_val(teller->explanation->strokes, stroke);
}

void show_house(Teller *teller, int house, Role tint)
{
    add_stroke(teller, (Stroke){.kind = STROKE_HOUSE,
                                .role = tint,
                                .cells = teller->geometry->house_cells[house],
                                .house = house});
}

void show_cells(Teller *teller, CellSet cells, Role tint, char tag)
{
    add_stroke(teller, (Stroke){.kind = STROKE_CELLS, .role = tint, .cells = cells, .tag = tag});
}

void show_digit(Teller *teller, CellSet cells, int digit, Role mark)
{
    FOR_EACH_CELL (cell, cells) {
        if (!position_has(teller->position, cell, digit) && teller->position->values[cell] != digit)
            cells_remove(&cells, cell);
    }
    add_stroke(teller,
               (Stroke){.kind = STROKE_MARK, .role = mark, .cells = cells, .mark = {digit, 0}});
}

void show_digits(Teller *teller, CellSet cells, unsigned digits, Role mark)
{
    FOR_EACH_BIT (digit, digits)
        show_digit(teller, cells, digit, mark);
}

void show_candidate(Teller *teller, Candidate candidate, Role mark)
{
    add_stroke(teller, (Stroke){.kind = STROKE_MARK,
                                .role = mark,
                                .cells = cells_of(candidate_cell(candidate)),
                                .mark = {candidate_digit(candidate), 0}});
}

void show_number(Teller *teller, CellSet cells, int digit, int number)
{
    add_stroke(teller, (Stroke){.kind = STROKE_NUMBER, .cells = cells, .mark = {digit, number}});
}

void show_link(Teller *teller, Candidate from, Candidate to, Role link)
{
    add_stroke(teller, (Stroke){.kind = STROKE_LINK, .role = link, .link = {link, from, to}});
}

static void copy_sign_of_tint(const Teller *teller, LegendEntry *entry)
{
    for (int i = bookmark(teller) - 1; i >= 0; i--) {
        const Stroke *stroke = stroke_at(teller->explanation, i);
        if (stroke->role != entry->role || stroke->kind == STROKE_LEGEND)
            continue;
        if (stroke->kind == STROKE_HOUSE)
            entry->house = stroke->house;
        if (stroke->kind == STROKE_CELLS)
            entry->tag = stroke->tag;
        return;
    }
}

void show_legend(Teller *teller, Role role, const char *message)
{
    g_autofree char *words = phrase(teller, message);
    LegendEntry entry = {.role = role, .house = NO_HOUSE};
    g_assert(strlen(words) < sizeof entry.text);
    g_strlcpy(entry.text, words, sizeof entry.text);
    if (is_tint(role))
        copy_sign_of_tint(teller, &entry);
    add_stroke(teller, (Stroke){.kind = STROKE_LEGEND, .role = role, .legend = entry});
}

void show_conclusions(Teller *teller)
{
    const Step *step = teller->step;
    for (int i = 0; i < step->elimination_count; i++)
        show_candidate(teller, step->eliminations[i], ROLE_ELIMINATED);
    for (int i = 0; i < step->placement_count; i++)
        show_candidate(teller, step->placements[i], ROLE_PLACED);
    if (step->elimination_count)
        show_legend(teller, ROLE_ELIMINATED, _("ruled out"));
    if (step->placement_count)
        show_legend(teller, ROLE_PLACED, _("placed"));
}

void conclude(Teller *teller, const char *message)
{
    begin_beat(teller);
    show_conclusions(teller);
    say(teller, message);
}

void present_house(Teller *teller, const char *name, int house, Role tint)
{
    name_house(teller, name, house, tint);
    show_house(teller, house, tint);
    show_legend(teller, tint, house_words(teller->notation, teller->geometry, house).text);
}

void present_cell(Teller *teller, int cell, Role tint, char tag)
{
    name_cell(teller, "cell", cell, tint);
    show_cells(teller, cells_of(cell), tint, tag);
    show_legend(teller, tint, "{cell}");
}

int bookmark(const Teller *teller)
{
    return (int)teller->explanation->strokes->len;
}

void withdraw_since(Teller *teller, int bookmark)
{
    for (guint i = (guint)bookmark; i < teller->explanation->strokes->len; i++) {
        Stroke *stroke = stroke_at(teller->explanation, i);
        stroke->last_beat = MIN(stroke->last_beat, beat_count(teller->explanation) - 1);
    }
}
