// The forms that have a signature. reader.c has their table.
#ifndef NUMPRE_FORMAT_CONTAINERS_CONTAINERS_H
#define NUMPRE_FORMAT_CONTAINERS_CONTAINERS_H

#include "format/scan/scan.h"

// Documents; what follows the grid of a saved game; links, and the codes in them.
FormReader read_json, read_xml, read_html, read_csv, read_latex, read_list;
FormReader read_section, read_moves;
FormReader read_link, read_coach, read_fpuzzles, read_sudokuwiki, read_exchange, read_solo;

// xml_games.c. The first takes a game's `data`.
Draft *draft_of_opensudoku(const char *data, long line);
void ksudoku_element(Draft *draft, const char *name, const char **names, const char **values);
void ksudoku_values(Draft *draft, const char *values);

// The digits that a text such as "15" or "1,5," names.
static inline unsigned digits_of(const char *text)
{
    unsigned digits = 0;
    for (; *text; text++)
        digits |= *text >= '1' && *text <= '9' ? bit(*text - '1') : 0;
    return digits;
}

#endif
