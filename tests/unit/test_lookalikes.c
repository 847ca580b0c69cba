// Damage that could pass for a title or for another puzzle, and sound rows that could pass for
// a rule or a heading.
#include "support/reading.h"

// So much of the second line is left, in a collection of three.
static const int remnants[] = {8, 12, 16, 27, 36, 64, 80};

START_TEST(a_line_cut_short_is_reported_at_any_length)
{
    int length = remnants[_i / 2];
    g_autofree char *text = g_strdup_printf(ONE "%.*s\n" OTHER "\n", length, OTHER);
    g_autofree char *results =
        g_strdup_printf(ONE "line 2: * %d cells, not 81*\n" OTHER "\n", length);
    assert_reads(g_strdelimit(text, ".", _i % 2 ? '0' : '.'), (ReadOptions){0}, results);
}
END_TEST

#define HEAD "..217.3...3.42.1..7..9..6....3.1.4...4.."
#define TAIL "....6.72.............3975....4..1....2.7"
#define SHORT HEAD TAIL

static const struct {
    const char *text, *results;
} texts[] = {
    {"12......................................"
     "........................................",
     "line 1: * 80 cells, not 81*\n"},
    {SHORT " 3\n", "line 1: * 80 cells*\n"},
    {"1\n" SHORT "\n2\n" OTHER, "line 2: * 80 cells*\n" OTHER "\n"},
    {HEAD " " TAIL "\n" OTHER, "line 1: * 40 cells*\n" OTHER "\n"},
    {"..217.3...qwrtyz..7..9..6....3.1.4...4..." TAIL "\n" OTHER,
     "line 1: r2c2 holds \"q\"*\n" OTHER "\n"},
    {"xx34xxxxxxxx24xx\nxx34xxxxxxx24xx\n", FOUR "\nline 2: * 15 cells, not 16*\n"},
    {"xx34xxxxxxxx24xx\nxx34xxxqxxxx24xx\n", FOUR "\nline 2: r2c4 holds \"q\"*\n"},
    {ONE "20200101\n" FOUR "\n", ONE FOUR "\n"},
    {"\"91,3\":\"  2q7 3   3 42 1  7  9  6    3 1 4   4       6 72             3975    4  1    2 "
     "7\"",
     "line 1: r1c4 holds \"q\"*\n"},
    {"[[0,0,3],[4,0,0,0,0],[0,0,0,0],[2,4,0,0]]", "line 1: this row has 3 cells, not 4*\n"},
    {"2 1 3 4\n3q4 34 12 12\n134 234 124 123\n134 234 124 123\n", "line 2: r2c1 holds \"3q4\"*\n"},
    {":0000:x:" FIGURE_PUZZLE ":消去::", "line 1: \"消去\" is not an erased*\n"},
    {"................", "................\n"},
    {"# . . # 3 4 #\n# . . # . . #\n#############\n# . . # . . #\n# 2 4 # . . #\n", FOUR "\n"},
    {". . + 3 4\n. . + . .\n. . + . .\n2 4 + . .\n", FOUR "\n"},
    {"0.45\n\n* * * *\n* * 3 4\n* * * *\n2 4 * *\n", "......34....24..\n"},
    {"5,,,,,6\n1,,2,3,4,\n,,,,,\n,,,,,\n,,,,,\n,5,,,,1\n",
     "5....61.234....................5...1\n"},
    // A row too many must not make up for one too few in the grid above.
    {"..34\n....\n24..\n\n..34\n....\n....\n24..\n24..\n",
     "line 1: * 3 rows*\nline 5: * 5 rows*\n"},
    {"..34\n....\n--+--\n....\n24..\n..34\n....\n--+--\n....\n24..\n", FOUR "\n" FOUR "\n"},
    // A margin must not make up for a last row that is cut short.
    {",,,\n,,3,4\n1,,,\n,3,,\n2,4,", "line 5: * 3 cells, not 4*\n"},
    {"\t\t3\t4\n1\t\t\t\n\t\t\t\n2\t4", "..341.......24..\n"},
    {"|   1   |   5   |\n|   3   | 6     |\n|     3 |     1 |\n|     | 2     |\n|     6 |   4   "
     "|\n|   5   | 3     |\n",
     "line 4: this row has *\n"},
    {",about 2,3,4\n1,,,\n,3,,\n2,4,,\n", "line 1: r1c2 holds \"about\"*\n"},
    {":0000:x:1122112233443344:::", "1122112233443344\n"},
    {"2,,3,4,\n" ONE ONE, ONE ONE},
};

