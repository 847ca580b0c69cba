// --completion: scripts for the shells, made from the option table so that they cannot drift.
#include "bank/bundled.h"
#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "tutor/course.h"

#include <stdio.h>

// The words that an option's value may be, separated by spaces. Empty if there is no such list.
static char *value_words(OptionId id)
{
    GString *words = g_string_new(option_table[id].choices);
    if (option_table[id].kind != VALUE_TECHNIQUE)
        return g_string_free(words, FALSE);
    for (int i = 0; id == OPTION_EXAMPLE && i < bundled_count(); i++) {
        if (!find_name(bundled_name(i)).name)
            g_string_append_printf(words, "%s ", bundled_name(i));
    }
    for (int i = 0; id == OPTION_LEARN && i < COURSE_LENGTH; i++) {
        if (!find_name(topic_id(course_topic(i))).name)
            g_string_append_printf(words, "%s ", topic_id(course_topic(i)));
    }
    for (FamilyId family = 0; family < FAMILY_COUNT; family++)
        g_string_append_printf(words, "%s ", families[family]->name.id);
    FOR_EACH_TECHNIQUE (technique, all_techniques())
        g_string_append_printf(words, "%s ", techniques[technique]->name.id);
    return g_strchomp(g_string_free(words, FALSE));
}

static void print_bash_case(OptionId id)
{
    const OptionInfo *info = &option_table[id];
    g_autofree char *words = value_words(id);
    printf("        --%s", info->name);
    if (info->letter)
        printf(" | -%c", info->letter);
    if (info->kind == VALUE_FILE)
        puts(") return ;;");
    else if (info->is_value_optional)
        printf(") [[ $word == -* ]] || words='%s' ;;\n", words);
    else
        printf(") words='%s' ;;\n", words);
}

static void print_bash(void)
{
    puts("_numpre_explain() {\n"
         "    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words\n"
         "    [[ $word == = ]] && word=\n"
         "    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}\n"
         "    COMPREPLY=()\n"
         "    case $option in");
    g_autoptr(GString) names = g_string_new(NULL);
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        g_string_append_printf(names, " --%s", option_table[id].name);
        if (option_table[id].value)
            print_bash_case(id);
    }
    printf("    esac\n"
           "    if [[ -z ${words+set} ]]; then\n"
           "        [[ $word == -* ]] || return 0\n"
           "        words='%s'\n"
           "    fi\n"
           "    compopt +o default 2>/dev/null\n"
           "    local last=${word##*,}\n"
           "    mapfile -t COMPREPLY < <(compgen -P \"${word%%\"$last\"}\" -W \"$words\" -- "
           "\"$last\")\n"
           "}\n"
           "complete -o default -F _numpre_explain " PROGRAM_NAME "\n",
           names->str + 1);
}

static void print_zsh_option(OptionId id, const char *name, const char *joiner)
{
    const OptionInfo *info = &option_table[id];
    g_autofree char *words = value_words(id);
    g_autoptr(GString) spec = g_string_new(NULL);
    g_string_printf(spec, "%s%s[%s]", name, info->value ? joiner : "", _(info->help));
    if (info->value)
        g_string_append_printf(spec, "%s%s:", info->is_value_optional ? "::" : ":", info->value);
    if (info->kind == VALUE_FILE)
        g_string_append(spec, "_files");
    else if (*words)
        g_string_append_printf(spec, takes_list(id) ? "_sequence compadd - %s" : "(%s)", words);
    g_autofree char *quoted = g_shell_quote(spec->str);
    printf("    %s \\\n", quoted);
}

static void print_zsh(void)
{
    puts("#compdef " PROGRAM_NAME "\n_arguments -S \\");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        g_autofree char *name = g_strconcat("--", option_table[id].name, NULL);
        print_zsh_option(id, name, "=");
        if (option_table[id].letter)
            print_zsh_option(id, (char[]){'-', option_table[id].letter, '\0'}, "+");
    }
    puts("    '::puzzle:_files'");
}

static void print_fish(void)
{
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const OptionInfo *info = &option_table[id];
        g_autofree char *help = g_shell_quote(_(info->help));
        g_autofree char *words = value_words(id);
        printf("complete -c %s -l %s -d %s", PROGRAM_NAME, info->name, help);
        if (info->letter)
            printf(" -s %c", info->letter);
        if (info->value)
            fputs(info->kind == VALUE_FILE ? " -r" : " -x", stdout);
        if (takes_list(id))
            printf(" -a '(__fish_append , %s)'", words);
        else if (*words)
            printf(" -a '%s'", words);
        putchar('\n');
    }
}

ExitStatus run_completion(const Options *options, G_GNUC_UNUSED Input *input)
{
    static void (*const printers[])(void) = {print_bash, print_zsh, print_fish};
    printers[options->choice[OPTION_COMPLETION]]();
    return STATUS_DONE;
}
