// f-puzzles, whose form SudokuPad takes too: JSON, packed by lz-string.
#include "format/containers/containers.h"

// Any key that is true or not empty adds a rule, but for these.
static void read_rules(json_t *object, Draft *draft)
{
    const bool has_both = json_is_true(json_object_get(object, "diagonal+")) &&
                          json_is_true(json_object_get(object, "diagonal-"));
    for (void *at = json_object_iter(object); at; at = json_object_iter_next(object, at)) {
        const char *key = json_object_iter_key(at);
        const json_t *value = json_object_iter_value(at);
        if ((json_is_true(value) || json_array_size(value) || json_object_size(value) ||
             json_string_length(value)) &&
            !matches("^(size|grid|title|author|ruleset|solution|disabledlogic|"
                     "truecandidatesoptions|highlightConflicts)$",
                     key))
            declare_rule(draft, !g_str_has_prefix(key, "diagonal") ? key
                                : has_both                         ? "diagonal"
                                                                   : "single diagonal");
    }
}

Draft *draft_of_fpuzzles(json_t *object, long line)
{
    if (!json_object_get(object, "size") ||
        !json_is_object(json_array_get(item_at(object, "grid", 0), 0)))
        return NULL;
    Draft *draft =
        draft_new(line, (int)json_array_size(json_object_get(object, "grid")), "f-puzzles");
    draft_name(draft, string_in(json_object_get(object, "title")));
    read_rules(object, draft);
    const int size = draft->size;
    const Geometry *blocks = geometry_for_size(size);
    for (int cell = 0; cell < size * size; cell++) {
        json_t *item = json_array_get(item_at(object, "grid", cell / size), (size_t)(cell % size));
        json_t *region = json_object_get(item, "region");
        const long long value = number_in(json_object_get(item, "value"));
        const unsigned allowed = digits_in(json_object_get(item, "givenPencilMarks"));
        draft_set(draft_expect(draft, item && !(allowed >> size)), cell,
                  json_is_true(json_object_get(item, "given")) ? value : 0, value,
                  digits_in(json_object_get(item, "centerPencilMarks")));
        if (allowed && !value && !cells_has(draft->marked, cell)) // the setter's marks, so no notes
            draft->puzzle.erased[cell] = (DigitSet)(~allowed & (bit(size) - 1));
        // A size with no blocks starts with its rows as regions.
        const int usual = blocks ? house_index(blocks, blocks->house_of[cell][BLOCK]) : cell / size;
        declare_region(draft, cell, (region ? MIN(number_in(region), MAX_SIZE) : usual) + 1);
    }
    return draft;
}

// The bits of each byte come highest first, but those of a number lowest first. -1 at the end.
static int next_number(const guchar *bytes, size_t count, size_t *at, guint width)
{
    int number = 0;
    for (guint place = 0; place < width; place++, ++*at) {
        if (*at / 8 >= count)
            return -1;
        number |= (bytes[*at / 8] >> (7 - *at % 8) & 1) << place;
    }
    return number;
}

// LZW on UTF-16. Every string of its table has been written already, so an entry is a piece of the
// output.
typedef struct {
    guint start, length;
} Piece;

enum {
    CODE_END = 2 // the codes below it bring a character, of 8 or 16 bits
};

static char *unpack(const guchar *bytes, size_t count)
{
    g_autoptr(GArray) units = g_array_new(TRUE, FALSE, sizeof(gunichar2));
    g_autoptr(GArray) table =
        g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Piece)), CODE_END + 1);
    size_t at = 0;
    for (Piece last = {0}; units->len <= READ_PACKED_LIMIT;) {
        const int code = next_number(bytes, count, &at, g_bit_storage(table->len));
        if (code == CODE_END)
            break;
        if (code < 0 || (guint)code >= table->len + (last.length > 0))
            return NULL;
        const Piece grown = {last.start, last.length + 1};
        last = (Piece){units->len, 1};
        if (code < CODE_END) {
            const gunichar2 character = (gunichar2)next_number(bytes, count, &at, 8U << code);
            g_array_append_val(units, character);
            g_array_append_val(table, last);
        }
        if (grown.length > 1)
            g_array_append_val(table, grown);
        const Piece piece = g_array_index(table, Piece, code);
        for (guint i = piece.start; i < piece.start + piece.length; i++)
            g_array_append_vals(units, &(gunichar2){g_array_index(units, gunichar2, i)}, 1);
        last.length = units->len - last.start;
    }
    return g_utf16_to_utf8((const gunichar2 *)(void *)units->data, units->len, NULL, NULL, NULL);
}

// A link may have been percent-encoded, and a + may have become a space.
bool read_fpuzzles(Scan *scan, const Line *line)
{
    g_auto(GStrv) code = match_groups("(?:[?&]load=|fpuz(?:zles)?|^\\s*)(N4I.*)", line->text);
    if (!code)
        return false;
    g_autofree char *plain = g_uri_unescape_string(code[1], NULL);
    g_autofree char *padded = g_strconcat(plain ? plain : code[1], "AAA", NULL);
    gsize count = 0;
    g_base64_decode_inplace(g_strdelimit(g_strdelimit(padded, " =", '+'), "-", '/'), &count);
    g_autofree char *json = unpack((const guchar *)padded, count);
    const size_t length = json ? strlen(json) : 0;
    return scan_add(scan, draft_of_code(json, length, line->number, draft_of_fpuzzles, "f-puzzles"),
                    line);
}
