// The screens in Japanese at 80x24, with wide symbols, and with the keys of an input method.
#include "screen/screen.h"

#include <string.h>

#define FIGURE FIGURE_PUZZLE " --technique locked --lang ja"

// The footer is drawn last, so once it is there the whole screen is.
static Screen *open_with(const char *arguments)
{
    Screen *screen = screen_start((Setting){0}, arguments);
    screen_expect(screen, "q 終了");
    return screen;
}

static void assert_well_set(Screen *screen)
{
    screen_settle(screen);
    const char *text = screen_text(screen);
    ck_assert_msg(!g_regex_match_simple("^[ ▌]*[。、）」]", text, G_REGEX_MULTILINE, 0),
                  "a line starts with a stop:\n%s", text);
    ck_assert_msg(!g_regex_match_simple("r\\d(c)? *\n", text, 0, 0), "a cell is split:\n%s", text);
    ck_assert_msg(!g_regex_match_simple("[a-z]{3} [a-z]{3}", text, 0, 0), "English:\n%s", text);
}

START_TEST(the_figure_and_its_words_fit)
{
    g_autoptr(Screen) screen = open_with(FIGURE " --candidates all");
    screen_expect(screen, "手順 22/56");
    screen_expect(screen, "ロックされた候補（クレーミング）");
    screen_expect(screen, "r6c6");
    assert_well_set(screen);
    ck_assert_ptr_null(strstr(screen_text(screen), "続き"));
    ck_assert_int_eq(screen_paint(screen, "共通部分", 0).background,
                     screen_paint(screen, "*589", 2).background);
    ck_assert_int_eq(screen_paint(screen, "ブロック5", 0).background,
                     screen_paint(screen, "34-589", 0).background);
}
END_TEST

START_TEST(every_step_is_well_set)
{
    g_autoptr(Screen) screen = open_with(FIGURE_PUZZLE " --lang ja --step 1");
    for (int step = 2; step <= 56; step++) {
        g_autofree char *status = g_strdup_printf("手順 %d/56", step);
        screen_after(screen, ".", status);
        assert_well_set(screen);
    }
}
END_TEST

START_TEST(full_width_keys_work)
{
    g_autoptr(Screen) screen = open_with(FIGURE);
    screen_after(screen, "　", "説明 1/");
    screen_after(screen, "：１２" KEYS_ENTER, "手順 12/56");
    screen_after(screen, "。", "手順 13/56");
    screen_after(screen, "？", "キー操作");
    screen_type(screen, "ｑｑ");
    ck_assert_int_eq(screen_expect_exit(screen), 0);
}
END_TEST

START_TEST(kana_serve_for_input_grid_and_words)
{
    g_autoptr(Screen) screen = open_with("--lang ja --symbols いろはに");
    screen_click(screen, "新聞");
    screen_expect(screen, "初期数字0個");
    screen_after(screen, "い２　に" KEYS_PASTE("０．いろ"), "初期数字5個");
    screen_expect(screen, "┃ い │ ろ ┃");
    screen_after(screen, KEYS_LEFT KEYS_ENTER KEYS_ENTER "G" KEYS_ENTER, "手順 1");
    screen_expect(screen, "r1c3");
    screen_expect(screen, "は");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *cases = new_suite("japanese", &suite);
    tcase_add_test(cases, the_figure_and_its_words_fit);
    tcase_add_test(cases, every_step_is_well_set);
    tcase_add_test(cases, full_width_keys_work);
    tcase_add_test(cases, kana_serve_for_input_grid_and_words);
    return suite;
}
