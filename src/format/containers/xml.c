// XML, which is read as it comes. Attributes and short elements are named values, and the rest of
// the text has a line for each element, or a word for each <cell>.
#include "format/containers/record.h"
#include "format/text/tokens.h"

typedef struct {
    Draft *record;
    size_t start; // of its text
} Element;

typedef struct {
    Scan *scan;
    GMarkupParseContext *parser;
    Element open[READ_DEPTH_LIMIT + 1];
    int depth;
    GString *text; // that is yet to be read
    long line;
    Draft *ksudoku; // within its root element
    bool is_declared, has_element, is_between_puzzles;
} Xml;

static void xml_free(void *data)
{
    Xml *xml = data;
    while (xml->depth)
        draft_free(xml->open[--xml->depth].record);
    g_markup_parse_context_free(xml->parser);
    g_string_free(xml->text, TRUE);
    g_clear_pointer(&xml->ksudoku, draft_free);
    g_free(xml);
}

static void on_open(G_GNUC_UNUSED GMarkupParseContext *parser, const char *name, const char **names,
                    const char **values, void *data, GError **error)
{
    Xml *xml = data;
    Draft *record = record_begin(xml->scan, xml->line);
    xml->open[xml->depth++] = (Element){record, xml->text->len};
    xml->has_element = true;
    if (scan_is_too_deep(xml->scan, xml->line, xml->depth, READ_DEPTH_LIMIT))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
    else if (xml->ksudoku)
        ksudoku_element(xml->ksudoku, name, names, values);
    else if (strcmp(name, "ksudoku") == 0)
        xml->ksudoku = draft_new(xml->line, 0, "KSudoku");
    for (; *names && !xml->ksudoku; names++, values++) {
        if (g_str_has_prefix(*values, "version:"))
            scan_add(xml->scan, draft_of_opensudoku(*values, xml->line), 0);
        else if (strcmp(*names, "value") == 0 && strlen(*values) <= 2)
            g_string_append(xml->text, *values);
        else
            record_read(xml->scan, record, *names, *values);
    }
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *parser, const char *text, gsize length,
                    void *data, G_GNUC_UNUSED GError **error)
{
    Xml *xml = data;
    g_string_append_len(xml->text, text, strspn(text, " \t\n") < length ? (gssize)length : 0);
}

// Reads the short texts that have been set aside, which may be the rows of a grid.
static void read_pending(Xml *xml)
{
    if (xml->text->len)
        scan_field(xml->scan, xml->line, xml->text->str);
    for (int depth = 0; xml->text->len && depth < xml->depth; depth++)
        xml->open[depth].start = 0;
    g_string_truncate(xml->text, 0);
}

// A text that can be no row, or that has a title, rules or a puzzle beside it, is read at once. So
// a large file is read as it comes, and the ids of its puzzles make no grid.
static void take_text(Xml *xml, const char *name, const Draft *record, const char *text)
{
    const bool is_named = record->title[0] || record->variants || record->box_rows || record->fault;
    const bool is_long = strlen(text) >= CLASSIC_CELLS || strcspn(text, " \t\n,;|") > LONGEST_ROW;
    if (!xml->depth || xml->scan->last_found >= record->record ||
        ((is_named || is_long) && !matches("^(tr|row)$", name))) {
        read_pending(xml);
        scan_field(xml->scan, record->line, text);
    } else {
        const bool follows_cell = xml->text->len && xml->text->str[xml->text->len - 1] == ' ';
        g_string_append_printf(xml->text, follows_cell ? "\n%s\n" : "%s\n", text);
    }
}

static void on_close(G_GNUC_UNUSED GMarkupParseContext *parser, const char *name, void *data,
                     G_GNUC_UNUSED GError **error)
{
    Xml *xml = data;
    const Element element = xml->open[--xml->depth];
    g_autofree char *text = g_strdup(xml->text->str + element.start);
    g_string_truncate(xml->text, element.start);
    if (xml->ksudoku && strcmp(name, "values") == 0)
        ksudoku_values(xml->ksudoku, g_strstrip(text));
    else if (xml->ksudoku && strcmp(name, "ksudoku") == 0)
        scan_add(xml->scan, g_steal_pointer(&xml->ksudoku), 0);
    else if (matches("^(t[dh]|cell)$", name))
        g_string_append_printf(xml->text, "%s ", *g_strstrip(text) ? text : ".");
    else if (*text && !xml->ksudoku &&
             !(xml->depth && record_take(xml->open[xml->depth - 1].record, name, text)))
        take_text(xml, name, element.record, text);
    // The next element may still give a rule to a puzzle that stood alone in this one.
    xml->is_between_puzzles =
        record_end(xml->scan, element.record) && (!*text || xml->scan->drafts.length > 2);
}

// Reads lines up to the end of a puzzle's element. Until it has met an element, nothing is dropped,
// for the text may prove to be no XML.
static bool read_lines(Scan *scan, const Line *line)
{
    Xml *xml = scan->layer.state;
    g_autoptr(GError) error = NULL;
    int count = 0;
    do {
        xml->line = line->number;
        xml->is_between_puzzles = false;
        g_autofree char *valid = g_utf8_make_valid(line->text, -1);
        if (g_markup_parse_context_parse(xml->parser, valid, -1, &error))
            g_markup_parse_context_parse(xml->parser, "\n", 1, &error);
        count++;
    } while (!error && !xml->is_between_puzzles && (xml->depth || !xml->has_element) &&
             (line = scan_peek(scan, count)));
    const bool is_xml = xml->has_element || xml->is_declared;
    if (!line && xml->is_declared)
        g_markup_parse_context_end_parse(xml->parser, &error);
    if (error || !line)
        read_pending(xml);
    for (int depth = xml->depth - 1; depth >= 0; depth--)
        record_apply(scan, xml->open[depth].record);
    if (is_xml && !scan->failure.line && (error || (!line && xml->ksudoku)))
        scan_add(scan, draft_expect(draft_new(xml->line, 0, "XML"), false), 0);
    if (error || !line || !xml->depth)
        scan_resume_with(scan, NULL, NULL, NULL);
    count -= !is_xml && error; // before that line, there can only have been comments
    return count && scan_drop(scan, count);
}

bool read_xml(Scan *scan, const Line *line)
{
    static const GMarkupParser handler = {on_open, on_close, on_text, NULL, NULL};
    if (!matches("^\\s*<(\\?xml|!--|!DOCTYPE|[A-Za-z][-\\w:]*(\\s+[-\\w:]+\\s*=|\\s*$|/?>))",
                 line->text))
        return false;
    Xml *xml = g_new(Xml, 1);
    *xml =
        (Xml){scan, g_markup_parse_context_new(&handler, G_MARKUP_TREAT_CDATA_AS_TEXT, xml, NULL),
              .text = g_string_new(NULL), .is_declared = strstr(line->text, "<?xml")};
    scan_resume_with(scan, read_lines, xml, xml_free);
    return read_lines(scan, line);
}
