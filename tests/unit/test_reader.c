// The sample files, the ways that people type a grid, damage, options and limits.
#include "base/safe_text.h"
#include "format/reader.h"
#include "format/save.h"
#include "support/reading.h"

#include <jansson.h>
#include <unistd.h>

#define SAMPLES TEST_FIXTURES "/inputs/"

static void assert_field(json_t *expected, const char *key, const char *actual)
{
    if (json_object_get(expected, key))
        ck_assert_str_eq(actual, json_string_value(json_object_get(expected, key)));
}

static void assert_puzzle_is(Puzzle *puzzle, json_t *expected)
{
    Position position;
    position_start(&position, puzzle);
    g_autoptr(GString) marks = g_string_new(NULL);
    for (int cell = 0; cell < puzzle->geometry->cell_count; cell++) {
        g_string_append(marks, position.candidates[cell] ? " " : " -");
        FOR_EACH_BIT (digit, position.candidates[cell])
            g_string_append_c(marks, '1' + digit);
    }
    assert_field(expected, "candidates", marks->str + 1);
    char line[PUZZLE_LINE_BYTES];
    save_line(puzzle, NULL, line);
    assert_field(expected, "values", line);
    puzzle_restart(puzzle);
    save_line(puzzle, NULL, line);
    assert_field(expected, "givens", line);
    assert_field(expected, "line", line);
    geometry_release(puzzle->geometry);
}

static void assert_sample(const char *name, json_t *expected)
{
    g_autofree char *path = g_strconcat(SAMPLES, name, NULL);
    g_autofree char *text = NULL;
    size_t length = 0;
    ck_assert(g_file_get_contents(path, &text, &length, NULL));
    size_t i = 0;
    json_t *item = NULL;
    g_autofree char *results = results_of(text, length, &(ReadOptions){0});
    bool is_named = !json_object_get(expected, "refusal");
    json_array_foreach(json_object_get(expected, "refusal"), i, item) is_named |=
        strstr(results, json_string_value(item)) != NULL;
    ck_assert_msg(is_named, "%s gave %s", name, results);
    g_autoptr(Reader) reader = reader_from_text(text, length, &(ReadOptions){0});
    Puzzle puzzle;
    ReadReport report;
    json_array_foreach(json_object_get(expected, "puzzles"), i, item)
    {
        ck_assert_msg(reader_next(reader, &puzzle, &report) == READ_PUZZLE, "%s", name);
        assert_puzzle_is(&puzzle, item);
    }
    ck_assert((reader_next(reader, &puzzle, &report) == READ_END) ==
              !json_object_get(expected, "refusal"));
}

START_TEST(samples_read_as_expected)
{
    json_t *samples = json_load_file(SAMPLES "expected.json", 0, NULL);
    ck_assert_uint_gt(json_object_size(samples), 0);
    const char *name = NULL;
    json_t *expected = NULL;
    json_object_foreach(samples, name, expected) assert_sample(name, expected);
    json_decref(samples);
}
END_TEST

