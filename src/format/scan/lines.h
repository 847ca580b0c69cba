// Decodes bytes, cuts them at LF, CRLF or CR, and holds the lines that have been looked at.
#ifndef NUMPRE_FORMAT_SCAN_LINES_H
#define NUMPRE_FORMAT_SCAN_LINES_H

#include "format/options.h"

#include <glib.h>

typedef struct {
    long number;
    const char *text;
    size_t length;
    struct Tokens *tokens; // made on demand, in one allocation
} Line;

typedef struct Lines Lines;

// Reads the text, and then the descriptor unless that is -1.
Lines *lines_new(const char *text, size_t length, int fd, const char *encoding,
                 ReadReport *failure);
// Appends text that a container has made of the line with this number.
void lines_add(Lines *lines, long number, const char *text);
void lines_free(Lines *lines);

// The line `index` places ahead, or NULL at the end. It lasts until it is dropped.
Line *lines_peek(Lines *lines, int index);
// Whether the next line can be had without waiting.
bool lines_are_ready(Lines *lines);
void lines_drop(Lines *lines, int count);
// Drops the beginning of a line.
void line_skip(Line *line, size_t bytes);

// Gives up on the whole input. The first reason stands.
G_GNUC_PRINTF(3, 4) void give_up(ReadReport *failure, long line, const char *format, ...);

#endif
