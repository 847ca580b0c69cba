// The walkthrough: its figure in each look, its keys, and what it says of faulty puzzles.
#include "screen/screen.h"

#include <string.h>

#define FIGURE FIGURE_PUZZLE " --technique locked --candidates all"
#define WRONG_ENTRY                                                                                \
    ":0000:x:+4+5217.3...3.42.1+7.7.+19..6+2+4..3.1+74.+6+14.+6..+7+3+26.72...+1....+7.+1..3975"   \
    "+3+6+2+84+1+31....2.7:::"
#define MISSING_GIVEN                                                                              \
    "895.....7..79...6...65..3.....34.6.9.....81...2.....4..7...5.....8......9..6....5"
#define CLASHING "2.217.3...3.42.1..7..9..6....3.1.4...4.......6.72.............3975....4..1....2.7"
#define FOUR "..34........24.."

// The footer is drawn last, so once it is there the whole screen is.
static Screen *open_with(Setting setting, const char *arguments, const char *status)
{
    Screen *screen = screen_start(setting, arguments);
    screen_expect(screen, status);
    screen_expect(screen, "q quit");
    return screen;
}

static Screen *open_figure(Setting setting)
{
    return open_with(setting, FIGURE, "step 22 of 56");
}

static int background(Screen *screen, const char *text, int offset)
{
    return screen_paint(screen, text, offset).background;
}

static const struct {
    const char *variables, *arguments;
    int colors;
} looks[] = {
    {NULL, FIGURE, 256},
    {NULL, FIGURE " --theme dark", 256},
    {NULL, FIGURE " --theme light", 256},
    {NULL, FIGURE " --theme colorblind", 256},
    {"TERM=xterm", FIGURE, 8},
};

START_TEST(grid_legend_and_words_share_five_colours)
{
    g_autoptr(Screen) screen = open_with((Setting){.variables = looks[_i].variables},
                                         looks[_i].arguments, "step 22 of 56");
    const int fills[] = {background(screen, "▶ r5 │  (1)", 9), background(screen, "34-589", 0),
                         background(screen, "*589", 2), background(screen, "*589", 1),
                         background(screen, "34-589", 3)};
    const char *const legend[] = {"▶ row 5", "═ block 5", "intersection  ", "*5 the reason",
                                  "-5 ruled out"};
    for (size_t i = 0; i < G_N_ELEMENTS(fills); i++) {
        ck_assert(fills[i] >= 0 && fills[i] < looks[_i].colors);
        ck_assert_int_eq(background(screen, legend[i], 0), fills[i]);
        for (size_t other = 0; other < i; other++)
            ck_assert_int_ne(fills[i], fills[other]);
    }
    ck_assert_int_eq(background(screen, "Row 5 ", 0), fills[0]);
    ck_assert_int_eq(background(screen, "can take it", 0), -1);
    // On a fill, the terminal's own text colour might not be legible.
    ck_assert_int_ge(screen_paint(screen, "34-589", 0).foreground, 0);
    screen_expect(screen, "21 other steps come first.");
    screen_expect(screen, "r4c4 can only be 8");
    ck_assert_ptr_null(strstr(screen_text(screen), "more"));
}
END_TEST

START_TEST(candidates_wait_until_a_step_needs_them)
{
    g_autoptr(Screen) screen = open_with((Setting){0}, FIGURE_PUZZLE " -t locked", "step 22 of 56");
    screen_expect(screen, "The 5 in r8c3 rules out the rest.");
    ck_assert_ptr_null(strstr(screen_text(screen), "589"));
    screen_after(screen, "c", "34-589");
    screen_after(screen, "c", "The 5 in r8c3");
}
END_TEST

START_TEST(without_colour_signs_carry_the_figure)
{
    g_autoptr(Screen) screen = open_figure((Setting){.variables = "NO_COLOR=1"});
    screen_expect(screen, "▶ r5 │  (1)    [4]    89   ║░░(6)░░░*589░░░*589░░║");
    screen_expect(screen, "░ intersection");
    Paint going = screen_paint(screen, "34-589", 3);
    ck_assert(going.reverse && going.foreground == -1 && going.background == -1);
    ck_assert(!screen_paint(screen, "34-589", 0).reverse);
}
END_TEST

