// Documents, links, declared rules, partial marks, slow pipes and limits.
#include "support/reading.h"

#include <unistd.h>
#include <zlib.h>

#define JIGSAW ".32..5.............5..31."
#define MAP "1111122222344443345533555"
#define PLAYED JIGSAW " regions=" MAP "\n"
#define JIGSAW_ROWS ".32..\n5....\n.....\n....5\n..31.\n"
#define MAP_ROWS "AAAAA\nBBBBB\nCDDDD\nCCDEE\nCCEEE\n"
#define FOUR_ROWS "..34\n....\n....\n24..\n"
#define FOUR_TABLE                                                                                 \
    "<table><tr><td><td><td>3<td>4<tr><td><td><td><td><tr><td><td><td><td><tr><td>2<td>4<td><td><" \
    "/table>"
#define SIX "25...4....1.......6...5....436..1..."
#define ITEM(id) "<q><id>" id "</id><g>" FIGURE_PUZZLE "</g></q>"
#define WITH_DIAGONALS FIGURE_PUZZLE " variant=diagonal\n"
#define KILLER "line 1: *variant*killer*\n"

static const struct {
    const char *text, *results;
} texts[] = {
    // A map may stand on any side.
    {JIGSAW "\n" MAP "\n" JIGSAW "\n" MAP, PLAYED PLAYED},
    {MAP "\n" JIGSAW "\n" MAP "\n" JIGSAW, PLAYED PLAYED},
    {JIGSAW "," MAP, PLAYED},
    {JIGSAW MAP, PLAYED},
    {JIGSAW_ROWS "\nRegions:\n" MAP_ROWS, PLAYED},
    {MAP_ROWS "\n" JIGSAW_ROWS, PLAYED},
    {".32..  00000\n5....  11111\n.....  23333\n....5  22344\n..31.  22444\n", PLAYED},
    {".32..  aaaaa\n5....  bbbbb\n.....  cdddd\n....5  ccdee\n..31.  cceee\n", PLAYED},
    {JIGSAW_ROWS "\nRRRRR\nYYYYY\nWVVVV\nWWVTT\nWWTTT\n", PLAYED},
    {"{\"regions\": \"" MAP "\", \"puzzle\": \"" JIGSAW "\"}", PLAYED},
    {"puzzle,regions\n" JIGSAW "," MAP, PLAYED},
    {JIGSAW " regions=1111122222344443345533554", "line 1: region 4 * r3c2, has 6 cells, not 5\n"},
    {JIGSAW " regions=1111522222344443345533551", "line 1: region 1 * in pieces*\n"},
    {JIGSAW " regions=11111222", "line 1: the region map has 8 cells*25\n"},
    {JIGSAW_ROWS "\nAAAAA\nBBBBB\nCDDDD\nCCDEE\nCCEEB\n", "line 7: region B * 6 cells*\n"},
    {FIGURE_PUZZLE " variant=jigsaw", "line 1: *no region map*\n"},
    {MAP, "line 1: *no puzzle beside it*\n"},
    // Other rules
    {"{\"regions\": [], \"cages\": [], \"grid\": \"" FIGURE_PUZZLE "\"}", ONE},
    {FOUR_ROWS "variant=diagonal\n\n" FOUR_ROWS, FOUR " variant=diagonal\n" FOUR "\n"},
    {FOUR_ROWS "\nvariant=diagonal\n" FOUR_ROWS, FOUR "\n" FOUR " variant=diagonal\n"},
    {FOUR " variant=windoku", "line 1: a windoku is a 9x9*\n"},
    {FOUR " box=3x2", "line 1: a 4x4 grid cannot*\n"},
    {FIGURE_PUZZLE " variant=killer\n" OTHER, KILLER OTHER "\n"},
    {"www.sudokuwiki.org/sudokux.aspx?bd=" FIGURE_PUZZLE, WITH_DIAGONALS},
    {"https://www.sudokuwiki.org/killersudoku.aspx?bd=112233", KILLER},
    {"https://www.sudokuwiki.org/jigsaw.aspx?shape=3&bd=" FIGURE_PUZZLE,
     "line 1: *no region map*\n"},
    {"{\"puzzles\": [{\"grid\": \"" FIGURE_PUZZLE "\"}], \"variant\": \"diagonal\"}",
     WITH_DIAGONALS},
    {"{\"grid\": \"" FIGURE_PUZZLE "\", \"cages\": [{\"sum\": 3}]}", KILLER},
    {"<game>\n<grid>" FIGURE_PUZZLE "</grid>\n<type>killer</type>\n</game>", KILLER},
    {"<set><game><grid>" FOUR "</grid><type>diagonal</type></game></set>",
     FOUR " variant=diagonal\n"},
    {"<s><g>" FIGURE_PUZZLE "</g><cages><cage sum=\"3\">1 2</cage></cages></s>", KILLER},
    {"<s><g>" FIGURE_PUZZLE "</g><variants><v>diagonal</v></variants></s>", WITH_DIAGONALS},
    {"{\"grid\": \"" FIGURE_PUZZLE "\", \"box\": \"X\"}", ONE},
    {FIGURE_PUZZLE " ED=2.6/1.2 Variant=diagonal", WITH_DIAGONALS},
    {"{\"kind\": [\"http://ipuz.org/sudoku/killersudoku#1\"], \"puzzle\": [[0]]}", KILLER},
    {"{\"gridSize\": 4, \"givenDigits\": \"0034000000002400\", \"givenConstraints\": [{\"type\": "
     "\"diagonalPositive\"}]}",
     "line 1: *diagonalPositive*\n"},
    // No solution, sum or comment is a puzzle.
    {"{\"a\": \"" SOLVED "\", \"b\": \"" FIGURE_PUZZLE "\"}", ONE},
    {"puzzle,solution\n," SOLVED "\n" OTHER ",\nTotal," SOLVED, "line 2: *no puzzle*\n" OTHER "\n"},
    {"2,17E+78;" SOLVED, "line 1: *spreadsheet*E+78*\n"},
    {FIGURE_PUZZLE ",4.62E+80", ONE},
    {"<set><solution>" SOLVED "</solution><puzzle><![CDATA[" FIGURE_PUZZLE "]]></puzzle></set>",
     ONE},
    {SOLVED "\n" ONE, ONE},
    // Documents
    {"{\"grid\": \"" FIGURE_PUZZLE "\",,\n\"variant\": \"diagonal\"}",
     "line 1: this JSON has a mistake*\n"},
    {"3\n2\n\t\t\t1\n\t\t\t2\n", "3...2......1...2\n"},
    {"[{\"p\": \"" FIGURE_PUZZLE "\"},\n {\"p\":\n\"" OTHER "\"}]", BOTH},
    {"{\"p\": \"" FIGURE_PUZZLE "\", \"q\": [1, 2", "line 1: this JSON puzzle is cut short*\n"},
    {"{'solution': '" SOLVED "', 'puzzle': '" FIGURE_PUZZLE "'}", ONE},
    {"{\"rows\": [\"..34\", \"....\", \"....\", \"24..\"]}", FOUR "\n"},
    {"<?xml version=\"1.0\"?>\n<set>\n<game data=\"" FIGURE_PUZZLE "\"/>\n<game da",
     ONE "line 4: this XML*\n"},
    {"<grid>\n<row>..34</row>\n<row>....</row>\n<row>....</row>\n<row>24..</row>\n</grid>",
     FOUR "\n"},
    {"<table><tr><td><td>&nbsp;<td><b>3</b><td><input "
     "value=4><tr><td><td><td><td><tr><td><td><td><td><tr><td>2<td>4<td><td></table>",
     FOUR "\n"},
    {"\\begin{tabular}{|c|c|c|c|}\\hline\n & & 3 & \\textbf{4} \\\\ \\hline\n & & & \\\\\n & & & "
     "\\\\\n2 & 4 & & \\\\\n\\end{tabular}",
     FOUR "\n"},
    {"<s>" ITEM("1001") ITEM("1002") ITEM("1003") ITEM("1004") "</s>", ONE ONE ONE ONE},
    {"<s><q><g>" SIX "</g></q><q variant=\"diagonal\"><g>" FIGURE_PUZZLE "</g></q></s>",
     SIX "\n" WITH_DIAGONALS},
    {"<g><cell/><cell/><cell>3</cell><cell>4</cell><cell/><cell/><cell/><cell/><cell/><cell/><cell/"
     "><cell/><cell>2</cell><cell>4</cell><cell/><cell/><level>3</level></g>",
     FOUR "\n"},
    {"<table><tr><td>Menu</td><td><h2>Daily</h2>" FOUR_TABLE "</td></tr></table>", FOUR "\n"},
    {"<table><tr><td>" FIGURE_PUZZLE "<td>2.3<tr><td>" OTHER "<td>3.4</table>", BOTH},
    {FOUR_TABLE "<option value=1>1<option value=2>2<option value=3>3<option value=4>4", FOUR "\n"},
    {"<div data-unsolved=\"" FIGURE_PUZZLE "\" data-candidates=\"" OTHER "\">", ONE},
    {"puzzle,solution\n,\"1 2 3 4 4 3 2 1 3 1 4 2 2 4 1 3\"", "line 2: *no puzzle*\n"},
    {"[[,,3,4],[,,,],[,,,],[2,4,,]]", FOUR "\n"},
    {"[[0,0,3,4], // 1 2 3\n [0,0,0,0],\n [0,0,0,0],\n [2,4,0,0]]", FOUR "\n"},
    {"．．③４\n…．\n．．．．\n２４．．\n", FOUR "\n"},
    {"{\"a\": 1}", "line 0: there is no puzzle here*\n"},
    {"<ksudoku></ksudoku>", "line 1: this KSudoku puzzle is cut short*\n"},
    {"{\"version\": 1, \"box\": {\"rows\": 2, \"columns\": 2}, \"candidates\": [[1, 7]], "
     "\"givens\": [0, 0, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0, 2, 4, 0, 0]}",
     "line 1: this JSON puzzle is cut short*\n"},
    {"<table><tr><td><style>.a{x:1}</"
     "style><td><td>3<td>4<tr><td><td><td><td><tr><td><td><td><td><tr><td>2<td>4<td><td></table>",
     FOUR "\n"},
    {"<?xml version=\"1.0\"?>\n<set name=\"a", "line 2: this XML*\n"},
    // Links
    {"https://sudokupad.app/abc123\n" ONE, ONE},
    {"https://sudokupad.app/abc123\nhttps://x.org/?bd=" ONE "https://f-puzzles.com/?id=y2",
     "line 1: this link*\n" ONE "line 3: this link*\n"},
    {"https://example.org/solo.html#2x2%3Ab3_4h2_4b", FOUR "\n"},
    {"https://example.org/solo.html#3x3%2312345", "line 0: this link*\n"},
    {"2x2:b3_4h2", "line 1: this Solo puzzle is cut short*\n"},
    {"SCv7_32_f2e6aji1do13237s9f75", "line 1: this sudoku.coach puzzle is cut short*\n"},
    {"https://f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA",
     "line 1: this f-puzzles puzzle is cut short*\n"},
};

