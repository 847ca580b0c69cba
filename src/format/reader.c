// Offers each line to the containers, then to plain text, and hands out what they have found.
#include "format/reader.h"

#include "format/containers/containers.h"

enum {
    MERGE_REACH = 3 // grids: the givens, the entries and the candidates
};

// A container is tried on a line that holds its clue. Those that hold others come first.
static const struct {
    const char *clue;
    FormReader *read;
} containers[] = {
    {"{", read_json},      {"<", read_html},    {"<", read_xml},         {"", read_csv},
    {"/", read_link},      {"SCv", read_coach}, {"N4I", read_fpuzzles},  {"", read_sudokuwiki},
    {"s=", read_exchange}, {":", read_solo},    {"\\begin", read_latex}, {"[", read_section},
    {"", read_move},       {"", read_list},     {"", read_slots},
};

struct Reader {
    Scan scan;
    Lines lines;
    Draft *previous;
    bool is_finished;
};

static bool step(Scan *scan)
{
    const Line *line = line_after(scan, NULL);
    if (!line || has_failed(scan, line))
        return false;
    scan->record += !scan->layer.is_field;
    if ((scan->layer.resume && scan->layer.resume(scan, line)) || read_classic_line(scan, line))
        return true;
    for (size_t i = is_comment(scan, line) ? SIZE_MAX : 0; i < G_N_ELEMENTS(containers); i++) {
        if (strstr(line->text, containers[i].clue) && containers[i].read(scan, line))
            return true;
    }
    if (line->length <= READ_LINE_LIMIT)
        return read_plain_text(scan, line);
    draft_fault(scan->failure, line->number,
                _("this line is longer than the limit of %d bytes; put one puzzle on a line"),
                READ_LINE_LIMIT);
    return false;
}

static Reader *reader_new(Lines lines, const ReadOptions *options)
{
    Reader *reader = g_new(Reader, 1);
    lines.failure = draft_new(0, 0, NULL);
    *reader = (Reader){{*options, .layer.lines = &reader->lines, .step = step}, .lines = lines};
    reader->scan.failure = lines.failure;
    lines_open(&reader->lines, options->encoding);
    charset_init(&reader->scan.charset, options->symbols);
    return reader;
}

Reader *reader_from_fd(int fd, const ReadOptions *options)
{
    return reader_new((Lines){.fd = fd}, options);
}

Reader *reader_from_text(const char *text, size_t length, const ReadOptions *options)
{
    return reader_new((Lines){.source = text, .source_end = text + length}, options);
}

void reader_free(Reader *reader)
{
    scan_resume_with(&reader->scan, NULL, NULL, NULL);
    g_queue_clear_full(&reader->scan.drafts, (GDestroyNotify)draft_free);
    g_clear_pointer(&reader->previous, draft_free);
    draft_free(reader->scan.failure);
    lines_close(&reader->lines);
    g_free(reader);
}

// A grid waits for whatever may belong to it. A line does not, unless it is full, and may be the
// solution of the next, or it may be a jigsaw whose map is still to come.
static bool wants_more(Scan *scan)
{
    const Draft *last = g_queue_peek_tail(&scan->drafts);
    if (!last || last->is_grid || last->is_rules)
        return scan->drafts.length < MERGE_REACH;
    return scan->drafts.length == 1 &&
           (scan->layer.lines->first || draft_is_full(last) ||
            (!last->map && (scan->has_loose_rules || !stands_alone(last, &scan->options))));
}

static const char *why_no_puzzle(const Scan *scan)
{
    if (scan->why_no_puzzle)
        return scan->why_no_puzzle;
    return scan->has_text ? _("there is no puzzle here; write 81 cells on one line, or nine rows "
                              "of nine, with a dot for each blank")
                          : _("this is empty, so there is no puzzle to read");
}

ReadStatus reader_next(Reader *reader, Puzzle *puzzle, ReadReport *report)
{
    Scan *scan = &reader->scan;
    while (!reader->is_finished) {
        while (wants_more(scan) && step(scan)) {
        }
        g_autoptr(Draft) previous = g_steal_pointer(&reader->previous);
        Draft *draft = reader->previous = g_queue_pop_head(&scan->drafts);
        if (draft && !(previous && is_solution_of(draft, previous)))
            return settle(draft, &scan->options, puzzle, report) ? READ_PUZZLE : READ_BAD_PUZZLE;
        reader->is_finished = !draft;
        if (!draft && !previous)
            draft_fault(scan->failure, 0, "%s", why_no_puzzle(scan));
        if (!draft && scan->failure->fault &&
            !settle(scan->failure, &scan->options, puzzle, report))
            return READ_FAILED;
    }
    return READ_END;
}

bool read_puzzle(const char *text, Puzzle *puzzle)
{
    g_autoptr(Reader) reader = reader_from_text(text, strlen(text), &(ReadOptions){0});
    ReadReport report;
    return reader_next(reader, puzzle, &report) == READ_PUZZLE;
}
