// Pictures through the program, which has to find and load its module.
#include "cli/command.h"

static const struct {
    const char *arguments, *file, *signature;
} drawings[] = {
    {"$FIGURE -t locked", "figure.svg", "<svg "},
    {"$FIGURE --step 3", "figure.png", "PNG"},
    {"$FIGURE -t locked --paper letter", "handout.pdf", "%PDF-"},
    {"--learn x-wing --lang ja", "lesson.pdf", "%PDF-"},
    {"--generate 3 -t locked --seed 1", "worksheet.pdf", "%PDF-"},
};

// Cairo 1.16 leaks when it embeds a CJK font; the tests of the module look for our own leaks.
START_TEST(the_name_of_the_file_chooses_the_format)
{
    g_autoptr(Outcome) outcome = run_command("ASAN_OPTIONS=detect_leaks=0 numpre-explain %s -o %s "
                                             "&& test $(wc -c < %s) -gt 5000 && head -c 100 %s",
                                             drawings[_i].arguments, drawings[_i].file,
                                             drawings[_i].file, drawings[_i].file);
    ck_assert_msg(outcome->status == 0, "%.1000s", outcome->err);
    assert_contains(outcome->out, drawings[_i].signature);
}
END_TEST

START_TEST(a_title_stays_text)
{
    g_autofree char *out =
        output_of(0, "printf '<script>&</b>\\n%s\\n' $FIGURE | numpre-explain -t locked -f svg");
    assert_contains(out, "</svg>");
    ck_assert_ptr_null(strstr(out, "<script"));
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *cases = new_suite("drawing", &suite);
    tcase_add_loop_test(cases, the_name_of_the_file_chooses_the_format, 0, G_N_ELEMENTS(drawings));
    tcase_add_test(cases, a_title_stays_text);
    return suite;
}