START_TEST(texts_are_read_or_refused)
{
    assert_reads(texts[_i].text, (ReadOptions){0}, texts[_i].results);
}
END_TEST

START_TEST(cell_columns_go_by_their_names)
{
    g_autoptr(GString) header = g_string_new("id");
    g_autoptr(GString) row = g_string_new("7");
    for (int cell = 80 - _i; cell >= 0; cell--) {
        g_string_append_printf(header, ",c%d", cell + 1);
        g_string_append_printf(row, ",%c", FIGURE_PUZZLE[cell]);
    }
    g_autofree char *text = g_strjoin("\n", header->str, row->str, NULL);
    assert_reads(text, (ReadOptions){0}, _i ? "line 2: * 80 cells*\n" : ONE);
}
END_TEST

START_TEST(lettered_columns_keep_their_order)
{
    g_autoptr(GString) header = g_string_new("id");
    g_autoptr(GString) row = g_string_new("7");
    for (int cell = 0; cell < 81; cell++) {
        const int letter = _i ? cell % 9 : cell / 9, number = _i ? cell / 9 : cell % 9;
        g_string_append_printf(header, ",%c%d", 'A' + letter, number + 1);
        g_string_append_printf(row, ",%c", FIGURE_PUZZLE[cell]);
    }
    g_autofree char *text = g_strjoin("\n", header->str, row->str, NULL);
    assert_reads(text, (ReadOptions){0}, ONE);
}
END_TEST