START_TEST(a_large_screen_has_fixed_places_and_a_list_to_click)
{
    g_autoptr(Screen) screen = open_figure((Setting){.columns = 130, .rows = 45});
    ck_assert_int_eq(background(screen, "│ 4-5   │", 4), background(screen, "-5 ruled out", 0));
    ck_assert(screen_paint(screen, "22 Locked Candidates", 0).reverse);
    screen_click(screen, "23 ");
    screen_expect(screen, "step 23 of 56");
}
END_TEST

START_TEST(beats_build_the_figure_up)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, " ", "part 1 of 4");
    screen_expect(screen, "*589");
    screen_expect_gone(screen, "block 5");
    screen_after(screen, " ", "intersection");
    ck_assert_ptr_null(strstr(screen_text(screen), "-58"));
    screen_after(screen, " ", "34-589");
    screen_after(screen, " ", " 3489 ");
    screen_after(screen, KEYS_BACKSPACE, "part 3 of 4");
    screen_after(screen, KEYS_ESCAPE, "21 other steps come first.");
}
END_TEST

START_TEST(each_key_goes_where_it_says)
{
    static const char *const moves[][2] = {{KEYS_RIGHT, "step 22 of"},
                                           {KEYS_RIGHT, "The rest is singles  "},
                                           {"g", "steps 1 to 21"},
                                           {KEYS_ENTER, "step 1 of"},
                                           {KEYS_RIGHT, "step 2 of"},
                                           {"l", "step 3 of"},
                                           {KEYS_ENTER, "step 4 of"},
                                           {KEYS_LEFT, "step 3 of"},
                                           {"h", "step 2 of"},
                                           {"\t", "step 22 of"},
                                           {"b", "Only singles come before this."},
                                           {"G", "Solved in 56 steps."},
                                           {"b", "step 22 of"},
                                           {"g", "steps 1 to 21"},
                                           {":40\r", "step 40 of"},
                                           {":x\r", "Type the number of a step"},
                                           {":99\r", "There is no step 99"}};
    g_autoptr(Screen) screen = open_with((Setting){0}, FIGURE_PUZZLE, "steps 1 to 21");
    for (size_t i = 0; i < G_N_ELEMENTS(moves); i++)
        screen_after(screen, moves[i][0], moves[i][1]);
}
END_TEST

START_TEST(escape_does_not_end_the_program)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, KEYS_ESCAPE ".", "step 23 of 56");
}
END_TEST

START_TEST(the_mouse_steps_and_presses_keys)
{
    g_autoptr(Screen) screen = open_with((Setting){0}, FIGURE_PUZZLE, "steps 1 to 21");
    screen_wheel(screen, "r5 ┃");
    screen_expect(screen, "step 22 of 56");
    screen_click(screen, "→ next");
    screen_expect(screen, "steps 23 to 56");
}
END_TEST

START_TEST(a_digit_is_highlighted_until_its_key_is_pressed_again)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "6 ", "part 1 of 4");
    screen_expect_gone(screen, "ruled out");
    Paint six = screen_paint(screen, "5689", 1);
    ck_assert(six.underline && six.background >= 0);
    ck_assert_int_eq(background(screen, "5689", 0), -1);
    screen_after(screen, "6 ", "part 2 of 4");
    ck_assert(!screen_paint(screen, "5689", 1).underline);
}
END_TEST

START_TEST(the_filter_keeps_what_the_step_is_about)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "f", "filtered");
    screen_expect_gone(screen, "5689");
    screen_expect(screen, "34-589");
    screen_after(screen, "f", "5689");
}
END_TEST

START_TEST(rule_and_help_lead_back_to_the_step)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "r", "the rule");
    screen_expect_gone(screen, "r5c5");
    screen_after(screen, "r", "step 22 of 56");
    screen_after(screen, "?", "[4] is a given");
    screen_after(screen, "   ", "List the keys");
    screen_after(screen, "q", "step 22 of 56");
}
END_TEST

