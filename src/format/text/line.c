// Puzzles that each stand in one unbroken run of characters, among whatever else the line holds.
#include "format/text/reading.h"

enum {
    SMALLEST_CELLS = MIN_SIZE * MIN_SIZE,
    MOST_STRAYS = 2,
};

typedef struct {
    Scan *scan;
    GQueue drafts;
    Draft *rules, *doubt; // the second would explain why the line has no puzzle
    const char *end;      // of all that was read
    bool has_puzzle, is_certain;
} Finds;

// Tells a puzzle, even a damaged one, from a rule, a word or a hash.
static bool looks_like_puzzle(Token word, const Cells *run)
{
    const int size = size_of_cells((size_t)run->count), symbols = run->digits + run->letters;
    if (!symbols)
        return size && run->blank && strchr(".0", run->blank) &&
               strspn(word.text, (char[]){run->blank, '\0'}) == (size_t)word.length;
    const int strays =
        run->strays +
        (run->count <= CLASSIC_CELLS + CLASSIC_SIZE ? MIN(run->digits, run->letters) : 0);
    if (size && !strays && run->highest <= size)
        return true;
    return run->count > LONGEST_ROW &&
           (3 * run->blanks >= run->count
                ? 2 * strays <= symbols
                : strays <= MOST_STRAYS && 4 * run->count > 3 * CLASSIC_CELLS && run->count != 64);
}

// Finds 81 digits and blanks within the punctuation of a sentence or a link. A dot is taken for
// punctuation only where the blanks are zeros.
static Token trimmed(Token word)
{
    if (word.length <= CLASSIC_CELLS || size_of_cells((size_t)word.length) ||
        memchr(word.text, '+', (size_t)word.length))
        return word;
    const char *cells = memchr(word.text, '0', (size_t)word.length) ? "0123456789" : ".123456789";
    for (const char *at = word.text; at < word.text + word.length; at += strspn(at, cells) + 1) {
        if (strspn(at, cells) == CLASSIC_CELLS && memchr(at, *cells, CLASSIC_CELLS))
            return (Token){word.line, at, CLASSIC_CELLS, false};
    }
    return word;
}

// After a plain line, a colon may as well bring in a remark. Returns where the erasures end.
static const char *read_erasures(Token run, bool is_library, Draft *draft)
{
    const char *at = run.text + run.length + 1;
    for (at += strspn(at, " \t,"); !strchr(":#\"", *at); at += 3 + strspn(at + 3, " \t,")) {
        const Token triple = {run.line, at, MIN((int)strcspn(at, " \t,:\""), LONGEST_ROW), false};
        int parts[3] = {0};
        for (int i = 0; i < 3 && triple.length == 3; i++)
            parts[i] = ordinal_of((Token){run.line, at + i, 1, false});
        if (MIN(parts[0], MIN(parts[1], parts[2])) < 1 ||
            MAX(parts[0], MAX(parts[1], parts[2])) > draft->size) {
            g_autofree char *written = quote(triple);
            if (is_library)
                draft_fault(draft, draft->line,
                            _("\"%s\" is not an erased candidate; write its digit, row and column, "
                              "as in 544"),
                            written);
            break;
        }
        const int cell = (parts[1] - 1) * draft->size + parts[2] - 1;
        draft->digits[cell] |= draft->kinds[cell] == CELL_BLANK ? bit(parts[0] - 1) : 0;
        is_library = true;
    }
    return is_library ? at + strspn(at, ":0123456789ABCDEFG ") : run.text + run.length;
}

static Draft *read_run(Finds *finds, Token word, const Cells *run)
{
    const Scan *scan = finds->scan;
    const int size = size_of_cells((size_t)run->count);
    if (word.length == CLASSIC_SIZE * CLASSIC_CELLS)
        return read_slots(scan, word);
    Draft *map = size || run->count > MAX_CELLS ? NULL : draft_of_map(run->cells, run->count);
    if (!size)
        return map ? map : wrong_cell_count(word.line, run->count, 0);
    const bool is_library = *finds->end == ':' && word.line->text[0] == ':';
    g_autoptr(Draft) draft = draft_of_cells(scan, run->cells, size, is_library);
    if (*finds->end == ':' && !draft->fault && !draft->is_rules)
        finds->end = read_erasures(word, is_library || run->count < word.length, draft);
    // Below a larger puzzle, a line that is no sound grid has its length by chance.
    if (run->count < scan->cells_above && !draft_is_sound(draft, scan->options.box) &&
        !strchr(word.text, '='))
        return wrong_cell_count(word.line, run->count, scan->cells_above);
    return g_steal_pointer(&draft);
}

static void find_run(Finds *finds, Token word)
{
    Token cells[MAX_CELLS];
    Cells run = {.cells = cells};
    add_word(&finds->scan->charset, &run, word, false);
    if (!looks_like_puzzle(word, &run))
        return;
    finds->end = word.text + word.length;
    g_autoptr(Draft) draft = read_run(finds, word, &run);
    // Sixteen cells may be a row of a 16x16, but a row has no digit twice.
    const Geometry *box = finds->scan->options.box;
    finds->is_certain |=
        run.count > CLASSIC_CELLS ||
        (!draft->fault && (run.count > SMALLEST_CELLS || run.has_repeat ||
                           word.text[word.length] == ':' || (box && box->size < MAX_SIZE)));
    // It may be a damaged solution or id, or the second piece of a broken line.
    if (draft->fault && !(size_of_cells((size_t)run.count) && run.blanks) &&
        (5 * run.blanks < run.count ||
         (finds->drafts.length && run.count < CLASSIC_CELLS - CLASSIC_SIZE))) {
        finds->doubt = finds->doubt ? finds->doubt : g_steal_pointer(&draft);
        return;
    }
    finds->has_puzzle |= !draft->is_rules && !draft_is_full(draft);
    finds->scan->blank_above = run.blank && !draft->fault ? run.blank : finds->scan->blank_above;
    g_queue_push_tail(&finds->drafts, g_steal_pointer(&draft));
}

