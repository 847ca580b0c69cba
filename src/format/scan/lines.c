#include "format/scan/lines.h"

#include <errno.h>
#include <poll.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 32768,
    MAX_UTF8_GROWTH = 4,
};

void lines_open(Lines *lines, const char *encoding)
{
    lines->is_open = true;
    lines->undecoded = g_string_new(NULL);
    lines->uncut = g_string_new(NULL);
    GIConv converter = encoding ? g_iconv_open("UTF-8", encoding) : NULL;
    if (converter != (GIConv)-1)
        lines->converter = converter;
    else
        draft_fault(lines->failure, 0,
                    _("there is no encoding called \"%.64s\"; iconv --list shows the names that "
                      "--encoding takes"),
                    encoding);
}

void lines_close(Lines *lines)
{
    lines_drop(lines, lines->last);
    g_clear_pointer(&lines->converter, g_iconv_close);
    g_string_free(lines->undecoded, TRUE);
    g_string_free(lines->uncut, TRUE);
}

static bool has_room(Lines *lines, long number, size_t bytes)
{
    const bool is_full = lines->bytes + bytes > READ_HELD_LIMIT || lines->count > READ_HELD_LINES;
    if (is_full)
        draft_fault(lines->failure, number,
                    _("this document is over the limit of 32 MiB or a million lines; split it, or "
                      "put one puzzle on a line"));
    return !is_full;
}

static void hold(Lines *lines, long number, const char *text, size_t length)
{
    const size_t mark = strncmp(text, "\uFEFF", 3) == 0 ? 3 : 0;
    Line *line = g_malloc(sizeof *line + length + 1);
    char *copy = memcpy(line + 1, text + mark, length -= mark);
    copy[length] = '\0';
    *line = (Line){number, copy, length, NULL, NULL};
    *(lines->last ? &lines->last->next : &lines->first) = line;
    lines->last = line;
    lines->bytes += length;
    lines->count++;
}

void lines_add(Lines *lines, long number, const char *text)
{
    for (const char *end = "\n"; *end && has_room(lines, number, 0); text = end + 1) {
        end = strchrnul(text, '\n');
        hold(lines, number, text, (size_t)(end - text - (end > text && end[-1] == '\r')));
    }
}

static void take_chunk(Lines *lines, GString *to)
{
    char chunk[CHUNK_BYTES];
    ssize_t count = MIN(lines->source_end - lines->source, CHUNK_BYTES);
    while (!lines->source && (count = read(lines->fd, chunk, sizeof chunk)) < 0 &&
           (errno == EINTR || errno == EAGAIN))
        poll(&(struct pollfd){lines->fd, POLLIN, 0}, 1, -1);
    if (count < 0)
        draft_fault(lines->failure, 0, _("this cannot be read: %s"), g_strerror(errno));
    lines->is_open = count > 0;
    g_string_append_len(to, lines->source ? lines->source : chunk, MAX(count, 0));
    lines->source = lines->source ? lines->source + count : NULL;
}

static void decode(Lines *lines)
{
    size_t left = lines->undecoded->len, room = left * MAX_UTF8_GROWTH;
    g_autofree char *decoded = g_malloc(room + 1);
    char *from = lines->undecoded->str, *to = decoded;
    if (g_iconv(lines->converter, &from, &left, &to, &room) == (gsize)-1 &&
        (errno == EILSEQ || !lines->is_open))
        draft_fault(lines->failure, 0,
                    _("the text is not in the encoding that --encoding names; try another"));
    g_string_append_len(lines->uncut, decoded, to - decoded);
    g_string_erase(lines->undecoded, 0, from - lines->undecoded->str);
}

static void fill(Lines *lines)
{
    GString *uncut = lines->uncut;
    const size_t searched = uncut->len;
    take_chunk(lines, lines->converter ? lines->undecoded : uncut);
    if (lines->converter)
        decode(lines);
    if (!lines->is_open && uncut->len && !lines->failure->fault)
        g_string_append_c(uncut, '\n');
    const char *start = uncut->str, *end = start + searched;
    for (; *(end += strcspn(end, "\r\n")); start = ++end) {
        if (*end == '\r' || end > start || !lines->after_return)
            hold(lines, ++lines->number, start, (size_t)(end - start));
        lines->after_return = *end == '\r';
    }
    if (end < uncut->str + uncut->len)
        draft_fault(lines->failure, lines->number + 1,
                    _("this holds NUL bytes, so it is a binary file or is not UTF-8; for text, "
                      "name its encoding, as in --encoding UTF-16"));
    g_string_erase(uncut, 0, start - uncut->str);
}

Line *lines_after(Lines *lines, const Line *line)
{
    Line *const *next = line ? &line->next : &lines->first;
    while (!*next && lines->is_open && !lines->failure->fault &&
           has_room(lines, lines->number + 1, lines->uncut->len))
        fill(lines);
    return *next;
}

void lines_drop(Lines *lines, const Line *last)
{
    for (const Line *kept = last ? last->next : lines->first;
         lines->first && lines->first != kept;) {
        g_autofree Line *line = lines->first;
        lines->first = line->next;
        lines->last = line->next ? lines->last : NULL;
        lines->bytes -= (size_t)(line->text + line->length - (const char *)(line + 1));
        lines->count--;
        g_free(line->tokens);
    }
}
