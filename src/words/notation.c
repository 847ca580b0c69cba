#include "words/notation.h"

#include "base/gettext.h"

#include <glib.h>

static const char row_letters[] = "ABCDEFGHJKLMNOPQ";

Label label_printf(const char *format, ...)
{
    Label label;
    va_list arguments;
    va_start(arguments, format);
    g_vsnprintf(label.text, sizeof label.text, format, arguments);
    va_end(arguments);
    return label;
}

Notation default_notation(void)
{
    return (Notation){.symbols = symbols_of_kind(SYMBOLS_DEFAULT)};
}

Label cell_label(const Notation *notation, const Geometry *geometry, int cell)
{
    int row = cell_row(geometry, cell);
    int column = cell_column(geometry, cell);
    return notation->coordinates == COORDINATES_LETTER
               ? label_printf("%c%d", row_letters[row], column + 1)
               : label_printf("r%dc%d", row + 1, column + 1);
}

Label house_number(const Notation *notation, const Geometry *geometry, int house)
{
    int index = house_index(geometry, house);
    return notation->coordinates == COORDINATES_LETTER && house_kind(geometry, house) == ROW
               ? label_printf("%c", row_letters[index])
               : label_printf("%d", index + 1);
}

Label house_label(const Notation *notation, const Geometry *geometry, int house)
{
    HouseKind kind = house_kind(geometry, house);
    Label number = house_number(notation, geometry, house);
    return notation->coordinates == COORDINATES_LETTER && kind < BLOCK
               ? number
               : label_printf("%c%s", "rcbdw"[kind], number.text);
}

Label house_words(const Notation *notation, const Geometry *geometry, int house)
{
    Label number = house_number(notation, geometry, house);
    switch (house_kind(geometry, house)) {
    case ROW:
        if (notation->coordinates == COORDINATES_LETTER)
            // TRANSLATORS: a row named by a letter.
            return label_printf(_("row %c"), number.text[0]);
        return label_printf(_("row %s"), number.text);
    case COLUMN:
        return label_printf(_("column %s"), number.text);
    case DIAGONAL:
        return label_printf(_("diagonal %s"), number.text);
    case WINDOKU_WINDOW:
        return label_printf(_("window %s"), number.text);
    default:
        return label_printf(is_jigsaw(geometry) ? _("region %s") : _("block %s"), number.text);
    }
}

static char spare_letter(const Notation *notation, int digit_count, char first, int index)
{
    char spare[26];
    int count = 0;
    for (int i = 0; i < (int)sizeof spare; i++) {
        bool is_digit = false;
        for (int digit = 0; digit < digit_count; digit++)
            is_digit |= notation->symbols.text[digit][0] == first + i;
        if (!is_digit)
            spare[count++] = (char)(first + i);
    }
    g_assert(count > 0);
    return spare[index % count];
}

char color_letter(const Notation *notation, int index)
{
    return spare_letter(notation, notation->symbols.count, 'a', index);
}

char set_letter(const Notation *notation, const Geometry *geometry, int index)
{
    return spare_letter(notation, geometry->size, 'A', index);
}

Label rating_label(int rating)
{
    return label_printf("%d.%d", rating / 10, rating % 10);
}