START_TEST(the_option_adds_its_rules)
{
    assert_reads(ONE, (ReadOptions){.variants = VARIANT_DIAGONAL}, WITH_DIAGONALS);
    assert_reads(PLAYED, (ReadOptions){.variants = VARIANT_DIAGONAL},
                 JIGSAW " regions=" MAP " variant=diagonal\n");
}
END_TEST

static const char *const partly_marked[] = {
    FOUR_ROWS "[PencilMarks]\n,2,,\n,,,\n,,24,\n,,,\n",
    FOUR_ROWS "\n. 2 3 4\n. . . .\n. . 24 .\n2 4 . .\n",
    ". . 3 4\n. . . .\n. . 24 .\n2 4 . .\n",
};

START_TEST(partial_marks_are_notes)
{
    g_autoptr(Reader) reader =
        reader_from_text(partly_marked[_i], strlen(partly_marked[_i]), &(ReadOptions){0});
    Puzzle puzzle;
    ReadReport report;
    ck_assert_int_eq(reader_next(reader, &puzzle, &report), READ_PUZZLE);
    ck_assert(puzzle.had_notes && !puzzle_is_begun(&puzzle));
    ck_assert(cells_equal(puzzle.givens, puzzle_from(FOUR).givens));
    ck_assert_ptr_nonnull(strstr(report.note, "notes"));
}
END_TEST

typedef struct {
    const char *pieces[3];
    int cell, digit;
    unsigned variants;
} PausedInput;

