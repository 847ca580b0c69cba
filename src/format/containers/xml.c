// XML, which is read as it comes. Each element is a record, of its attributes and inner elements.
#include "format/containers/containers.h"

typedef struct {
    Scan *scan;
    GMarkupParseContext *parser;
    Draft *records[READ_DEPTH_LIMIT + 1];
    size_t starts[READ_DEPTH_LIMIT + 1]; // of each one's text
    int depth;
    GString *text;
    long line;
    Draft *ksudoku; // within its root element
    bool is_declared, has_element, is_between_puzzles;
} Xml;

static void xml_free(void *data)
{
    Xml *xml = data;
    while (xml->depth)
        draft_free(xml->records[--xml->depth]);
    g_markup_parse_context_free(xml->parser);
    g_string_free(xml->text, TRUE);
    g_clear_pointer(&xml->ksudoku, draft_free);
    g_free(xml);
}

static void on_open(G_GNUC_UNUSED GMarkupParseContext *parser, const char *name, const char **names,
                    const char **values, void *data, GError **error)
{
    Xml *xml = data;
    xml->starts[xml->depth] = xml->text->len;
    Draft *record = xml->records[xml->depth++] = record_begin(xml->scan, xml->line);
    xml->has_element = true;
    if (scan_is_too_deep(xml->scan, xml->line, xml->depth, READ_DEPTH_LIMIT))
        g_set_error_literal(error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "");
    else if (xml->ksudoku)
        ksudoku_element(xml->ksudoku, name, names, values);
    else if (strcmp(name, "ksudoku") == 0)
        xml->ksudoku = draft_new(xml->line, 0, "KSudoku");
    for (; *names && !xml->ksudoku; names++, values++) {
        if (g_str_has_prefix(*values, "version:"))
            scan_add(xml->scan, draft_of_opensudoku(*values, xml->line), NULL);
        else if (strcmp(*names, "value") == 0 && strlen(*values) <= 2)
            g_string_append(xml->text, *values);
        else
            record_read(xml->scan, record, *names, *values);
    }
}

static void on_text(G_GNUC_UNUSED GMarkupParseContext *parser, const char *text, gsize length,
                    void *xml, G_GNUC_UNUSED GError **error)
{
    g_string_append_len(((Xml *)xml)->text, text,
                        strspn(text, " \t\n") < length ? (gssize)length : 0);
}

// The text of a row, or of an element too short to be a puzzle, is read with its parent's.
static void on_close(G_GNUC_UNUSED GMarkupParseContext *parser, const char *name, void *data,
                     G_GNUC_UNUSED GError **error)
{
    Xml *xml = data;
    Draft *record = xml->records[--xml->depth];
    g_autofree char *text = g_strdup(xml->text->str + xml->starts[xml->depth]);
    g_string_truncate(xml->text, xml->starts[xml->depth]);
    const bool has_cells = xml->ksudoku && xml->ksudoku->size;
    if (xml->ksudoku && strcmp(name, "values") == 0)
        ksudoku_values(xml->ksudoku, g_strstrip(text));
    else if (xml->ksudoku && strcmp(name, "ksudoku") == 0)
        scan_add(xml->scan, draft_expect(g_steal_pointer(&xml->ksudoku), has_cells), NULL);
    else if (matches("(?i)^(t[dh]|cell)$", name))
        g_string_append_printf(xml->text, "%s ", *g_strstrip(text) ? text : ".");
    else if (!*text || xml->ksudoku ||
             (xml->depth && record_take(xml->records[xml->depth - 1], name, text)))
        *text = '\0';
    else if ((strlen(text) < MAX_SIZE && xml->scan->last_found < record->record) ||
             matches("(?i)^(tr|r|row|line)\\d*$", name))
        g_string_append_printf(xml->text, "%s%s\n",
                               g_str_has_suffix(xml->text->str, " ") ? "\n" : "", text);
    else
        scan_field(xml->scan, record->line, text);
    // The next element may still give a rule to a puzzle that stood alone in this one.
    xml->is_between_puzzles =
        record_end(xml->scan, record) && (!*text || xml->scan->drafts.length > 2);
}

// Reads lines up to the end of a puzzle's element. Until it has met an element, nothing is dropped,
// for the text may prove to be no XML.
static bool read_lines(Scan *scan, const Line *line)
{
    Xml *xml = scan->layer.state;
    g_autoptr(GError) error = NULL;
    const Line *last = NULL; // of those that are XML
    do {
        xml->line = line->number;
        xml->is_between_puzzles = false;
        g_autofree char *valid = g_utf8_make_valid(line->text, -1);
        if (g_markup_parse_context_parse(xml->parser, valid, -1, &error))
            g_markup_parse_context_parse(xml->parser, "\n", 1, &error);
        last = error && !xml->has_element && !xml->is_declared ? last : line;
    } while (!error && !xml->is_between_puzzles && (xml->depth || !xml->has_element) &&
             (line = line_after(scan, line)));
    const bool is_cut_short =
        !line && (xml->ksudoku ||
                  (xml->is_declared && !g_markup_parse_context_end_parse(xml->parser, NULL)));
    if (error || !line)
        scan_field(scan, xml->line, xml->text->str);
    for (int depth = xml->depth - 1; depth >= 0; depth--)
        record_apply(scan, xml->records[depth]);
    if (!has_failed(scan, line) && (is_cut_short || (error && last == line)))
        scan_add(scan, draft_expect(draft_new(xml->line, 0, "XML"), false), NULL);
    if (error || !line || !xml->depth)
        scan_resume_with(scan, NULL, NULL, NULL);
    return last && scan_drop(scan, last);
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
