// A JSON object. A list of them is read one at a time, so that it may be of any length.
#include "format/containers/containers.h"

static ObjectReader *const objects[] = {draft_of_record, draft_of_ipuz, draft_of_coach,
                                        draft_of_fpuzzles};

static void read_object(Scan *scan, json_t *object, long line);

static bool holds_objects(json_t *value)
{
    for (size_t i = 0; i < json_array_size(value); i++) {
        if (holds_objects(json_array_get(value, i)))
            return true;
    }
    return json_is_object(value);
}

static void read_value(Scan *scan, Draft *record, const char *name, json_t *value)
{
    if (json_is_true(value) && matches("(?i)^(diagonal|windoku|killer|anti_?k[a-z]+)$", name)) {
        declare_rule(record, name);
    } else if (!holds_objects(value)) {
        g_autofree char *list = json_is_array(value) ? json_dumps(value, JSON_COMPACT) : NULL;
        record_read(scan, record, name, list ? list : string_in(value));
    } else if (!record_take(record, name, matches("(?i)cages|constraints", name) ? name : "")) {
        if (json_is_object(value))
            read_object(scan, value, record->line);
        for (size_t i = 0; i < json_array_size(value); i++)
            read_value(scan, record, "", json_array_get(value, i));
    }
}

static void read_object(Scan *scan, json_t *object, long line)
{
    Draft *record = record_begin(scan, line), *draft = NULL;
    for (size_t i = 0; i < G_N_ELEMENTS(objects) && !draft; i++)
        draft = objects[i](object, line);
    if (draft)
        scan_add(scan, draft, NULL);
    for (void *at = draft ? NULL : json_object_iter(object); at;
         at = json_object_iter_next(object, at))
        read_value(scan, record, json_object_iter_key(at), json_object_iter_value(at));
    record_end(scan, record);
}

// Gives the parser a line at a time, and no more than it asks for.
typedef struct {
    Scan *scan;
    Line *line;
    size_t offset, total;
} Feed;

static size_t feed(void *buffer, size_t room, void *data)
{
    Feed *from = data;
    if (from->offset > from->line->length) {
        if (!line_after(from->scan, from->line))
            return 0;
        *from = (Feed){from->scan, from->line->next, 0, from->total};
    }
    const size_t count = MIN(room, from->line->length + 1 - from->offset);
    memcpy(buffer, from->line->text + from->offset, count);
    from->offset += count;
    from->total += count;
    if (from->offset > from->line->length)
        ((char *)buffer)[count - 1] = '\n';
    return count;
}

// Near-JSON, such as source code, is left to be read as text, unless that would lose its rules.
static bool read_broken(Scan *scan, const Line *line, long broken, const json_error_t *error)
{
    const Line *last = line;
    bool has_structure = false;
    for (; line && (line->number <= broken || matches("^\\s*[^{\\s]", line->text));
         line = line_after(scan, last = line))
        has_structure |=
            matches("(?i)\"(kind|variant|regions|cages|values|gridSize)\"\\s*:", line->text);
    scan->layer.broken_json = last->number;
    return has_structure &&
           scan_add(
               scan,
               draft_fault(NULL, broken, _("this JSON has a mistake; correct it: %s"), error->text),
               last);
}

bool read_json(Scan *scan, const Line *line)
{
    // What stands before it must be the punctuation of a list, or a name, as in ipuz(.
    const char *start = strchr(line->text, '{');
    const char first = start[1 + strspn(start + 1, " \t")];
    g_autofree char *lead = g_strndup(line->text, (gsize)(start - line->text));
    if (line->number <= scan->layer.broken_json || (first && first != '"') ||
        !matches("^[][,\\s]*$|^[\\w ]+[(=][ []*$", lead))
        return false;
    Feed from = {scan, line_after(scan, NULL), strlen(lead), 0};
    json_error_t error;
    json_auto_t *object = json_load_callback(feed, &from, JSON_DISABLE_EOF_CHECK, &error);
    if (object) {
        read_object(scan, object, line->number);
        // More may follow on its last line.
        const size_t used = from.offset - (from.total - (size_t)error.position);
        while (line_after(scan, NULL) != from.line)
            scan_drop(scan, line_after(scan, NULL));
        from.line->text += used;
        from.line->length -= used;
        g_clear_pointer(&from.line->tokens, g_free);
        return scan_drop(scan, NULL);
    }
    if (json_error_code(&error) == json_error_stack_overflow)
        return scan_is_too_deep(scan, line->number, READ_DEPTH_LIMIT + 1, READ_DEPTH_LIMIT);
    if (json_error_code(&error) != json_error_premature_end_of_input || !first)
        return read_broken(scan, line, from.line->number, &error);
    return has_failed(scan, NULL)
               ? scan_drop(scan, from.line)
               : scan_add(scan, draft_expect(draft_new(line->number, 0, "JSON"), false), from.line);
}
