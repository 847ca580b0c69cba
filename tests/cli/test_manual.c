// --help, the man page and the completions keep up with the program.
#include "cli/command.h"

#define MAN_PAGE "tr -d '\\\\' < \"$SOURCE_FOLDER/man/numpre-explain.1\""
#define OPTIONS_IN " | grep -o -e '--[a-z][a-z-]*' | sort -u"

START_TEST(the_man_page_has_the_options_of_the_help)
{
    g_autofree char *in_help = output_of(0, "numpre-explain --help" OPTIONS_IN);
    g_autofree char *in_man = output_of(0, MAN_PAGE OPTIONS_IN);
    assert_contains(in_help, "--technique\n");
    ck_assert_str_eq(in_man, in_help);
}
END_TEST

static const char *const texts_with_all_techniques[] = {
    MAN_PAGE,
    "numpre-explain --list-techniques",
    "numpre-explain --completion bash",
    "numpre-explain --completion zsh",
    "numpre-explain --completion fish",
};

START_TEST(every_technique_is_named)
{
    g_autofree char *text = output_of(0, texts_with_all_techniques[_i]);
    FOR_EACH_TECHNIQUE (technique, ALL_TECHNIQUES) {
        const char *id = techniques[technique].name.id;
        ck_assert_msg(strstr(text, id), "%s is missing", id);
    }
}
END_TEST

START_TEST(help_fits_a_terminal)
{
    g_autofree char *too_wide = output_of(
        0, "{ numpre-explain --help; numpre-explain --list-techniques; } | awk 'length > 80'");
    ck_assert_str_eq(too_wide, "");
}
END_TEST

static const struct {
    const char *words, *offered;
} completions[] = {
    {"--techn", "--technique\n"},
    {"--technique locked,sw", "locked,swordfish\n"},
    {"--format = j", "json\n"},
    {"--learn --lan", "--lang\n"},
};

START_TEST(bash_completes)
{
    g_autoptr(Outcome) outcome = run_command(
        "numpre-explain --completion bash > script\n"
        "bash -c '. ./script; COMP_WORDS=(numpre-explain %s)\n"
        "    COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _numpre_explain; echo ${COMPREPLY[@]}'",
        completions[_i].words);
    ck_assert_str_eq(outcome->out, completions[_i].offered);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *cases = new_suite("manual", &suite);
    tcase_add_test(cases, the_man_page_has_the_options_of_the_help);
    tcase_add_loop_test(cases, every_technique_is_named, 0,
                        G_N_ELEMENTS(texts_with_all_techniques));
    tcase_add_test(cases, help_fits_a_terminal);
    tcase_add_loop_test(cases, bash_completes, 0, G_N_ELEMENTS(completions));
    return suite;
}
