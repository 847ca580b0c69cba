// Decodes bytes, cuts them at LF, CRLF or CR, and holds the lines until they are dropped.
#ifndef NUMPRE_FORMAT_SCAN_LINES_H
#define NUMPRE_FORMAT_SCAN_LINES_H

#include "format/scan/draft.h"

typedef struct Line {
    long number;
    const char *text;
    size_t length;
    struct Tokens *tokens; // made on demand, in one allocation
    struct Line *next;     // NULL if it has not come yet
} Line;

// With nothing but `failure`, it is empty, for a container to fill.
typedef struct {
    Draft *failure; // its fault ends the whole input
    Line *first, *last;
    size_t bytes, count; // that are held
    const char *source, *source_end;
    int fd;                     // is read if there is no source
    GIConv converter;           // NULL for UTF-8
    GString *undecoded, *uncut; // what has come, and is no whole character or line yet
    long number;
    bool is_open, after_return;
} Lines;

void lines_open(Lines *lines, const char *encoding);
void lines_close(Lines *lines);
// Appends text that a container has made of the line with this number.
void lines_add(Lines *lines, long number, const char *text);
// The line after this one, or the first for NULL. It may have to wait, and gives NULL at the end.
Line *lines_after(Lines *lines, const Line *line);
// Drops all up to and with this one.
void lines_drop(Lines *lines, const Line *last);

#endif
