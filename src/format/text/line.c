// The puzzles that each stand in one unbroken run of characters, among whatever else a line holds.
#include "format/text/table.h"

enum {
    SMALLEST_CELLS = MIN_SIZE * MIN_SIZE
};

// A library line has erasures after a colon, which after a plain line may as well bring in a
// remark. Returns where they end.
static const char *read_erasures(const Line *line, const char *at, bool is_library, Draft *draft)
{
    static const char labels[] = "123456789ABCDEFG";
    const char *end = at;
    for (at += 1 + strspn(at + 1, " \t,"); !strchr(":#\"", *at); at += 3 + strspn(at + 3, " \t,")) {
        const size_t length = strcspn(at, " \t,:\"");
        bool is_triple = length == 3;
        for (int i = 0; i < 3; i++)
            is_triple = is_triple && memchr(labels, at[i], (size_t)draft->size);
        if (!is_triple) {
            g_autofree char *written = quote(line, at - line->tokens->text, length);
            if (is_library)
                draft_fault(draft, draft->line,
                            _("\"%s\" is not an erased candidate; write its digit, row and column, "
                              "as in 544"),
                            written);
            return end;
        }
        const int cell = digit_among(labels, at[1]) * draft->size + digit_among(labels, at[2]);
        draft->puzzle.erased[cell] |=
            draft->puzzle.values[cell] == NO_DIGIT ? bit(digit_among(labels, *at)) : 0;
        is_library = true;
    }
    return at + strspn(at, ":0123456789ABCDEFG ");
}

// `end` moves on past whatever is read.
static Draft *read_word(const Scan *scan, Word word, const char **end)
{
    const char *after = word.line->tokens->text + word.start + word.length;
    if (strchr(word.text, '+') && matches("^[0-9.]+[Ee]\\+([3-9]\\d|\\d{3})$", word.text)) {
        Draft *number =
            draft_fault(NULL, word.line->number,
                        _("a spreadsheet has turned this puzzle into the number %.32s; make its "
                          "column text, and export it again from the original"),
                        word.text);
        number->is_doubtful = true;
        return number;
    }
    if (word.length < SMALLEST_CELLS)
        return NULL;
    // A sentence may put punctuation round it. Where the blanks are zeros, a dot is that too.
    g_auto(GStrv) inner = size_of_cells((size_t)word.length)
                              ? NULL
                              : match_groups("^(?!.*\\+)(?|.*?(?<!\\d)((?=\\d{0,80}0)\\d{81})(?!"
                                             "\\d)|(?!.*0).*?(?<![.\\d])([.\\d]{81})(?![.\\d]))",
                                             word.text);
    word.text = inner ? inner[1] : word.text;
    Cells run = {scan, word.line, .is_standard = *after == ':' && *word.line->text == ':'};
    add_words(&run, &word, &word + 1, BY_CHARACTERS);
    Draft *draft = draft_of_run(&run);
    if (draft && draft->fault && *end > word.line->tokens->text &&
        run.count < CLASSIC_CELLS - CLASSIC_SIZE)
        draft->is_doubtful = true; // the second piece of a broken line
    *end = draft ? after : *end;
    if (!draft || !draft->size)
        return draft;
    const bool has_entries = word.text[run.count]; // each has a + before it
    for (int at = 0, cell = 0; has_entries && cell < MIN(run.count, MAX_CELLS);
         cell += word.text[at++] != '+') {
        if (word.text[at] == '+')
            cells_remove(&draft->puzzle.givens, cell);
    }
    *end = *after == ':' ? read_erasures(word.line, after, run.is_standard || has_entries, draft)
                         : after;
    return draft;
}

// A comment, or words with no sign of data in them.
static void name_by_remark(Draft *draft, const char *rest)
{
    rest += strspn(rest, " \t");
    const bool has_words =
        (g_ascii_isalpha(*rest) || (uint8_t)*rest > FOLDED_OTHER) && !strpbrk(rest, "=<>");
    if (has_words || *rest == '#' || g_str_has_prefix(rest, "//"))
        draft_name(draft, rest + strspn(rest, " \t,#/*=-"));
}