static bool find_rule(Finds *finds, Token word)
{
    g_autofree char *text = g_strndup(word.text, 2 * (gsize)MAX_CELLS); // longer than any map
    g_auto(GStrv) rule = match_groups("^(\\w+)=\"?([^ \t\"&;#|=]*)", text);
    g_autoptr(Draft) fresh = draft_new_rules(word.line->number);
    if (!rule || !declare_word(finds->rules ? finds->rules : fresh, rule[1], rule[2]))
        return false;
    finds->rules = finds->rules ? finds->rules : g_steal_pointer(&fresh);
    finds->end = word.text + strlen(rule[0]);
    return finds->is_certain = true;
}

static bool is_map(const Scan *scan, Token word)
{
    Token cells[MAX_CELLS];
    Cells run = {.cells = cells};
    add_word(&scan->charset, &run, word, false);
    g_autoptr(Draft) map = draft_of_map(cells, run.count);
    return map;
}

static void find_in_word(Finds *finds, Token word)
{
    if (word.text < finds->end || (word.text[word.length] == '=' && find_rule(finds, word)))
        return;
    g_autofree char *written =
        word.length < LONGEST_ROW && memchr(word.text, '+', (size_t)word.length) ? quote(word)
                                                                                 : NULL;
    if (written && matches("^[0-9.]+[Ee]\\+([3-9]\\d|\\d{3})$", written)) {
        finds->doubt = draft_fault(
            finds->doubt, word.line->number,
            _("a spreadsheet has turned this puzzle into the number %s; make its column text, and "
              "export it again from the original"),
            written);
        finds->is_certain = true;
    }
    // A puzzle and its map may be run together.
    const Token front = {word.line, word.text, word.length / 2, false};
    const Token back = {word.line, word.text + front.length, front.length, false};
    if (word.length % 2 == 0 && size_of_cells((size_t)front.length) &&
        (is_map(finds->scan, front) || is_map(finds->scan, back))) {
        find_run(finds, front);
        find_run(finds, back);
    } else if (word.length >= SMALLEST_CELLS) {
        find_run(finds, trimmed(word));
    }
}

void name_by_remark(Draft *draft, const char *rest)
{
    rest += strspn(rest, " \t");
    const bool has_words =
        (g_ascii_isalpha(*rest) || (uint8_t)*rest > FOLDED_OTHER) && !strpbrk(rest, "=<>");
    if (!has_words && *rest != '#' && !g_str_has_prefix(rest, "//"))
        return;
    g_autofree char *remark = g_strdup(rest + strspn(rest, " \t,#/*=-"));
    draft_name(draft, g_strchomp(remark));
}

// Among other text, a line of dots is a rule, though it has as many as an empty grid.
static bool is_dotted_rule(Scan *scan, const Tokens *tokens)
{
    const size_t length = strspn(tokens->text, ".0");
    return length && !tokens->text[length] && length != CLASSIC_CELLS &&
           ((!scan->layer.is_field && scan->has_text) || scan_peek(scan, 1));
}

bool take_or_weigh_line(Scan *scan, const Line *line, Reading *best)
{
    const Tokens *tokens = line->tokens;
    Finds finds = {scan, .end = tokens->text};
    if (is_dotted_rule(scan, tokens))
        return false;
    for (int i = 0; i < tokens->count; i++)
        find_in_word(&finds, tokens->words[i]);
    g_autoptr(Draft) doubt = finds.doubt;
    g_autoptr(Draft) spread = finds.is_certain && finds.has_puzzle ? NULL : read_spread(scan, line);
    if (spread && (!finds.drafts.length || (!spread->fault && !finds.is_certain))) {
        finds.is_certain |= !spread->fault && (spread->size > MIN_SIZE || scan->layer.depth);
        g_queue_clear_full(&finds.drafts, (GDestroyNotify)draft_free);
        g_queue_push_tail(&finds.drafts, g_steal_pointer(&spread));
    } else if (doubt && !finds.has_puzzle) {
        g_queue_push_tail(&finds.drafts, g_steal_pointer(&doubt));
    }
    Draft *first = g_queue_peek_head(&finds.drafts);
    if (first && finds.end > tokens->text)
        name_by_remark(first, tokens->written + tokens->origins[finds.end - tokens->text]);
    if (first && first->size && !first->fault)
        scan->cells_above = first->size * first->size;
    if (finds.rules)
        g_queue_push_tail(&finds.drafts, finds.rules);
    if (!finds.is_certain && finds.drafts.length <= 1) {
        if (first)
            weigh(scan, (Reading){g_queue_pop_head(&finds.drafts), 1, .evidence = 1}, best);
        return false;
    }
    while (finds.drafts.length)
        scan_add(scan, g_queue_pop_head(&finds.drafts), 0);
    return scan_drop(scan, 1);
}