static const struct {
    const char *before, *row, *blank, *after;
} layouts[] = {
    {"  1 2 3 4 5 6 7 8 9\n", "@ ? ? ? ? ? ? ? ? ?\n", ".", ""},
    {"    A B C   D E F   G H I\n", "# | ? ? ? | ? ? ? | ? ? ? | #\n", "*", ""},
    {"", "Row #: ?????????\r", "0", ""},
    {"123456789\n", "?????????\n", ".", ""},
    {"No. 100200300\n100200301\n\n", "?????????\n", ".", ""},
    {"14.3.2021\n", "?????????\n", ".", "2021-03-14\nRating 2.8\n"},
    {"1234\n", "?????????  No. #\n", ".", "1.2/1.2/1.2\n"},
    {"Daily\n---------\n", "?????????\n", "-", ""},
    {"", "??? ??? ???\n\n", "x", ""},
    {"[code]", "|???|???|???|\n", ".", "[/code]"},
    {"| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n", "|?|?|?|?|?|?|?|?|?|\n", " ", ""},
    {"{\"id\": 12, \"puzzle\": [", "[?, ?, ?, ?, ?, ?, ?, ?, ?], ", "0", "]}"},
    {"grid = [", "[?, ?, ?, ?, ?, ?, ?, ?, ?],\n", "None", "]"},
    {"[\n", "[\n?,\n?,\n?,\n?,\n?,\n?,\n?,\n?,\n?\n],\n", "0", "]"},
    {"", "????????? ", ".", "2.8"},
    {"", "?,?,?,?,?,?,?,?,?,", "", ""},
    {"", "\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\"\n", "", ""},
    {"", "?;?;?;?;?;?;?;?;?;\n", "", ""},
    {"", "?,?,?,?,?,?,?,?,?\n\n", "", ""},
    {"Puzzle 12,,,,,,,,,,\n,,,,,,,,,,\n", ",?,?,?,?,?,?,?,?,?,\n", "", ",,,,,,,,,,\n"},
    {",A,B,C,D,E,F,G,H,I\n", "#,?,?,?,?,?,?,?,?,?\n", "", ""},
    {"", "?????????\n", " ", ""},
    {"", "| ? ? ? | ? ? ? | ? ? ? |\n", " ", ""},
    {"", "? ? ? | ? ? ? | ? ? ?\n", " ", ""},
    {"", "| ? : ? : ? || ? : ? : ? || ? : ? : ? |\n", " ", ""},
    {"", "|_?_|_?_|_?_|_?_|_?_|_?_|_?_|_?_|_?_|\n", "_", ""},
    {"", "[?][?][?][?][?][?][?][?][?]\n", " ", ""},
    {"", "? ? ? + ? ? ? + ? ? ?\n", ".", ""},
    {"", "? ? ? | ? ? ? | ? ? ?\n", "o", ""},
    {"", "?????????\n", "?", ""},
    {"", "#行目 ?????????\n", ".", ""},
    {"Stuck on day 3: [code]", "???[b]?[/b]?????\n", ".", "[/code] Any 2 ideas?"},
    {"<pre>", "????????? <br />", "0", "</pre>"},
    {"<table>\n",
     "<tr><td>?</td><td>?</td><td>?</td><td>?</td><td>?</td><td>?</td><td>?</td><td>?</td><td>?</"
     "td></tr>\n",
     "", "</table>"},
    {"", "| **r#** | **?** | ? | ? | ? | ? | ? | ? | ? | ? |\n", "0", ""},
    {"", "?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0,?.0\n", "0", ""},
    {"ID 100200300\n", "?,?,?,?,?,?,?,?,?\n", "", "12\n"},
    {"", "?,?,?,?,?,?,?,?,?\n", "NA", ""},
    {"A = [", "? ? ? ? ? ? ? ? ?;\n", "0", "]"},
    {"grid:\n", "  - [?, ?, ?, ?, ?, ?, ?, ?, ?]\n", "0", ""},
    {"[", "[\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\",\"?\"],", "", "]"},
    {"[\n", "?,\n?,\n?,\n", "null", "]"},
    {"String grid = ", "\"?????????\" +\n", "0", ""},
    {"", "?&nbsp;?&nbsp;?<br>", ".", ""},
    {"", "?????????\n", "口", ""},
    {"", "?????????", "?", "\t2.8 Hard"},
    {"550e8400-e29b-41d4-a716-446655440000\n", "?????????\n", ".", ""},
    {"Daily\n................\n", "?????????\n", ".", "....................................\n"},
    {"Sudoku No. 1,234,567\n", "?,?,?,?,?,?,?,?,?\n", "", ""},
    {"<!-- <game data=\"" OTHER "\"/> -->\n<game data=\"", "?????????", "0", "\"/>"},
    {"<grid>", "<cell value=\"?\"/>", "0", "</grid>"},
    {"", "?,?,?,?,?,?,?,?,?,#\n", "0", ""},
    {"問題は", "?????????", ".", "です。教えてください。お願いします"},
    {"[code]*-----------------------------------*\n", "?????????\n", ".",
     "*---------------8<------------------*[/code]"},
    {"12:34\n10:02\n09:41\n\n", "?????????\n", ".", ""},
    {"2024-03-12\n2024-03-13\n2024-03-14\n\n", "?????????\n", ".", ""},
    {"1\n", "?\t?\t?\t?\t?\t?\t?\t?\t?\n", "", ""},
    {"", "arrayOf(\"?\", \"?\", \"?\", \"?\", \"?\", \"?\", \"?\", \"?\", \"?\")\n", "", ""},
    {"grid = [  # today\n", "['?','?','?','?','?','?','?','?','?'],\n", "", "]"},
    {"", "?????????", ".", "\nseed 1000000003"},
    {"Try **", "?????????", "0", "**."},
};