START_TEST(other_deductions_show_their_figures)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "a", "r4c4, r6c5, r6c6 ≠ 5");
    screen_expect(screen, "34-589");
    screen_after(screen, "\t", "▶  Naked Pair");
    screen_expect_gone(screen, "34-589");
    screen_after(screen, KEYS_ENTER, "deduction 2 of");
    screen_after(screen, "qq", "step 22 of 56");
}
END_TEST

START_TEST(why_shows_only_the_steps_that_settle_a_cell)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "w", "Why?");
    screen_after(screen, KEYS_ENTER, "why r4c4?");
    screen_after(screen, "G", "So r4c4 is 8.");
    screen_expect(screen, "q close");
    screen_after(screen, "q", "step 22 of 56");
}
END_TEST

START_TEST(the_shorter_way_can_be_switched_back)
{
    g_autoptr(Screen) screen = open_figure((Setting){0});
    screen_after(screen, "s", "short way");
    screen_after(screen, "s", "This is the usual solve again");
}
END_TEST

START_TEST(a_technique_that_is_not_needed_says_so)
{
    g_autoptr(Screen) screen = screen_start((Setting){0}, FIGURE_PUZZLE " -t xy-wing");
    screen_expect(screen, "the puzzle can do without it.");
}
END_TEST

START_TEST(a_technique_that_applies_nowhere_offers_an_example)
{
    g_autoptr(Screen) screen =
        open_with((Setting){0}, FOUR " -t swordfish", "Nowhere in this solve");
    screen_expect(screen, "--technique");
    screen_after(screen, "x", "▶ r");
    screen_expect(screen, " Swordfish   ");
}
END_TEST

START_TEST(a_chain_grows_a_line_at_a_time)
{
    g_autoptr(Screen) screen = open_with((Setting){.columns = 130, .rows = 45},
                                         "--example x-chain -t x-chain", "strong link");
    screen_expect(screen, "⁴");
    screen_after(screen, " ", "part 1 of");
    screen_expect_gone(screen, "¹");
    screen_after(screen, " ", "¹");
    ck_assert_ptr_null(strstr(screen_text(screen), "⁴"));
    screen_after(screen, " ", "⁴");
}
END_TEST

START_TEST(words_that_do_not_fit_scroll)
{
    g_autoptr(Screen) screen = open_figure((Setting){.columns = 60, .rows = 21});
    screen_expect(screen, "↓ more");
    screen_after(screen, "jjjjjjjj", "r4c4 can only be 8");
    screen_expect_gone(screen, "↓ more");
}
END_TEST

START_TEST(a_mistake_is_marked_and_can_be_undone)
{
    g_autoptr(Screen) screen = open_with((Setting){0}, WRONG_ENTRY, "Press u");
    ck_assert_int_ge(background(screen, "!(5)", 2), 0);
    screen_after(screen, "u", "The mistakes are undone.");
    screen_expect(screen, "Locked Candidates");
    screen_type(screen, "q");
    ck_assert_int_eq(screen_expect_exit(screen), 1);
}
END_TEST

START_TEST(clashing_givens_can_be_corrected)
{
    g_autoptr(Screen) screen = open_with((Setting){0}, CLASHING, "no solution");
    screen_expect(screen, "e edit  S save"); // and not "p play", which would be refused
    screen_after(screen, "e.", "exactly one solution");
    screen_after(screen, KEYS_ENTER, "steps 1 to 21");
}
END_TEST

START_TEST(several_solutions_are_announced_and_then_shown)
{
    g_autoptr(Screen) screen = open_with((Setting){0}, MISSING_GIVEN, "has several solutions");
    screen_after(screen, "G", "* both possible");
}
END_TEST

