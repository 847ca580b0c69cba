#include "tutor/tools/colors.h"

#include <string.h>

bool colors_any(const Colors *colors)
{
    static const Colors none;
    return memcmp(colors, &none, sizeof none) != 0;
}

void colors_draw(const Colors *colors, const Position *known, const Notation *notation,
                 Scene *scene)
{
    // The paler tint that is nearest each colour.
    static const Role tints[COLOR_COUNT] = {ROLE_FIRST, ROLE_SECOND, ROLE_THIRD, ROLE_OVERLAP};
    bool are_tints_free = !(legend_roles(scene) & TINT_ROLES);
    FOR_EACH_CELL (cell, known->geometry->all_cells) {
        if (colors->cells[cell] && known->values[cell] == NO_DIGIT && are_tints_free) {
            scene->tints[cell] = (uint8_t)tints[colors->cells[cell] - 1];
            scene->tags[cell] = color_letter(notation, colors->cells[cell] - 1);
        }
        FOR_EACH_BIT (digit, known->candidates[cell]) {
            if (colors->candidates[cell][digit] && !scene->marks[cell][digit])
                scene->marks[cell][digit] =
                    (uint8_t)color_role(colors->candidates[cell][digit] - 1);
        }
    }
}