START_TEST(layouts_give_the_same_puzzle)
{
    g_autoptr(GString) text = g_string_new(layouts[_i].before);
    append_rows(text, FIGURE_PUZZLE, layouts[_i].row, layouts[_i].blank);
    assert_reads(g_string_append(text, layouts[_i].after)->str, (ReadOptions){0}, ONE);
}
END_TEST

// The first grid may lack its first row, or have one too many.
static const struct {
    const char *first, *row, *blank, *between, *results;
} pairs[] = {
    {FIGURE_PUZZLE, "?????????\n", ".", "", BOTH},
    {FIGURE_PUZZLE, "?,?,?,?,?,?,?,?,?\n", "", ",,,,,,,,\n", BOTH},
    {FIGURE_PUZZLE, "?\t?\t?\t?\t?\t?\t?\t?\t?\n", "", "\n", BOTH},
    {&FIGURE_PUZZLE[9], "?????????\n", ".", "\n", "line 1: * 8 rows*\n" OTHER "\n"},
    {&FIGURE_PUZZLE[9], "?????????\n", "0", "Grid 02\n", "line 1: * 8 rows*\n" OTHER "\n"},
    {&FIGURE_PUZZLE[9], "?????????\n", ".", "", "line 1: * 17 rows*\n"},
    {FIGURE_PUZZLE, "??? ??? ???\n??? ??? ???\n??? ??? ???\n\n", ".", "", BOTH},
    {FIGURE_PUZZLE, "?????????\n", ".", "E12\n", BOTH},
    {FIGURE_PUZZLE, "@ ? ? ? ? ? ? ? ? ?\n", "0", "\n", BOTH},
    {"..3.1.4..", "?????????\n", ".", "\n", "line 1: * 9 cells*\n" OTHER "\n"},
    {&FIGURE_PUZZLE[36], "?,?,?,?,?,?,?,?,?\n", "", "\n", "line 1: * 5 rows*\n" OTHER "\n"},
    {FIGURE_PUZZLE "..3......", "?????????\n", ".", "\n", "line 1: * 10 rows*\n" OTHER "\n"},
};

START_TEST(grids_keep_to_their_own_rows)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_rows(text, pairs[_i].first, pairs[_i].row, pairs[_i].blank);
    append_rows(g_string_append(text, pairs[_i].between), OTHER, pairs[_i].row, pairs[_i].blank);
    assert_reads(text->str, (ReadOptions){0}, pairs[_i].results);
}
END_TEST