// Whether they show that their line is no row of a grid. Sixteen cells may be a row of a 16x16, but
// a row has no digit twice.
static bool are_certain(const Scan *scan, const GQueue *drafts, const char *text)
{
    bool has_small = false;
    for (const GList *link = drafts->head; link; link = link->next) {
        const Draft *draft = link->data;
        const bool is_sound = draft_is_sound(draft, scan->options.box);
        if (is_sound && (draft->map ? strlen(draft->map) > SMALLEST_CELLS : draft->size > MIN_SIZE))
            return true;
        has_small |= is_sound && !draft->map;
    }
    return has_small && matches("\\S{16}:|([1-4])[^\\s,;|]*\\1", text);
}

bool find_on_line(const Scan *scan, const Line *line, GQueue *drafts)
{
    const Tokens *tokens = line->tokens;
    g_autoptr(Draft) rules = draft_new_rules(line->number);
    g_autoptr(Draft) spread = draft_of_spread(scan, line);
    const bool is_spread = spread && draft_is_sound(spread, scan->options.box);
    const char *end = tokens->text;
    bool has_rules = false;
    for (const Word *word = tokens->words; word < tokens->words + tokens->count; word++) {
        const char *start = tokens->text + word->start;
        const char *rule_end =
            start >= end && start[word->length] == '=' ? declare_word(rules, start) : NULL;
        has_rules |= rule_end != NULL;
        end = rule_end ? rule_end : end;
        Draft *draft = start < end || (is_spread && word->length == SMALLEST_CELLS)
                           ? NULL
                           : read_word(scan, *word, &end);
        if (draft)
            g_queue_push_tail(drafts, draft);
    }
    if (spread && !drafts->length)
        g_queue_push_tail(drafts, g_steal_pointer(&spread));
    if (drafts->head && end > tokens->text)
        name_by_remark(drafts->head->data,
                       g_utf8_offset_to_pointer(tokens->written, end - tokens->text));
    if (has_rules)
        g_queue_push_tail(drafts, g_steal_pointer(&rules));
    return has_rules || are_certain(scan, drafts, tokens->text);
}

// Takes rules and a title from what follows the cells. False if that may hold another puzzle.
static bool take_words(Draft *draft, const char *rest)
{
    for (const char *at = rest; *at++; at += strcspn(at, " \t#")) {
        const char *end = declare_word(draft, at);
        rest = end ? end : rest;
        if (!end && strcspn(at, " \t#/") >= MAX_SIZE)
            return false;
    }
    name_by_remark(draft, rest);
    return true;
}

bool read_classic_line(Scan *scan, const Line *line)
{
    const size_t id = line->length > CLASSIC_CELLS ? strspn(line->text, "0123456789abcdef") : 0;
    const char *text =
        line->text + (id && id < MAX_SIZE && strchr(" \t,", line->text[id]) ? id + 1 : 0);
    const char *rest = text + strspn(text, ".123456789");
    rest = rest - text == CLASSIC_CELLS ? rest : text + strspn(text, "0123456789");
    if (rest - text != CLASSIC_CELLS || *scan->charset.own ||
        line->length >= 3 * (size_t)CLASSIC_CELLS ||
        (*rest && (!strchr(" \t,", *rest) || strpbrk(rest, "<{[\"&;|"))))
        return false;
    g_autoptr(Draft) draft = draft_new(line->number, CLASSIC_SIZE, NULL);
    for (int cell = 0; cell < CLASSIC_CELLS; cell++)
        draft->puzzle.values[cell] = (int16_t)MAX(text[cell] - '1', NO_DIGIT);
    uint64_t *givens = draft->puzzle.givens.word, bits = 0;
    for (int cell = CLASSIC_CELLS - 1; cell >= 0; cell--)
        givens[cell / 64] = bits = 2 * bits + (text[cell] > '0');
    int in_slots = 0;
    while (in_slots < CLASSIC_CELLS &&
           (text[in_slots] <= '0' || text[in_slots] == '1' + in_slots % CLASSIC_SIZE))
        in_slots++;
    // With few blanks it may be a region map, and with every digit in its slot a row of candidates.
    return cells_count(draft->puzzle.givens) < CLASSIC_CELLS - 2 * CLASSIC_SIZE &&
           in_slots < CLASSIC_CELLS && take_words(draft, rest) &&
           scan_add(scan, g_steal_pointer(&draft), line);
}
