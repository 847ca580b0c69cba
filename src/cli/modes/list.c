// --list-techniques.
#include "base/gettext.h"
#include "cli/modes/columns.h"
#include "cli/modes/modes.h"
#include "render/json.h"

#include <stdio.h>

enum {
    RULE_INDENT = 6
};

static void print_technique(TechniqueId id)
{
    const Technique *technique = techniques[id];
    g_autoptr(GString) ratings = g_string_new(rating_label(technique->rating).text);
    if (technique->top_rating > technique->rating)
        g_string_append_printf(ratings, "-%s", rating_label(technique->top_rating).text);
    printf("  %-21s %-9s %s\n", technique->name.id, ratings->str, _(technique->name.title));
    print_columns("", RULE_INDENT, _(techniques[id]->rule));
}

static void print_families(TechniqueSet wanted)
{
    const char *gap = "";
    for (int i = 0; i < FAMILY_COUNT; i++) {
        FamilyId family = family_at(i);
        TechniqueSet members = techniques_and(family_techniques(family), wanted);
        if (!techniques_any(members))
            continue;
        printf("%s%s: %s\n", gap, families[family]->name.id, _(families[family]->name.title));
        FOR_EACH_TECHNIQUE (technique, members)
            print_technique(technique);
        gap = "\n";
    }
}

static void print_records(TechniqueSet wanted)
{
    FOR_EACH_TECHNIQUE (technique, wanted) {
        g_autoptr(GString) line = g_string_new(NULL);
        json_write_technique(line, technique);
        puts(line->str);
    }
}

ExitStatus run_list(const Options *options, G_GNUC_UNUSED Input *input)
{
    TechniqueSet wanted =
        techniques_any(options->walk.focus) ? options->walk.focus : all_techniques();
    if (options->format == FORMAT_JSON)
        print_records(wanted);
    else
        print_families(wanted);
    return STATUS_DONE;
}
