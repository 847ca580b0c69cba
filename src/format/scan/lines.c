#include "format/scan/lines.h"

#include "base/gettext.h"
#include "base/safe_text.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK_BYTES = 32768,
    MAX_UTF8_GROWTH = 4,
};

struct Lines {
    ReadReport *failure;
    int fd;
    GIConv converter;       // NULL for UTF-8
    GString *bytes, *text;  // that are yet to be decoded, and yet to be cut
    size_t start, searched; // the next line, and how much of it is known to hold no line end
    GPtrArray *held;
    guint first;
    size_t held_bytes;
    long number;
    bool after_return, has_ended;
};

void give_up(ReadReport *failure, long line, const char *format, ...)
{
    if (failure->message[0])
        return;
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    failure->line = line;
    safe_text_copy(failure->message, READ_MESSAGE_BYTES, message, strlen(message));
}

Lines *lines_new(const char *text, size_t length, int fd, const char *encoding, ReadReport *failure)
{
    Lines lines = {failure,
                   fd,
                   encoding ? g_iconv_open("UTF-8", encoding) : NULL,
                   g_string_new(NULL),
                   g_string_new(NULL),
                   .held = g_ptr_array_new()};
    if (lines.converter == (GIConv)-1) {
        lines.converter = NULL;
        give_up(failure, 0,
                _("there is no encoding called \"%.64s\"; iconv --list shows the names that "
                  "--encoding takes"),
                encoding);
    }
    g_string_append_len(encoding ? lines.bytes : lines.text, text, (gssize)length);
    return g_memdup2(&lines, sizeof lines);
}

void lines_free(Lines *lines)
{
    lines_drop(lines, (int)(lines->held->len - lines->first));
    g_ptr_array_unref(lines->held);
    g_clear_pointer(&lines->converter, g_iconv_close);
    g_string_free(lines->bytes, TRUE);
    g_string_free(lines->text, TRUE);
    g_free(lines);
}

static bool hold(Lines *lines, long number, const char *text, size_t length)
{
    if (lines->held_bytes + length > READ_HELD_LIMIT ||
        lines->held->len - lines->first == READ_HELD_LINES) {
        give_up(lines->failure, number,
                _("this document is over the limit of 32 MiB or a million lines; split it, or "
                  "put one puzzle on a line"));
        return false;
    }
    Line *line = g_malloc(sizeof *line + length + 1);
    char *copy = memcpy(line + 1, text, length);
    copy[length] = '\0';
    const size_t mark = strncmp(copy, "\uFEFF", 3) == 0 ? 3 : 0;
    *line = (Line){number, copy + mark, length - mark, NULL};
    lines->held_bytes += length;
    g_ptr_array_add(lines->held, line);
    return true;
}

void lines_add(Lines *lines, long number, const char *text)
{
    for (;; text++) {
        const size_t length = strcspn(text, "\n");
        if (!hold(lines, number, text, length - (length && text[length - 1] == '\r')) ||
            !text[length])
            return;
        text += length;
    }
}

static bool is_readable(const Lines *lines, int milliseconds)
{
    return lines->fd < 0 || poll(&(struct pollfd){lines->fd, POLLIN, 0}, 1, milliseconds) != 0;
}

// A character that the end of a chunk has cut in two stays in `bytes`.
static void decode(Lines *lines)
{
    size_t left = lines->bytes->len, room = left * MAX_UTF8_GROWTH;
    g_string_set_size(lines->text, lines->text->len + room);
    char *from = lines->bytes->str, *to = lines->text->str + lines->text->len - room;
    if (g_iconv(lines->converter, &from, &left, &to, &room) == (gsize)-1 &&
        (errno == EILSEQ || lines->has_ended))
        give_up(lines->failure, 0,
                _("the text is not in the encoding that --encoding names; try another"));
    g_string_truncate(lines->text, lines->text->len - room);
    g_string_erase(lines->bytes, 0, from - lines->bytes->str);
}

static void fill(Lines *lines)
{
    char chunk[CHUNK_BYTES];
    ssize_t count = 0;
    do
        count = lines->fd < 0 ? 0 : read(lines->fd, chunk, sizeof chunk);
    while (count < 0 && (errno == EINTR || (errno == EAGAIN && is_readable(lines, -1))));
    if (count < 0)
        give_up(lines->failure, 0, _("this cannot be read: %s"), g_strerror(errno));
    lines->has_ended = count <= 0;
    g_string_erase(lines->text, 0, (gssize)lines->start);
    lines->start = 0;
    g_string_append_len(lines->converter ? lines->bytes : lines->text, chunk, MAX(count, 0));
    if (lines->converter)
        decode(lines);
}

// Extends `searched` to the next line end or NUL. False if none has come yet.
static bool find_line_end(Lines *lines)
{
    if (lines->after_return && lines->start < lines->text->len) {
        lines->start += lines->text->str[lines->start] == '\n';
        lines->after_return = false;
    }
    lines->searched += strcspn(lines->text->str + lines->start + lines->searched, "\r\n");
    return lines->start + lines->searched < lines->text->len;
}

static bool take_line(Lines *lines, bool waits)
{
    bool is_whole = false;
    while (!(is_whole = find_line_end(lines)) && !lines->has_ended &&
           lines->searched <= READ_HELD_LIMIT) {
        if (lines->failure->message[0] || (!waits && !is_readable(lines, 0)))
            return false;
        fill(lines);
    }
    const char *text = lines->text->str + lines->start;
    const size_t length = lines->searched;
    if (is_whole && !text[length])
        give_up(lines->failure, lines->number + 1,
                _("this holds NUL bytes, so it is a binary file or is not UTF-8; for text, "
                  "name its encoding, as in --encoding UTF-16"));
    if (lines->failure->line || (!is_whole && (!length || lines->failure->message[0])))
        return false;
    lines->after_return = text[length] == '\r';
    lines->start += length + is_whole;
    lines->searched = 0;
    return hold(lines, ++lines->number, text, length);
}

Line *lines_peek(Lines *lines, int index)
{
    while (lines->first + (guint)index >= lines->held->len) {
        if (!take_line(lines, true))
            return NULL;
    }
    return lines->held->pdata[lines->first + (guint)index];
}

bool lines_are_ready(Lines *lines)
{
    return lines->first < lines->held->len || take_line(lines, false);
}

void lines_drop(Lines *lines, int count)
{
    for (; count > 0; count--) {
        g_autofree Line *line = lines->held->pdata[lines->first++];
        lines->held_bytes -= (size_t)(line->text + line->length - (const char *)(line + 1));
        g_free(line->tokens);
    }
    if (lines->first > lines->held->len / 2) {
        g_ptr_array_remove_range(lines->held, 0, lines->first);
        lines->first = 0;
    }
}

void line_skip(Line *line, size_t bytes)
{
    line->text += bytes;
    line->length -= bytes;
    g_clear_pointer(&line->tokens, g_free);
}