static const struct {
    const char *text, *results;
} texts[] = {
    {FIGURE_PUZZLE " 2.8 Hard claiming\n" FOUR " 1.0 Easy full-house", ONE FOUR "\n"},
    {ONE SOLVED "\n" OTHER, BOTH},
    {"4" FIGURE_PUZZLE, "line 1: * 82 cells*\n"},
    {"[\"" FIGURE_PUZZLE "\",\"" OTHER "\"]", BOTH},
    {ONE FIGURE_PUZZLE "1\n..217.3...3.\n" OTHER,
     ONE "line 2: * 82 cells*\nline 3: * 12 cells*\n" OTHER "\n"},
    {&(FIGURE_PUZZLE "," SOLVED)[1], "line 1: * 80 cells*\n"},
    {":0000:x:" FIGURE_PUZZLE ":54::", "line 1: \"54\" is not an erased*\n"},
    {"..217.3...3.42.1..7..9..6....3.1.4...4.......6.72.............3975....4.\n.1....2.7", ONE},
    {"{\n\"solution\": \"" SOLVED "\",\n\"puzzle\": \"" FIGURE_PUZZLE "\"\n}", ONE},
    {"1..3.\n..2..\n4...5\n.....\n.3..1\n", "line 1: this grid is 5x5*\n"},
    {"..34 1... ..34 1... ..34\n.... ..2. .... ..2. ....\n.... .3.. .... .3.. ....\n24.. ...4 24.. "
     "...4 24..\n",
     "line 1: *side by side*\n"},
    {"0\n0\n3\n4\n0\n0\n0\n0\n0\n0\n0\n0\n2\n4\n0\n0\n", FOUR "\n"},
    {"0\n0\n3\n4\n0\n0\n0\n0\n0\n0\n0\n2\n4\n0\n0\n", "line 1: * 15 cells*\n"},
    {",,3,4\n,,\n1,,,\n2,4,,\n", "line 2: * 3 cells, not 4*\n"},
    {"1 | . . 3 4\n2 | . . . .\n2 | . . . .\n3 | . . . .\n4 | 2 4 . .\n", "line 1: * 5 rows*\n"},
    {"|||||\n|-|-|-|-|\n| | |3|4|\n|1| | | |\n|2|4| | |\n", "line 3: * 3 rows*\n"},
    {"<game data=\"version: 1&#10;0|-|1|\" />", "line 1: *OpenSudoku*\n"},
    {"..217.3...3.42.1..7..9..6....3.1.4...4.......6.72.............3975....4..1....2.\n7\n", ONE},
    {ONE "  217 3   3 42 1  7  9  6    3 1 4   4       6 72             3975    4  1    2",
     ONE "line 2: * 79 cells*\n"},
    {"1700000000000000," ONE "1700000000000001," OTHER, BOTH},
    {"..34\n....\n\n....\n24..\n\n1...\n..2.\n\n.3..\n", FOUR "\nline 7: * 3 rows*\n"},
    {",,3E+00,4.00E+00\n1,,,\n,,,\n2,4,,\n", "..341.......24..\n"},
    {",,inf,4\n1,,,\n,3,,\n2,4,,\n", "line 1: r1c3 holds \"inf\"*\n"},
    {",#DIV/0!,3,4\n1,,,\n,3,,\n2,4,,\n", "line 1: r1c2 holds*\n"},
    {"..あ4\n....\n....\n24..\n", "line 1: r1c3 holds \"あ\"*\n"},
    {",,,,,\n,,,3,4,\n,1,,,,\n,2,4,,,\n,,1", "line 5: * 3 cells, not 6*\n"},
    {",,,,,\n,0,0,3,4,\n,1,0,0,0,\n,2,4,0,0,\n,,,,,\n", "line 2: * 3 rows*\n"},
    {"[[0,0,3,4],[0,0,0,0],[0,0,0,],[2,4,0,0]]", "line 1: * 3 cells, not 4*\n"},
    {",,3,4\n,,,\n1,,\n2,4,,\n", "line 3: * 3 cells, not 4*\n"},
};

START_TEST(lines_are_read_or_reported)
{
    assert_reads(texts[_i].text, (ReadOptions){0}, texts[_i].results);
}
END_TEST

static void append_slots(GString *text, const Puzzle *puzzle, int cell, int first, int count)
{
    for (int digit = first; digit < first + count; digit++) {
        bool is_listed = puzzle->values[cell] == NO_DIGIT ? !has_bit(puzzle->erased[cell], digit)
                                                          : puzzle->values[cell] == digit;
        g_string_append_c(text, is_listed ? '1' + digit : '.');
    }
}

START_TEST(slots_may_be_laid_out_over_lines)
{
    Puzzle puzzle = puzzle_from(FIGURE_PUZZLE);
    Position position;
    position_start(&position, &puzzle);
    for (int cell = 0; cell < 81; cell++)
        puzzle.erased[cell] = puzzle.geometry->all_digits & ~position.candidates[cell];
    int lines_a_cell = _i ? 3 : 1;
    int slots = 9 / lines_a_cell;
    g_autoptr(GString) text = g_string_new(NULL);
    for (int line = 0; line < 9 * lines_a_cell; line++) {
        for (int column = 0; column < 9; column++) {
            append_slots(text, &puzzle, line / lines_a_cell * 9 + column,
                         line % lines_a_cell * slots, slots);
            g_string_append_c(text, column < 8 ? ' ' : '\n');
        }
    }
    Puzzle again = puzzle_from(text->str);
    Position read;
    position_start(&read, &again);
    ck_assert_mem_eq(read.candidates, position.candidates, 81 * sizeof *read.candidates);
}
END_TEST