START_TEST(lookalikes_are_told_apart)
{
    assert_reads(texts[_i].text, (ReadOptions){0}, texts[_i].results);
}
END_TEST

START_TEST(a_damaged_last_move_is_not_dropped)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_rows(text, FIGURE_PUZZLE, "?????????\n", ".");
    assert_reads(g_string_append(text, _i ? "I004\nI3!I004\n" : "I004\nE3000x\n")->str,
                 (ReadOptions){0}, "line 11: this move*\n");
}
END_TEST

static const struct {
    const char *first, *second, *results;
} large_grids[] = {
    {"CD........3A....", "5...............", "CD........3A....5*\n"},
    {"......1...3...2.", "5..............", "line 2: * 15 cells, not 16*\n"},
};

START_TEST(a_sparse_row_of_a_16x16_is_no_4x4)
{
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s\n%s\n", large_grids[_i].first, large_grids[_i].second);
    for (int row = 2; row < MAX_SIZE; row++) {
        char cells[] = "................\n";
        cells[row] = "6789G"[row % 5];
        g_string_append(text, cells);
    }
    assert_reads(text->str, (ReadOptions){0}, large_grids[_i].results);
}
END_TEST

#define WIDE_ROW "? ? ? ? ? ? ? ? ? ? ? ? ? ? ? ?\n"

static void append_sparse_rows(GString *text, int count)
{
    for (int row = 0; row < count; row++) {
        char cells[] = "................";
        cells[row] = "5678A"[row % 5];
        append_rows(text, cells, WIDE_ROW, ".");
    }
}

START_TEST(a_damaged_16x16_of_numbers_gives_no_4x4)
{
    const char *large = ". 11 . . . . . . . . . . . . . 14\n";
    const char *small = ". . . . . . 1 . . . 3 . . . 2 .\n";
    g_autoptr(GString) text = g_string_new(_i ? large : small);
    g_string_append(g_string_append(text, _i ? small : large), ". . . . . . 9 . . . . . . . .\n");
    append_sparse_rows(text, 13);
    assert_reads(text->str, (ReadOptions){0}, "line 3: * 15 cells, not 16*\n");
}
END_TEST

START_TEST(a_hexadecimal_zero_does_not_hide_a_missing_row)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_sparse_rows(text, 15);
    append_rows(g_string_append(text, "\n"), "1..............................0", WIDE_ROW, ".");
    append_sparse_rows(text, 14);
    assert_reads(text->str, (ReadOptions){0}, "line 1: * 15 rows*\n2*\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("lookalikes", &suite);
    tcase_add_loop_test(cases, a_line_cut_short_is_reported_at_any_length, 0,
                        2 * G_N_ELEMENTS(remnants));
    tcase_add_loop_test(cases, lookalikes_are_told_apart, 0, G_N_ELEMENTS(texts));
    tcase_add_loop_test(cases, a_damaged_last_move_is_not_dropped, 0, 2);
    tcase_add_loop_test(cases, a_sparse_row_of_a_16x16_is_no_4x4, 0, G_N_ELEMENTS(large_grids));
    tcase_add_loop_test(cases, a_damaged_16x16_of_numbers_gives_no_4x4, 0, 2);
    tcase_add_test(cases, a_hexadecimal_zero_does_not_hide_a_missing_row);
    return suite;
}