START_TEST(a_large_grid_scrolls_to_the_step)
{
    g_autoptr(Screen) screen =
        open_with((Setting){0}, "--example 16x16 --step 1 --candidates all", "step 1 of");
    screen_expect(screen, "┈┈┈");
    screen_after(screen, "JJJJJJJJJJJJJJJJ", "r16│");
    screen_after(screen, "KKKKKKKKKKKKKKKK", "r1│");
    for (int step = 2; step < 12; step++) {
        g_autofree char *status = g_strdup_printf("step %d of", step);
        screen_after(screen, "l?", "Keys");
        screen_after(screen, "q", status);
        screen_expect(screen, "q quit");
        const char *text = screen_text(screen);
        ck_assert_msg(strchr(text, '=') < strstr(text, " placed") - strlen("=1"), "%s", text);
    }
}
END_TEST

START_TEST(wide_symbols_and_lettered_rows_line_up)
{
    g_autoptr(Screen) screen = open_with(
        (Setting){0}, FIGURE " --symbols あいうえおかきくけ --coordinates D5", "step 22 of 56");
    screen_expect(screen, "E5 and E6");
    ck_assert_int_eq(background(screen, "*おくけ", 1), background(screen, "*お the reason", 0));
    ck_assert_int_eq(background(screen, "*おくけ", 3), background(screen, "intersection  ", 0));
}
END_TEST

START_TEST(a_collection_reports_a_bad_puzzle_and_goes_on)
{
    const char *three = FIGURE_PUZZLE "\n" FIGURE_PUZZLE "1\n" MISSING_GIVEN "\n";
    g_autoptr(Screen) screen = screen_start((Setting){.piped = three}, "");
    screen_end_input(screen);
    screen_expect(screen, "steps 1 to 21");
    screen_after(screen, "]", "Puzzle 2 cannot be read");
    screen_expect(screen, "This puzzle has 82 cells");
    screen_after(screen, "]", "puzzle 3");
    screen_after(screen, "]", "This is the last puzzle.");
    screen_after(screen, "[[", "puzzle 1");
    screen_type(screen, "q");
    ck_assert_int_eq(screen_expect_exit(screen), 2);
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *tests = new_suite("walkthrough", &suite);
    tcase_add_loop_test(tests, grid_legend_and_words_share_five_colours, 0, G_N_ELEMENTS(looks));
    tcase_add_test(tests, candidates_wait_until_a_step_needs_them);
    tcase_add_test(tests, without_colour_signs_carry_the_figure);
    tcase_add_test(tests, a_large_screen_has_fixed_places_and_a_list_to_click);
    tcase_add_test(tests, beats_build_the_figure_up);
    tcase_add_test(tests, each_key_goes_where_it_says);
    tcase_add_test(tests, escape_does_not_end_the_program);
    tcase_add_test(tests, the_mouse_steps_and_presses_keys);
    tcase_add_test(tests, a_digit_is_highlighted_until_its_key_is_pressed_again);
    tcase_add_test(tests, the_filter_keeps_what_the_step_is_about);
    tcase_add_test(tests, rule_and_help_lead_back_to_the_step);
    tcase_add_test(tests, other_deductions_show_their_figures);
    tcase_add_test(tests, why_shows_only_the_steps_that_settle_a_cell);
    tcase_add_test(tests, the_shorter_way_can_be_switched_back);
    tcase_add_test(tests, a_technique_that_is_not_needed_says_so);
    tcase_add_test(tests, a_technique_that_applies_nowhere_offers_an_example);
    tcase_add_test(tests, a_chain_grows_a_line_at_a_time);
    tcase_add_test(tests, words_that_do_not_fit_scroll);
    tcase_add_test(tests, a_mistake_is_marked_and_can_be_undone);
    tcase_add_test(tests, clashing_givens_can_be_corrected);
    tcase_add_test(tests, several_solutions_are_announced_and_then_shown);
    tcase_add_test(tests, a_large_grid_scrolls_to_the_step);
    tcase_add_test(tests, wide_symbols_and_lettered_rows_line_up);
    tcase_add_test(tests, a_collection_reports_a_bad_puzzle_and_goes_on);
    return suite;
}
