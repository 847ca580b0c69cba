#include "format/text/text.h"

#include "base/safe_text.h"
#include "format/text/reading.h"

// An .sdk file tags its author, date and so on with a capital, and #D is its title. Code and the
// heads of columns are no title either.
static bool take_title(const char *text, char title[TITLE_BYTES])
{
    if (matches("^\\s*(#[A-Z]\\S*$|[]<}`\\\\])|[[{]|[^,],[[:alnum:]]", text))
        return false;
    g_autofree char *trimmed = replace_all(
        "^\\s*#D(?![a-z])|^[- \t#/,;\"*=]+|(?<![- \t#,;:\"*=])[- \t#,;:\"*=]++$", text, "");
    if (*trimmed)
        safe_text_copy(title, TITLE_BYTES, trimmed, strlen(trimmed));
    return *trimmed;
}

// The title is the first line of the last paragraph, unless that stands just below a puzzle.
static void pass_over(Scan *scan, const Line *line)
{
    const Tokens *tokens = line->tokens;
    Passed *passed = &scan->passed;
    if (tokens->kind == LINE_BLANK) {
        if (scan->last_found && !passed->has_gap)
            passed->title[0] = '\0';
        passed->has_gap = true;
        passed->has_new_title = false;
    } else if (tokens->kind == LINE_RULE) {
        passed->is_framed = g_str_has_prefix(tokens->text + strspn(tokens->text, " \t>"), "*--");
    } else {
        passed->has_words = true;
        if (!scan->why_no_puzzle && !g_utf8_validate(line->text, -1, NULL))
            scan->why_no_puzzle =
                _("there is no puzzle here, and the text is not UTF-8; name its encoding, as in "
                  "--encoding SHIFT_JIS or --encoding CP1252");
        if (!passed->has_new_title && !tokens->is_heading && !scan->layer.is_field)
            passed->has_new_title = take_title(tokens->written, passed->title);
    }
    passed->distance += tokens->kind != LINE_RULE;
    if (tokens->kind != LINE_BLANK && tokens->kind != LINE_COMMENT)
        scan->cells_above = 0;
    scan->has_text |= tokens->kind != LINE_BLANK;
    lines_drop(scan->layer.lines, 1);
}

// A table in Markdown must have a header, so a grid gets an empty one.
static bool is_empty_header(Scan *scan, const Tokens *first)
{
    const Line *second = first->count ? NULL : scan_peek(scan, 1);
    const Line *fourth =
        second && tokens_of(scan, second)->kind == LINE_RULE ? scan_peek(scan, 3) : NULL;
    return fourth && tokens_of(scan, fourth)->kind != LINE_RULE;
}

static bool has_tab_soon(Scan *scan)
{
    for (int index = 0; index < MAX_SIZE && scan_peek(scan, index); index++) {
        if (strchr(scan_peek(scan, index)->text, '\t'))
            return true;
    }
    return false;
}

static void weigh_cut(Scan *scan, Cut cut, Reading *best)
{
    // No other cut of the same lines can outweigh a sound grid, unless that is small.
    if (best->is_sound && best->evidence >= best->draft->size &&
        best->draft->size >= (has_holes(cut) ? CLASSIC_SIZE : MIN_SIZE + 2))
        return;
    Table table;
    table_begin(&table, scan, cut);
    if (!row_at(&table, 0))
        return;
    weigh_grids(&table, best);
    if (!has_holes(cut) && !cut.has_empty_rows && !cut.labels_left && !cut.labels_right)
        weigh_joined(&table, best);
}

static void weigh_tables(Scan *scan, const Tokens *first, Reading *best)
{
    for (int guess = 0; guess < 16; guess++)
        weigh_cut(scan,
                  (Cut){guess & 8 ? BY_WORDS : BY_CHARACTERS, guess & 2, guess & 4, !(guess & 1)},
                  best);
    // A row that has lost its empty end may have no tab left.
    const bool is_one_cell =
        first->count == 1 && first->longest == 1 && !strpbrk(first->text, ",;|");
    const char *delimiters = is_one_cell && has_tab_soon(scan) ? "\t" : first->text;
    for (const char *by = ",;\t|"; *by; by++) {
        if (!strchr(delimiters, *by) || (*by == '|' && is_empty_header(scan, first)))
            continue;
        weigh_cut(scan, (Cut){*by, .labels_left = false}, best);
        weigh_cut(scan, (Cut){*by, .labels_left = true}, best);
        if (*by != '|') // a drawn row ends with its bar
            weigh_cut(scan, (Cut){*by, .has_empty_rows = true}, best);
    }
    for (int guess = 0; guess < 2 && !(best->is_sound && best->evidence >= MIN_SIZE); guess++)
        weigh_cut(scan, (Cut){BY_COLUMNS, .has_empty_rows = guess}, best);
}

