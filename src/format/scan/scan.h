// What the readers of every form share: the coming lines, and the drafts that were found.
#ifndef NUMPRE_FORMAT_SCAN_SCAN_H
#define NUMPRE_FORMAT_SCAN_SCAN_H

#include "format/scan/charset.h"
#include "format/scan/lines.h"
#include "format/scan/regex.h"

typedef struct Scan Scan;

// Reads from the first of the coming lines on, and drops those that it has read. False, with
// nothing dropped, if the text is not of its form.
typedef bool FormReader(Scan *scan, const Line *line);

// The input, or the text that a container holds.
typedef struct {
    Lines *lines;
    int depth;
    bool is_field;    // all of it is one record, and none of it is a title
    long broken_json; // the line up to which brackets are known not to be JSON
    // A container that is read a piece at a time is offered each line first.
    FormReader *resume;
    void *state;
    GDestroyNotify free_state;
} Layer;

// What was passed over since the last draft.
typedef struct {
    int distance; // in lines, but for borders
    char title[TITLE_BYTES];
    bool has_new_title, has_gap, has_words, is_framed, announces_state;
} Passed;

struct Scan {
    ReadOptions options;
    Charset charset;
    Layer layer;
    bool (*step)(Scan *scan); // reads whatever comes next; false at the end
    GQueue drafts;
    Draft *failure;          // of the whole input
    long record, last_found; // the record being read, and that of the last draft
    long last_link;          // the record that follows the last link
    Passed passed;
    int cells_above;           // of a puzzle just above, which tells a damaged line from a title
    const char *why_no_puzzle; // the likely cause, should none be found
    bool has_loose_rules;      // a map or rule has stood on a line of its own
    bool has_text;
};

static inline Line *line_after(const Scan *scan, const Line *line)
{
    return lines_after(scan->layer.lines, line);
}

// Whether the input has been given up by this line; NULL is its end.
static inline bool has_failed(const Scan *scan, const Line *line)
{
    return scan->failure->line && (!line || scan->failure->line <= line->number);
}

// These return true, and drop the lines up to `last`, if any. The second takes over the draft.
bool scan_drop(Scan *scan, const Line *last);
bool scan_add(Scan *scan, Draft *draft, const Line *last);
// Reads the plain text that a container holds as any input is read, clears it, and returns true.
bool scan_within(Scan *scan, Lines *lines, bool is_field);
// The same for one value.
void scan_field(Scan *scan, long line, const char *text);
// Ends the container that was being read a piece at a time, and begins this one unless it is NULL.
void scan_resume_with(Scan *scan, FormReader *resume, void *state, GDestroyNotify free_state);
// Gives up on the whole input, and returns true, if the depth is past the limit.
bool scan_is_too_deep(Scan *scan, long line, int depth, int limit);

#endif
