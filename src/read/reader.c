#include "read/reader.h"

#include "board/gettext.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

struct Reader {
    FILE *stream;
    char *line;
    size_t capacity;
    long number;
    ReadOptions options;
};

Reader *reader_from_fd(int fd, const ReadOptions *options)
{
    Reader *reader = g_new0(Reader, 1);
    reader->stream = fdopen(dup(fd), "r");
    reader->options = *options;
    return reader;
}

Reader *reader_from_text(const char *text, size_t length, const ReadOptions *options)
{
    Reader *reader = g_new0(Reader, 1);
    reader->stream = fmemopen(NULL, length + 1, "w+");
    fwrite(text, 1, length, reader->stream);
    rewind(reader->stream);
    reader->options = *options;
    return reader;
}

void reader_free(Reader *reader)
{
    fclose(reader->stream);
    free(reader->line);
    g_free(reader);
}

static bool parse_line(const char *at, const Geometry *box, Puzzle *puzzle)
{
    for (int colons = *at == ':' ? 3 : 0; colons && *at; at++)
        colons -= *at == ':';
    size_t length = strcspn(at, ": \r\n");
    int count = 0;
    for (size_t i = 0; i < length; i++)
        count += at[i] != '+';
    int size = 1;
    while (size * size < count)
        size++;
    const Geometry *geometry = box ? box : geometry_for_size(size);
    if (!geometry || geometry->cell_count != count)
        return false;
    puzzle_clear(puzzle, geometry);
    for (int cell = 0; cell < count; cell++, at++) {
        bool is_entry = *at == '+';
        at += is_entry;
        int digit = g_ascii_isalpha(*at) ? g_ascii_toupper(*at) - 'A' + 9 : *at - '1';
        if (digit >= 0 && digit < size && is_entry)
            puzzle->values[cell] = (int16_t)digit;
        else if (digit >= 0 && digit < size)
            puzzle_give(puzzle, cell, digit);
    }
    for (; (*at == ':' || *at == ' ') && strspn(at + 1, "123456789") == 3; at += 4) {
        puzzle->erased[cell_id(geometry, at[2] - '1', at[3] - '1')] |= bit(at[1] - '1');
        if (at[4] != ' ')
            break;
    }
    return true;
}

ReadStatus reader_next(Reader *reader, Puzzle *puzzle, ReadReport *report)
{
    if (getline(&reader->line, &reader->capacity, reader->stream) < 0)
        return READ_END;
    *report = (ReadReport){.line = ++reader->number};
    if (parse_line(reader->line, reader->options.box, puzzle))
        return READ_PUZZLE;
    g_strlcpy(report->message, _("this line is not a puzzle"), sizeof report->message);
    return READ_BAD_PUZZLE;
}

bool read_puzzle(const char *text, Puzzle *puzzle)
{
    g_autoptr(Reader) reader = reader_from_text(text, strlen(text), &(ReadOptions){0});
    ReadReport report;
    return reader_next(reader, puzzle, &report) == READ_PUZZLE;
}
