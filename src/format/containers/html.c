// A web page, or a piece of one, laid out as it would be shown: a line for each block, and a field
// for each cell of a table. libxml2 is loaded only now, as it would slow every start by half.
#include "format/containers/containers.h"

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
    Lines lines;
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
    const bool is_table = strcmp(name, "table") == 0;
    page->is_in_cell &= !is_table; // or else that cell only lays out the page
    if (matches("^(a|b|i|u|s|em|strong|span|font|sub|sup|small|big|input|tt)$", name))
        return;
    g_string_append_c(page->text, '\n');
    if (page->is_in_cell)
        return;
    g_autofree char *text = replace_all("^\\s*\n|;$", g_strchomp(page->text->str), "");
    if (*text || is_table)
        lines_add(&page->lines, page->text_line, text);
    g_string_truncate(page->text, 0);
    page->text_line = page->line;
}

static void on_open(void *data, const xmlChar *tag, const xmlChar **attributes)
{
    WebPage *page = data;
    const char *name = (const char *)tag;
    scan_is_too_deep(page->scan, page->line, ++page->depth, READ_DEPTH_LIMIT);
    page->is_hidden = strcmp(name, "style") == 0;
    if (matches("^t[dh]$", name)) {
        while (page->text->len && g_ascii_isspace(page->text->str[page->text->len - 1]))
            g_string_truncate(page->text, page->text->len - 1);
        page->cell = page->text->len;
        page->is_in_cell = true;
    } else {
        end_block(page, name);
    }
    for (const char **at = (const char **)attributes; at && *at; at += 2) {
        const size_t length = at[1] ? strlen(at[1]) : 0;
        if (length && length <= 2 && strcmp(*at, "value") == 0 && strcmp(name, "input") == 0)
            g_string_append(page->text, at[1]);
        else if (length >= MAX_SIZE && matches("^(data-|value)", *at) && !is_aside(*at))
            lines_add(&page->lines, page->line, at[1]);
    }
}

static void on_close(void *data, const xmlChar *tag)
{
    WebPage *page = data;
    const char *name = (const char *)tag;
    const bool ends_cell = page->is_in_cell && matches("^t[dh]$", name);
    page->depth--;
    page->is_in_cell &= !ends_cell;
    page->is_hidden = false;
    g_autofree char *field =
        ends_cell ? replace_all("([\\s;]|\u00A0)+", page->text->str + page->cell, " ") : NULL;
    if (field && strlen(field) <= LONGEST_ROW) // a larger cell only lays out the page
        g_string_append_printf(g_string_truncate(page->text, page->cell), "%s;", field);
    else
        end_block(page, name);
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
                        line);
    g_autoptr(GString) text = g_string_new(NULL);
    WebPage page = {scan, {.failure = scan->failure}, .text = text, .text_line = line->number};
    htmlSAXHandler handler = {.startElement = on_open,
                              .endElement = on_close,
                              .characters = on_text,
                              .ignorableWhitespace = on_text,
                              .cdataBlock = on_text};
    htmlParserCtxtPtr parser = LOADED(library, htmlCreatePushParserCtxt)(
        &handler, &page, NULL, 0, NULL, XML_CHAR_ENCODING_UTF8);
    LOADED(library, htmlCtxtUseOptions)(parser, PARSER_OPTIONS);
    __typeof__(htmlParseChunk) *parse = LOADED(library, htmlParseChunk);
    for (; line && !has_failed(scan, line); line = line_after(scan, line)) {
        page.line = line->number;
        g_autofree char *valid = g_utf8_make_valid(line->text, -1);
        for (size_t at = 0, length = strlen(valid); at < length && !has_failed(scan, line);
             at += CHUNK_BYTES)
            parse(parser, valid + at, (int)MIN(length - at, CHUNK_BYTES), 0);
        parse(parser, "\n", 1, 0);
    }
    parse(parser, "", 0, 1);
    LOADED(library, htmlFreeParserCtxt)(parser);
    end_block(&page, "table");
    scan_drop(scan, scan->layer.lines->last);
    return scan_within(scan, &page.lines, false);
}
