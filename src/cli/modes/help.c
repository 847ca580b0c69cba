// --help and --version.
#include "base/gettext.h"
#include "cli/modes/columns.h"
#include "cli/modes/modes.h"

#include <stdio.h>

enum {
    HELP_INDENT = 26,
    EXAMPLE_INDENT = 6
};

static const struct {
    const char *arguments, *purpose;
} examples[] = {
    {"puzzle.txt", N_("Walk through a puzzle, step by step.")},
    {"--example claiming --technique locked", N_("See Locked Candidates on a bundled puzzle.")},
    {"puzzle.txt --hint", N_("Get a nudge when you are stuck.")},
    {"puzzle.txt --why r4c5", N_("See only what it takes to fill one cell.")},
    {"--learn x-wing", N_("Take a lesson.")},
    {"puzzle.txt --output solve.html", N_("Publish a solve as a web page.")},
    {"--rate collection.txt", N_("Grade every puzzle of a collection.")},
    {"--generate 20 --technique locked --output worksheet.pdf",
     N_("Make twenty puzzles that need Locked Candidates and nothing harder.")},
};

static void print_option(const OptionInfo *info)
{
    if (info->heading)
        printf("\n%s\n", _(info->heading));
    g_autoptr(GString) label = g_string_new("      ");
    if (info->letter)
        g_string_printf(label, "  -%c, ", info->letter);
    g_string_append_printf(label, "--%s", info->name);
    if (info->value)
        g_string_append_printf(label, info->is_value_optional ? "[=%s]" : " %s", info->value);
    g_autoptr(GString) help = g_string_new(_(info->help));
    if (info->choices && !info->is_value_optional) {
        g_auto(GStrv) choices = g_strsplit(info->choices, " ", -1);
        g_autofree char *list = g_strjoinv(", ", choices);
        g_string_append_printf(help, " (%s)", list);
    }
    print_columns(label->str, HELP_INDENT, help->str);
}

ExitStatus run_help(G_GNUC_UNUSED const Options *options, G_GNUC_UNUSED Input *input)
{
    puts(_("Usage: numpre-explain [OPTION...] [FILE | - | PUZZLE]"));
    print_columns("", 0,
                  _("Explains a sudoku step by step: on the screen in a terminal, as text in a "
                    "pipe. Without a puzzle, it opens a menu."));
    for (int id = 0; id < OPTION_COUNT; id++)
        print_option(&option_table[id]);
    printf("\n%s\n", _("Examples:"));
    for (size_t i = 0; i < G_N_ELEMENTS(examples); i++) {
        printf("  %s %s\n", PROGRAM_NAME, examples[i].arguments);
        print_columns("", EXAMPLE_INDENT, _(examples[i].purpose));
    }
    putchar('\n');
    print_columns("", 0,
                  _("Exit status: 0 done; 1 a puzzle has no solution, several, or a mistake; 2 bad "
                    "usage, unreadable input or unwritable output."));
    return STATUS_DONE;
}

ExitStatus run_version(G_GNUC_UNUSED const Options *options, G_GNUC_UNUSED Input *input)
{
    puts(PROGRAM_NAME " " PROJECT_VERSION);
    return STATUS_DONE;
}
