// A web page, or a piece of one, laid out as it would be shown: a line for each block, and a field
// for each cell of a table. libxml2 is loaded only now, as it would slow every start by half.
#include "format/containers/record.h"
#include "format/text/tokens.h"

#include <dlfcn.h>
#include <libxml/HTMLparser.h>
#include <stdint.h>

#define LOADED(library, function) ((__typeof__(function) *)(uintptr_t)dlsym(library, #function))

enum {
    CHUNK_BYTES = 4096, // after which the limits are checked
    PARSER_OPTIONS =
        HTML_PARSE_NONET | HTML_PARSE_NOERROR | HTML_PARSE_NOWARNING | HTML_PARSE_IGNORE_ENC,
};

typedef struct {
    Scan *scan;
    Lines *lines;
    GString *text; // of the block so far
    long line, text_line;
    size_t cell; // where the text of the open cell begins
    int depth;
    bool is_in_cell, is_hidden;
} WebPage;

static void on_text(void *data, const xmlChar *text, int length)
{
    WebPage *page = data;
    g_string_append_len(page->text, (const char *)text, page->is_hidden ? 0 : length);
}

static void end_block(WebPage *page, const char *name)
{
    if (matches("^(a|b|i|u|s|em|strong|span|font|sub|sup|small|big|input|tt)$", name))
        return;
    page->is_in_cell = page->is_in_cell && strcmp(name, "table") != 0; // else it lays out the page
    if (page->is_in_cell) {
        g_string_append_c(page->text, '\n');
        return;
    }
    g_autofree char *text = replace_all("^\\s*\n|;$", g_strchomp(page->text->str), "");
    if (*text || strcmp(name, "table") == 0)
        lines_add(page->lines, page->text_line, text);
    g_string_truncate(page->text, 0);
    page->text_line = page->line;
}

static void on_open(void *data, const xmlChar *name, const xmlChar **attributes)
{
    WebPage *page = data;
    scan_is_too_deep(page->scan, page->line, ++page->depth, READ_DEPTH_LIMIT);
    page->is_hidden = matches("^style$", (const char *)name);
    if (matches("^t[dh]$", (const char *)name)) {
        while (page->text->len && g_ascii_isspace(page->text->str[page->text->len - 1]))
            g_string_truncate(page->text, page->text->len - 1);
        page->cell = page->text->len;
        page->is_in_cell = true;
    } else {
        end_block(page, (const char *)name);
    }
    for (const char **at = (const char **)attributes; at && *at; at += 2) {
        const size_t length = at[1] ? strlen(at[1]) : 0;
        if (length && length <= 2 && strcmp(*at, "value") == 0 &&
            matches("^input$", (const char *)name))
            g_string_append(page->text, at[1]);
        else if (length >= MAX_SIZE && matches("^(data-|value)", *at) && !is_aside(*at))
            lines_add(page->lines, page->line, at[1]);
    }
}

static void on_close(void *data, const xmlChar *name)
{
    WebPage *page = data;
    page->depth--;
    page->is_hidden = false;
    if (!page->is_in_cell || !matches("^t[dh]$", (const char *)name)) {
        end_block(page, (const char *)name);
        return;
    }
    page->is_in_cell = false;
    g_autofree char *field = replace_all("([\\s;]|\u00A0)+", page->text->str + page->cell, " ");
    if (strlen(field) <= LONGEST_ROW) // a larger cell only lays out the page
        g_string_append_c(g_string_append(g_string_truncate(page->text, page->cell), field), ';');
    else
        end_block(page, "td");
}

// The page runs to the end of the input.
bool read_html(Scan *scan, const Line *line)
{
    static const char tag[] = "(?i)<(!doctype html|/?(html|body|table|t[rd]|pre|br|p|div|span|code"
                              "|font|strong|em|[biu]|h[1-6]))(\\s[^<>]*)?/?>";
    if (!matches(tag, line->text) || matches("^\\s*<\\?xml(?!.*<(!DOCTYPE )?html)", line->text))
        return false;
    void *library = dlopen(XML_LIBRARY, RTLD_NOW);
    if (!library || !dlsym(library, "htmlParseChunk")) // it may be built without HTML
        return scan_add(scan,
                        draft_fault(NULL, line->number,
                                    _("%s is missing; to read HTML, install libxml2"), XML_LIBRARY),
                        1);
    g_autoptr(GString) text = g_string_new(NULL);
    WebPage page = {scan, scan_new_lines(scan), .text = text, .text_line = line->number};
    htmlSAXHandler handler = {.startElement = on_open,
                              .endElement = on_close,
                              .characters = on_text,
                              .ignorableWhitespace = on_text,
                              .cdataBlock = on_text};
    htmlParserCtxtPtr parser = LOADED(library, htmlCreatePushParserCtxt)(
        &handler, &page, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
    LOADED(library, htmlCtxtUseOptions)(parser, PARSER_OPTIONS);
    __typeof__(htmlParseChunk) *parse = LOADED(library, htmlParseChunk);
    int count = 0;
    for (; (line = scan_peek(scan, count)); count++) {
        page.line = line->number;
        g_autofree char *valid = g_utf8_make_valid(line->text, -1);
        for (size_t at = 0, length = strlen(valid); at < length && !scan->failure.line;
             at += CHUNK_BYTES)
            parse(parser, valid + at, (int)MIN(length - at, CHUNK_BYTES), 0);
        parse(parser, "\n", !scan->failure.line, 0);
    }
    parse(parser, "", 0, 1);
    LOADED(library, htmlFreeParserCtxt)(parser);
    page.is_in_cell = false;
    end_block(&page, "html");
    scan_drop(scan, count);
    return scan_within(scan, page.lines, false);
}