bool read_plain_text(Scan *scan, const Line *line)
{
    Reading best = {0};
    if (tokens_of(scan, line)->kind != LINE_COMMENT && line->length) {
        weigh_slots(scan, &best);
        if (!best.draft && take_or_weigh_line(scan, line, &best))
            return true;
        weigh_tables(scan, line->tokens, &best);
        if (best.evidence < FEWEST_ROWS)
            weigh_remnant(scan, line, &best);
    }
    if (!best.draft) {
        pass_over(scan, line);
        return true;
    }
    best.draft->is_grid = best.line_count > 1;
    if (best.draft->is_grid)
        scan->cells_above = 0;
    scan_add(scan, best.draft, best.line_count);
    return !best.beside || scan_add(scan, best.beside, 0);
}

// The cells, if at most an id stands before them.
static const char *classic_cells(const Line *line)
{
    if (line->length < CLASSIC_CELLS || line->length >= 3 * (size_t)CLASSIC_CELLS)
        return NULL;
    const size_t id = strspn(line->text, "0123456789abcdef");
    const char *cells = line->text + (id < MAX_SIZE && strchr(" \t,", line->text[id]) ? id + 1 : 0);
    const char *rest = cells + strspn(cells, ".0123456789");
    return rest - cells == CLASSIC_CELLS && strchr(" \t,", *rest) && !strpbrk(rest, "<{[\"&;|")
               ? cells
               : NULL;
}

// Takes rules and a title from what follows the cells. False if that may hold another puzzle.
static bool take_words(Draft *draft, const char *rest)
{
    for (const char *at = rest; *at;) {
        char word[3 * CLASSIC_CELLS];
        const size_t length = strcspn(at + 1, " \t#");
        char *value = memchr(memcpy(word, at + 1, length), '=', length);
        word[length] = '\0';
        at += 1 + length;
        if (value)
            *value++ = '\0';
        if (value && declare_word(draft, word, value))
            rest = at;
        else if (length >= MAX_SIZE + (value ? strlen("ED=") : 0) || (value && strchr(word, ',')))
            return false;
    }
    name_by_remark(draft, rest);
    return true;
}

bool read_classic_line(Scan *scan, const Line *line)
{
    static const DigitSet digits[256] = {['1'] = 1, 2, 4, 8, 16, 32, 64, 128, 256};
    const char *text = line->length == CLASSIC_CELLS ? line->text : classic_cells(line);
    if (!text || *scan->charset.own)
        return false;
    const char blank = memchr(text, '.', CLASSIC_CELLS) ? '.' : '0';
    g_autoptr(Draft) draft = draft_new(line->number, CLASSIC_SIZE, NULL);
    int givens = 0, blanks = 0, in_slots = 0;
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        draft->digits[cell] = digits[(uint8_t)text[cell]];
    for (int cell = 0; cell < CLASSIC_CELLS; cell++) {
        draft->kinds[cell] = draft->digits[cell] ? CELL_GIVEN : CELL_BLANK;
        givens += draft->digits[cell] != 0;
        blanks += text[cell] == blank;
    }
    while (in_slots < CLASSIC_CELLS &&
           (text[in_slots] == blank || text[in_slots] == '1' + in_slots % CLASSIC_SIZE))
        in_slots++;
    // With few blanks it may be a region map, and with every digit in its slot a row of candidates.
    if (givens + blanks < CLASSIC_CELLS || blanks <= 2 * CLASSIC_SIZE ||
        in_slots == CLASSIC_CELLS || !take_words(draft, text + CLASSIC_CELLS))
        return false;

    scan->cells_above = CLASSIC_CELLS;
    scan->blank_above = blank;
    return scan_add(scan, g_steal_pointer(&draft), 1);
}
