#include "format/containers/record.h"

Draft *record_begin(Scan *scan, long line)
{
    Draft *record = draft_new_rules(line);
    record->record = ++scan->record;
    return record;
}

typedef enum {
    NAMES_TITLE,
    NAMES_VARIANT,
    NAMES_BOX,
    NAMES_REGIONS,
    NAMES_KIND, // which may as well be a level, or prose
    NAMES_CONSTRAINT,
    NAMES_CAGES,
    NAMES_OTHER,
} Meaning;

static Meaning meaning_of(const char *name)
{
    static const char *const names[NAMES_OTHER][5] = {{"title", "name"},
                                                      {"variant", "variants"},
                                                      {"box"},
                                                      {"regions"},
                                                      {"rule", "rules", "type", "kind"},
                                                      {"constraints"},
                                                      {"cages", "killercages", "killer_cages"}};
    for (Meaning meaning = NAMES_TITLE; meaning < NAMES_OTHER; meaning++) {
        for (const char *const *known = names[meaning]; *known; known++) {
            if (g_ascii_strcasecmp(name, *known) == 0)
                return meaning;
        }
    }
    return NAMES_OTHER;
}

bool is_aside(const char *name)
{
    return matches(
        "(?i)solution|^solved|answer|^解|答|candidates|notes|marks|^(steps|moves|history)$", name);
}

bool record_take(Draft *record, const char *name, const char *value)
{
    static const char variant[] =
        "(?i)^(sudoku[-_]?)?(x|diagonal|windoku|hyper|jigsaw|irregular"
        "|killer|thermo|arrow|sandwich|kropki|samurai|anti[-_]?k[a-z]+)([-_]?sudoku)?$";
    const Meaning meaning = meaning_of(name);
    if (meaning == NAMES_OTHER)
        return (!*value || strlen(value) >= MIN_SIZE) && is_aside(name);
    g_autofree char *bare = replace_all(meaning == NAMES_TITLE ? "^\\s+" : "[][\"\\s]", value, "");
    if (meaning == NAMES_REGIONS && matches("^(\\w,)+\\w$", bare))
        return false; // a list, which reads as any map does
    if (meaning == NAMES_TITLE)
        draft_name(record, g_strchomp(bare));
    else if (meaning == NAMES_KIND && matches(variant, bare))
        declare_rule(record, bare);
    else if (meaning > NAMES_KIND && !matches("(?i)^(|0|false|none|null)$", bare))
        declare_rule(record, meaning == NAMES_CAGES ? "killer" : value);
    else if (meaning < NAMES_KIND && *bare)
        declare_word(record, meaning == NAMES_VARIANT ? "variant" : name, bare);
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
    if (record->fault && scan->last_found < record->record)
        scan_add(scan, draft_new(record->line, 0, NULL), 0); // a killer may have no givens at all
    record_apply(scan, record);
    const bool has_puzzle = scan->last_found >= record->record;
    draft_free(record);
    scan->record++;
    return has_puzzle;
}
