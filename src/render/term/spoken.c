#include "render/term/spoken.h"

#include "base/gettext.h"

// Appends nothing for a cell that is to be passed over.
typedef void CellWords(GString *words, const Scene *scene, int cell, const Symbols *symbols);

static void add_item(GString *list, const char *separator, const char *item)
{
    g_string_append_printf(list, "%s%s", list->len ? separator : "", item);
}

static const char *comma(void)
{
    // TRANSLATORS: between the digits of a row, as a screen reader says them.
    return _(", ");
}

static void speak_list(GString *out, const Geometry *geometry, int house, const char *list,
                       const Notation *notation)
{
    Label name = house_words(notation, geometry, house);
    name.text[0] = g_ascii_toupper(name.text[0]);
    // TRANSLATORS: "Row 4: 2, blank, 8."
    g_string_append_printf(out, _("%s: %s."), name.text, list);
    g_string_append_c(out, '\n');
}

// A listener can work out the rows, the columns and the usual blocks, but no other houses.
static void speak_houses(GString *out, const Geometry *geometry, const Notation *notation)
{
    if (geometry->rules.variants)
        g_string_append_printf(out, "%s\n",
                               _("Like a row or a column, each of these holds every digit once."));
    int first = house_id(geometry, BLOCK, is_jigsaw(geometry) ? 0 : geometry->size);
    for (int house = first; house < geometry->house_count; house++) {
        g_autoptr(GString) list = g_string_new(NULL);
        FOR_EACH_CELL (cell, geometry->house_cells[house])
            add_item(list, comma(), cell_label(notation, geometry, cell).text);
        speak_list(out, geometry, house, list->str, notation);
    }
}

void speak_digits(GString *out, const Scene *scene, const Notation *notation)
{
    const Geometry *geometry = scene->position.geometry;
    speak_houses(out, geometry, notation);
    for (int row = 0; row < geometry->size; row++) {
        g_autoptr(GString) list = g_string_new(NULL);
        for (int column = 0; column < geometry->size; column++) {
            int value = scene->position.values[cell_id(geometry, row, column)];
            // TRANSLATORS: an empty cell, as a screen reader says it.
            add_item(list, comma(), value == NO_DIGIT ? _("blank") : notation->symbols.text[value]);
        }
        speak_list(out, geometry, row, list->str, notation);
    }
}

// The format takes the row and its list of cells.
static void speak_cells(GString *out, const char *format, CellWords *tell, const Scene *scene,
                        const Notation *notation)
{
    const Geometry *geometry = scene->position.geometry;
    for (int row = 0; row < geometry->size; row++) {
        g_autoptr(GString) list = g_string_new(NULL);
        for (int column = 0; column < geometry->size; column++) {
            int cell = cell_id(geometry, row, column);
            g_autoptr(GString) words = g_string_new(NULL);
            tell(words, scene, cell, &notation->symbols);
            if (!words->len)
                continue;
            // TRANSLATORS: a cell and what it holds: "r4c1: 2 5 8"
            g_autofree char *item =
                g_strdup_printf(_("%s: %s"), cell_label(notation, geometry, cell).text, words->str);
            // TRANSLATORS: between two cells.
            add_item(list, _("; "), item);
        }
        if (!list->len)
            continue;
        g_string_append_printf(out, format, house_words(notation, geometry, row).text, list->str);
        g_string_append_c(out, '\n');
    }
}

static void tell_candidates(GString *words, const Scene *scene, int cell, const Symbols *symbols)
{
    if (scene->position.values[cell] != NO_DIGIT)
        return;
    FOR_EACH_BIT (digit, scene->position.candidates[cell])
        add_item(words, " ", symbols->text[digit]);
}

void speak_candidates(GString *out, const Scene *scene, const Notation *notation)
{
    // TRANSLATORS: "Candidates in row 4. r4c1: 2 5 8; r4c4: 5 8."
    speak_cells(out, _("Candidates in %s. %s."), tell_candidates, scene, notation);
}

static void tell_marks(GString *words, const Scene *scene, int cell, const Symbols *symbols)
{
    tell_candidates(words, scene, cell, symbols);
    for (int digit = 0; digit < scene->position.geometry->size; digit++) {
        if (scene->marks[cell][digit] != ROLE_BLOCKED)
            continue;
        // TRANSLATORS: a digit that cannot go in a cell of a diagram.
        g_autofree char *crossed = g_strdup_printf(_("crossed %s"), symbols->text[digit]);
        add_item(words, comma(), crossed);
    }
}

static void tell_drawn(GString *words, const Scene *scene, int cell, const Symbols *symbols)
{
    int value = scene->position.values[cell];
    if (value == NO_DIGIT)
        tell_marks(words, scene, cell, symbols);
    else
        // TRANSLATORS: of a cell in a diagram; the value is a digit.
        g_string_append_printf(words, _("filled with %s"), symbols->text[value]);
}

void speak_diagram(GString *out, const Scene *scene, const Notation *notation)
{
    const Geometry *geometry = scene->position.geometry;
    int filled = geometry->cell_count - scene->position.open_count;
    // A whole puzzle is quicker to hear row by row than cell by cell.
    bool is_crowded = filled > 2 * geometry->size;
    if (is_crowded)
        speak_digits(out, scene, notation);
    else
        speak_houses(out, geometry, notation);
    // TRANSLATORS: "Drawn in row 2. r2c4: 6; r2c9: crossed 6."
    speak_cells(out, _("Drawn in %s. %s."), is_crowded ? tell_marks : tell_drawn, scene, notation);
}
