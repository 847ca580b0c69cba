#include "format/containers/containers.h"

Draft *record_begin(Scan *scan, long line)
{
    Draft *record = draft_new_rules(line);
    record->record = ++scan->record;
    return record;
}

bool is_aside(const char *name)
{
    return matches(
        "(?i)solution|^solved|answer|^解|答|candidates|notes|marks|^(steps|moves|history)$", name);
}

bool record_take(Draft *record, const char *name, const char *value)
{
    // A kind may as well be a level, or prose.
    static const char variant[] =
        "(?i)^(sudoku[-_]?)?(x|diagonal|windoku|hyper|jigsaw|irregular"
        "|killer|thermo|arrow|sandwich|kropki|samurai|anti[-_]?k[a-z]+)([-_]?sudoku)?$";
    g_auto(GStrv) key =
        match_groups("(?i)^(?|(title|name)|(variant)s?|(box|regions|rules?|type|kind|constraints)"
                     "|(?:killer_?)?(cages))$",
                     name);
    if (!key)
        return (!*value || strlen(value) >= MIN_SIZE) && is_aside(name);
    g_autofree char *bare = replace_all("[][\"\\s]", value, ""),
                    *word = g_strconcat(key[1], "=", bare, NULL);
    if (matches("(?i)^regions=(\\w,)+\\w$", word))
        return false; // a list, which reads as any map does
    if (matches("(?i)^(title|name)", word))
        draft_name(record, value + strspn(value, " \t\r\n"));
    else if (matches("(?i)^c\\w+=(?!(0|false|none|null)?$)", word))
        declare_rule(record, matches("(?i)cages", name) ? "killer" : value);
    else if (*bare && !declare_word(record, word) && matches("(?i)^(rule|type|kind)", word) &&
             matches(variant, bare))
        declare_rule(record, bare);
    return true;
}

void record_read(Scan *scan, Draft *record, const char *name, const char *value)
{
    if (!record_take(record, name, value) && (strlen(value) >= MAX_SIZE || strchr(value, '+')))
        scan_field(scan, record->line, value);
}

void record_apply(Scan *scan, const Draft *record)
{
    for (GList *link = scan->drafts.tail; link && ((Draft *)link->data)->record >= record->record;
         link = link->prev)
        take_rules(link->data, record);
}

bool record_end(Scan *scan, Draft *record)
{
    if (record->fault && scan->last_found < record->record) // a killer may have no givens at all
        scan_add(scan, draft_new(record->line, 0, NULL), NULL);
    record_apply(scan, record);
    const bool has_puzzle = scan->last_found >= record->record;
    draft_free(record);
    scan->record++;
    return has_puzzle;
}
