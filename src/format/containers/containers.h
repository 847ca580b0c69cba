// The forms that have a signature. reader.c has their table.
#ifndef NUMPRE_FORMAT_CONTAINERS_CONTAINERS_H
#define NUMPRE_FORMAT_CONTAINERS_CONTAINERS_H

#include "format/text/tokens.h"

#include <jansson.h>

// Documents; what follows the grid of a saved game; links, and the codes in them.
FormReader read_json, read_xml, read_html, read_csv, read_latex, read_list, read_slots;
FormReader read_section, read_move;
FormReader read_link, read_coach, read_fpuzzles, read_sudokuwiki, read_exchange, read_solo;

// record.c. A record is named values that belong together: an object, an element, or a row below
// its header. It is a draft of the title and rules for every puzzle in it, wherever they stand. Its
// number is lower than those of the records within it.
Draft *record_begin(Scan *scan, long line);
// Whether a value of this name is no puzzle, whatever it looks like.
bool is_aside(const char *name);
// Takes a title, a rule or an aside by its name. False if the value may hold a puzzle.
bool record_take(Draft *record, const char *name, const char *value);
// The same, and reads any other value for the puzzles in it.
void record_read(Scan *scan, Draft *record, const char *name, const char *value);
// Gives its title and rules to the puzzles that it has held so far.
void record_apply(Scan *scan, const Draft *record);
// Frees it, and returns whether it held a puzzle.
bool record_end(Scan *scan, Draft *record);

// The JSON objects that have a structure of their own. Each gives NULL for any other object.
typedef Draft *ObjectReader(json_t *object, long line);
ObjectReader draft_of_record, draft_of_ipuz, draft_of_coach, draft_of_fpuzzles;

// objects.c. A number, or a string that is one. Nothing counts as 0, and anything else as -1.
long long number_in(const json_t *value);
// These give an empty string, or NULL, for what is missing.
const char *string_in(const json_t *value);
json_t *item_at(const json_t *object, const char *key, int index);
// The digits of a list such as [1, 5]. Any that no grid has set a bit past them all.
unsigned digits_in(const json_t *list);
// The JSON that a code has unpacked to, which is empty if the packing was damaged.
Draft *draft_of_code(const char *json, size_t length, long line, ObjectReader *read,
                     const char *source);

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
