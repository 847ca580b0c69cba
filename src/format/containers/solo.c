// A game id of Simon Tatham's Solo, such as 3x3:a1b9...
#include "format/containers/containers.h"

#include <stdlib.h>

// A number is a given, and a letter is a run of blanks.
static void read_givens(char *at, Draft *draft)
{
    int cell = 0;
    while (*at && !draft->fault) {
        if (g_ascii_isdigit(*at))
            draft_set(draft, cell++, strtol(at, &at, 10), 0, 0);
        else
            cell += digit_among("_abcdefghijklmnopqrstuvwxyz", *at++);
    }
    draft_expect(draft, cell == draft->size * draft->size);
}

// The edges between left and right neighbours come first, by rows, and the others by columns.
static void join(int size, uint8_t *regions, int edge)
{
    const int line = edge / (size - 1) % size, place = edge % (size - 1);
    const bool is_across = edge < size * (size - 1);
    const int cell = is_across ? line * size + place : place * size + line;
    const uint8_t kept = regions[cell], joined = regions[cell + (is_across ? 1 : size)];
    for (int other = 0; other < size * size; other++)
        regions[other] = regions[other] == joined ? kept : regions[other];
}

// A letter is a run of open edges and then a wall; z is 25 with no wall.
static void read_walls(const char *at, Draft *draft)
{
    const int count = draft->size * draft->size, edges = 2 * (count - draft->size);
    uint8_t regions[MAX_CELLS] = {0}, numbers[MAX_CELLS] = {0};
    for (int cell = 0; cell < count; cell++)
        regions[cell] = (uint8_t)cell;
    int edge = 0;
    for (; *at && edge <= edges; edge += *at++ != 'z') {
        for (int open = *at == '_' ? 0 : MIN(*at - 'a' + 1, 25); open > 0 && edge < edges; open--)
            join(draft->size, regions, edge++);
    }
    for (int cell = 0, last = 0; cell < count; cell++) {
        uint8_t *number = &numbers[regions[cell]];
        *number = *number ? *number : (uint8_t)++last;
        declare_region(draft, cell, *number);
    }
    draft_expect(draft, !*at && edge >= edges);
}

bool read_solo(Scan *scan, const Line *line)
{
    g_auto(GStrv) id = match_groups(
        "(?:^|[#\\s])([1-9]\\d?)(?|x([1-9])([jxk]*)|()([xk]*j[xk]*))(?:[a-z]\\w{0,4})?:"
        "(?=\\d*[a-z_])([0-9a-z_]+),?([a-z_]*)(?![.\\w])",
        line->text);
    if (!id)
        return false;
    const int rows = (int)strtol(id[1], NULL, 10), columns = id[2][0] ? id[2][0] - '0' : 1;
    Draft *draft = draft_new(line->number, rows * columns, "Solo");
    declare_rule(draft, strchr(id[3], 'k') ? "killer" : strchr(id[3], 'x') ? "diagonal" : "");
    draft->box_rows = rows;
    draft->box_columns = columns;
    if (draft->size < MIN_SIZE)
        draft_odd_size(draft, draft->size);
    read_givens(id[4], draft);
    if (strchr(id[3], 'j') && !draft->fault)
        read_walls(id[5], draft);
    return scan_add(scan, draft, line);
}