static const PausedInput paused[] = {
    {{("[Puzzle]\n" FOUR_ROWS), "[State]\n1.34\n....\n", "....\n24..\n"}, 0, 0, 0},
    {{"9..5..3...8...1..5.7...4..1......9..39..48.57..6.......2.4....94...27...157...4..\n",
      "111222333111222333141222633144455663445555666744555666774888899777889999777888999\n", "\n"},
     0,
     8,
     VARIANT_JIGSAW},
};

typedef struct {
    int ends[2];
    const PausedInput *input;
} SlowPipe;

static gpointer write_slowly(gpointer data)
{
    const SlowPipe *slow = data;
    const char *const *pieces = slow->input->pieces;
    for (size_t i = 0; i < G_N_ELEMENTS(slow->input->pieces) &&
                       write(slow->ends[1], pieces[i], strlen(pieces[i])) > 0;
         i++)
        g_usleep(G_USEC_PER_SEC / 4);
    close(slow->ends[1]);
    return NULL;
}

START_TEST(a_pause_in_a_pipe_changes_nothing)
{
    SlowPipe slow = {.input = &paused[_i]};
    ck_assert_int_eq(pipe(slow.ends), 0);
    GThread *writer = g_thread_new("writer", write_slowly, &slow);
    g_autoptr(Reader) reader = reader_from_fd(slow.ends[0], &(ReadOptions){0});
    Puzzle puzzle;
    ReadReport report;
    ck_assert_int_eq(reader_next(reader, &puzzle, &report), READ_PUZZLE);
    ck_assert_int_eq(puzzle.values[paused[_i].cell], paused[_i].digit);
    ck_assert_uint_eq(puzzle.geometry->rules.variants, paused[_i].variants);
    geometry_release(puzzle.geometry);
    ck_assert_int_eq(reader_next(reader, &puzzle, &report), READ_END);
    g_thread_join(writer);
    close(slow.ends[0]);
}
END_TEST

START_TEST(deep_nesting_is_refused)
{
    static const char *const openings[] = {"{\"a\":", "<x>", "<div>", "[1,2,3,"};
    g_autoptr(GString) text = g_string_new(NULL);
    for (int depth = 0; depth < 2 * READ_DEPTH_LIMIT; depth++)
        g_string_append(text, openings[_i]);
    assert_reads(text->str, (ReadOptions){0}, "line 1: *nested deeper than the limit*\n");
}
END_TEST

// Its puzzles are handed out as they come, so the limit for one document does not apply.
START_TEST(xml_may_have_more_lines_than_are_held)
{
    g_autoptr(GString) text = g_string_new("<set>\n");
    g_autofree char *gap = g_strnfill(READ_HELD_LINES / 100, '\n');
    for (int copy = 0; copy < 101; copy++)
        g_string_append_printf(text, "<puzzle>%s</puzzle>%s", FIGURE_PUZZLE, gap);
    g_string_append(text, "</set>");
    g_autofree char *results = results_of(text->str, text->len, &(ReadOptions){0});
    ck_assert_uint_eq(strlen(results), 101 * strlen(ONE));
}
END_TEST

START_TEST(a_code_that_unpacks_past_the_limit_is_refused)
{
    g_autofree char *spaces = g_strnfill(2 * (gsize)READ_PACKED_LIMIT, ' ');
    Bytef packed[16384] = {0};
    uLongf length = sizeof packed - 1;
    ck_assert_int_eq(compress(packed, &length, (const Bytef *)spaces, strlen(spaces)), Z_OK);
    g_autoptr(GString) text = g_string_new("SCv7_32_");
    for (size_t at = 0; at < 8 * length; at += 5)
        g_string_append_c(text,
                          "0123456789abcdefghijklmnopqrstuv"
                              [(packed[at / 8] << 8 | packed[at / 8 + 1]) >> (11 - at % 8) & 31]);
    assert_reads(text->str, (ReadOptions){0}, "line 1: *limit of 4 MiB*\n");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite = NULL;
    TCase *cases = new_suite("containers", &suite);
    tcase_add_loop_test(cases, texts_are_read_or_refused, 0, G_N_ELEMENTS(texts));
    tcase_add_loop_test(cases, cell_columns_go_by_their_names, 0, 2);
    tcase_add_loop_test(cases, lettered_columns_keep_their_order, 0, 2);
    tcase_add_test(cases, the_option_adds_its_rules);
    tcase_add_loop_test(cases, partial_marks_are_notes, 0, G_N_ELEMENTS(partly_marked));
    tcase_add_loop_test(cases, a_pause_in_a_pipe_changes_nothing, 0, G_N_ELEMENTS(paused));
    tcase_add_loop_test(cases, deep_nesting_is_refused, 0, 4);
    tcase_add_test(cases, xml_may_have_more_lines_than_are_held);
    tcase_add_test(cases, a_code_that_unpacks_past_the_limit_is_refused);
    return suite;
}