START_TEST(a_digit_in_the_wrong_slot_is_named)
{
    g_autoptr(GString) text = g_string_new("123456789.3.......");
    while (text->len < 729)
        g_string_append(text, "123456789");
    assert_reads(text->str, (ReadOptions){0}, "line 1: r1c2 holds \".3.......\"*\n");
}
END_TEST

START_TEST(a_column_of_numbers_is_no_puzzle)
{
    g_autoptr(GString) text = g_string_new(NULL);
    for (int line = 0; line < 81; line++)
        g_string_append_printf(text, "%d\n", 12 + line % 4);
    assert_reads(text->str, (ReadOptions){0}, "line 0: there is no puzzle here*\n");
}
END_TEST

START_TEST(forum_marks_keep_every_candidate)
{
    Puzzle plain = puzzle_from("1 2 3 4\n34 34 12 12\n234 134 124 123\n234 134 124 123\n");
    Puzzle marked =
        puzzle_from("1 2 3 4\n*34 3-4 +12 12#\n2(3)4 [13]4 a124 1[b]2[/b]3\n234 134 124 123\n");
    ck_assert_mem_eq(marked.values, plain.values, 16 * sizeof *plain.values);
    ck_assert_mem_eq(marked.erased, plain.erased, 16 * sizeof *plain.erased);
}
END_TEST

START_TEST(moves_may_be_indented_but_not_cut_off)
{
    g_autoptr(GString) text = g_string_new(NULL);
    append_rows(text, FIGURE_PUZZLE, "> ?????????\n", ".");
    ck_assert_int_eq(puzzle_from(g_string_append(text, "> I004\n")->str).values[0], 3);
    g_string_append(text, "and then\nI167\nI201\nI252\n");
    assert_reads(text->str, (ReadOptions){0}, "4.217*\nline 12: this move*\n");
}
END_TEST

START_TEST(an_sdk_file_keeps_its_pencil_marks)
{
    const char *text = "[Puzzle]\n..34\n....\n....\n24..\n[State]\n1.34\n....\n....\n24..\n"
                       "[PencilMarks]\n,2,,\n34,23,12,12\n3,13,24,12\n,,1,13\n";
    assert_reads(text, (ReadOptions){0}, "1.34........24..\n");
    ck_assert_uint_eq(puzzle_from(text).erased[10], bit(0));
}
END_TEST

START_TEST(an_exported_game_keeps_entries_apart)
{
    g_autoptr(GString) text = g_string_new("<game data=\"version: 1&#10;4|-|1|");
    for (const char *at = &FIGURE_PUZZLE[1]; *at; at++)
        g_string_append_printf(text, *at == '.' ? "0|1,2,|1|" : "%c|-|0|", *at);
    Puzzle puzzle = puzzle_from(g_string_append(text, "\" />")->str);
    ck_assert_int_eq(puzzle.values[0], 3);
    ck_assert(cells_equal(puzzle.givens, puzzle_from(FIGURE_PUZZLE).givens));
}
END_TEST

START_TEST(a_lone_entry_in_the_first_cell_keeps_its_sign)
{
    g_autofree char *text = g_strconcat("+4", &FIGURE_PUZZLE[1], NULL);
    Puzzle puzzle = puzzle_from(text);
    ck_assert(puzzle.values[0] == 3 && !cells_has(puzzle.givens, 0));
}
END_TEST

START_TEST(blocks_come_from_borders_or_the_option)
{
    const char *text = "2.|..|..\n..|..|..\n..|..|..\n..|1.|..\n..|..|..\n..|..|.5\n";
    ck_assert_ptr_eq(puzzle_from(text).geometry, geometry_for_box(3, 2));
    assert_reads(text, (ReadOptions){.box = geometry_for_box(3, 3)}, "line 1: *--box 3x3*\n");
}
END_TEST

