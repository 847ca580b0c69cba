// Offers each line to the containers, then to plain text, and hands out what they have found.
#include "format/reader.h"

#include "format/containers/containers.h"
#include "format/scan/merge.h"
#include "format/scan/settle.h"
#include "format/text/text.h"
#include "format/text/tokens.h"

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
    {"", read_moves},      {"", read_list},
};

struct Reader {
    Scan scan;
    Draft *previous;
    bool is_finished;
};

static bool read_container(Scan *scan, const Line *line)
{
    for (size_t i = 0; i < G_N_ELEMENTS(containers); i++) {
        if (strstr(line->text, containers[i].clue) && containers[i].read(scan, line))
            return true;
    }
    return false;
}

static bool step(Scan *scan)
{
    const Line *line = scan_peek(scan, 0);
    if (!line)
        return false;
    scan->record += !scan->layer.is_field;
    if ((scan->layer.resume && scan->layer.resume(scan, line)) || read_classic_line(scan, line))
        return true;
    if (!is_comment(scan, line) && read_container(scan, line))
        return true;
    if (line->length <= READ_LINE_LIMIT)
        return read_plain_text(scan, line);
    give_up(&scan->failure, line->number,
            _("this line is longer than the limit of %d bytes; put one puzzle on a line"),
            READ_LINE_LIMIT);
    return false;
}

static Reader *reader_new(const char *text, size_t length, int fd, const ReadOptions *options)
{
    Reader *reader = g_new(Reader, 1);
    *reader = (Reader){.scan = {*options, .step = step}};
    reader->scan.layer.lines =
        lines_new(text, length, fd, options->encoding, &reader->scan.failure);
    charset_init(&reader->scan.charset, options->symbols);
    return reader;
}

Reader *reader_from_fd(int fd, const ReadOptions *options)
{
    return reader_new("", 0, fd, options);
}

Reader *reader_from_text(const char *text, size_t length, const ReadOptions *options)
{
    return reader_new(text, length, -1, options);
}

void reader_free(Reader *reader)
{
    scan_resume_with(&reader->scan, NULL, NULL, NULL);
    g_queue_clear_full(&reader->scan.drafts, (GDestroyNotify)draft_free);
    g_clear_pointer(&reader->previous, draft_free);
    lines_free(reader->scan.layer.lines);
    g_free(reader);
}

// A grid waits for whatever may belong to it. A line does not, unless it is full, and may be the
// solution of the next, or it may be a jigsaw whose map is still to come.
static bool wants_more(Scan *scan)
{
    const Draft *last = g_queue_peek_tail(&scan->drafts);
    if (scan->drafts.length >= MERGE_REACH)
        return false;
    if (!last || last->is_grid || last->is_rules)
        return true;
    bool lacks_map = !last->map && !last->fault &&
                     (scan->has_maps || !geometry_for_size(last->size) ||
                      ((last->variants | scan->options.variants) & VARIANT_JIGSAW));
    return scan->drafts.length == 1 &&
           (lacks_map || draft_is_full(last) || lines_are_ready(scan->layer.lines) ||
            (!last->map && !stands_alone(last, &scan->options)));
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
            give_up(&scan->failure, 0, "%s", why_no_puzzle(scan));
        if (!draft && scan->failure.message[0]) {
            *report = scan->failure;
            return READ_FAILED;
        }
    }
    return READ_END;
}

bool read_puzzle(const char *text, Puzzle *puzzle)
{
    g_autoptr(Reader) reader = reader_from_text(text, strlen(text), &(ReadOptions){0});
    ReadReport report;
    return reader_next(reader, puzzle, &report) == READ_PUZZLE;
}