START_TEST(encodings_are_named_not_guessed)
{
    size_t length = 0;
    g_autofree char *text = g_convert(ONE, -1, "UTF-16", "UTF-8", NULL, &length, NULL);
    g_autofree char *named = results_of(text, length, &(ReadOptions){.encoding = "UTF-16"});
    ck_assert_str_eq(named, ONE);
    assert_reads(ONE, (ReadOptions){.encoding = "none"}, "*no encoding called*\n");
    g_autofree char *long_name = g_strnfill(READ_MESSAGE_BYTES, 'x');
    assert_reads(ONE, (ReadOptions){.encoding = long_name}, "*that --encoding takes\n");
    assert_reads("\x81\x45\x82\x52\n", (ReadOptions){0}, "*not UTF-8*--encoding*\n");
}
END_TEST

START_TEST(a_line_past_the_limit_is_refused)
{
    g_autofree char *text = g_strnfill(READ_LINE_LIMIT + 1, '1');
    assert_reads(text, (ReadOptions){0}, "line 1: *longer than the limit*\n");
}
END_TEST

START_TEST(a_line_streams_from_an_open_pipe)
{
    const char *text = (const char *[]){ONE, FOUR "\n", FIGURE_PUZZLE " 2.8 pointing hard\n",
                                        "2024-03-14\n" ONE}[_i];
    int ends[2];
    ck_assert_int_eq(pipe(ends), 0);
    ck_assert_int_gt(write(ends[1], text, strlen(text)), 0);
    g_autoptr(Reader) reader = reader_from_fd(ends[0], &(ReadOptions){0});
    Puzzle puzzle;
    ReadReport report;
    ck_assert_int_eq(reader_next(reader, &puzzle, &report), READ_PUZZLE);
    close(ends[0]);
    close(ends[1]);
}
END_TEST

START_TEST(titles_are_kept_and_made_safe)
{
    Puzzle above = puzzle_from("第１２問\x1b[2J\n" ONE);
    ck_assert_ptr_null(strchr(above.title, '\x1b'));
    Puzzle beside = puzzle_from(FIGURE_PUZZLE " # Monday\x07\n");
    ck_assert_str_eq(beside.title, "Monday\uFFFD");
    Puzzle sheet = puzzle_from("Puzzle 12,,,,\n,,,,\n,,,3,4\n,1,,,\n,,,,\n,2,4,,\n");
    ck_assert_str_eq(sheet.title, "Puzzle 12");
    g_autofree char *safe = safe_text("a\tb\xff\xc2\x9b問");
    ck_assert_str_eq(safe, "a b\uFFFD\uFFFD問");
    g_autofree char *noncharacters = safe_text("\xef\xb7\x90\xf0\x9f\xbf\xbe"); // U+FDD0, U+1FFFE
    ck_assert_str_eq(noncharacters, "\uFFFD\uFFFD");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("reader", &suite);
    tcase_add_test(cases, samples_read_as_expected);
    tcase_add_loop_test(cases, layouts_give_the_same_puzzle, 0, G_N_ELEMENTS(layouts));
    tcase_add_loop_test(cases, grids_keep_to_their_own_rows, 0, G_N_ELEMENTS(pairs));
    tcase_add_loop_test(cases, lines_are_read_or_reported, 0, G_N_ELEMENTS(texts));
    tcase_add_loop_test(cases, slots_may_be_laid_out_over_lines, 0, 2);
    tcase_add_test(cases, a_digit_in_the_wrong_slot_is_named);
    tcase_add_test(cases, a_column_of_numbers_is_no_puzzle);
    tcase_add_test(cases, forum_marks_keep_every_candidate);
    tcase_add_test(cases, moves_may_be_indented_but_not_cut_off);
    tcase_add_test(cases, an_sdk_file_keeps_its_pencil_marks);
    tcase_add_test(cases, an_exported_game_keeps_entries_apart);
    tcase_add_test(cases, a_lone_entry_in_the_first_cell_keeps_its_sign);
    tcase_add_test(cases, blocks_come_from_borders_or_the_option);
    tcase_add_test(cases, encodings_are_named_not_guessed);
    tcase_add_test(cases, a_line_past_the_limit_is_refused);
    tcase_add_loop_test(cases, a_line_streams_from_an_open_pipe, 0, 4);
    tcase_add_test(cases, titles_are_kept_and_made_safe);
    return suite;
}
