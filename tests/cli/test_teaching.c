// The teacher's solve as its readers get it: purposes, candidates, notation and the forum formats.
#include "cli/command.h"

#include <string.h>

#define HARD "$(numpre-explain --generate 1 --technique xy-chain --seed 3)"

static const struct {
    const char *script, *present, *absent;
} cases[] = {
    {"numpre-explain $FIGURE -f log",
     "22. Locked Candidates: claiming: (5)r5c56 in r5 => -5 r4c4,r6c56\nstte\n", "23."},
    {"numpre-explain --example leftovers -t leftovers --lang ja", "は入りません", "どれか"},
    {"numpre-explain --example als-xz -t als-xz --lang ja", "組A", "1マス"},
    {"numpre-explain --example xyz-wing -t xyz-wing --no-grids", "can do without it",
     "is needed for"},
    {"numpre-explain --example unique-rectangle -t unique-rectangle --no-grids", "has two of them",
     "goes from"},
    {"numpre-explain --example leftovers --hint=2 --no-grids",
     "a region takes the place of a block", "goes from"},
    {"numpre-explain --variant windoku -t common-peer --no-grids "
     "....7.....2.4....1.......3..9.....6...........8...9..5..76...4.....1.......5..7..",
     "shares block 6 with r4c7, r5c7 and r6c7.", "shares row 6"},
    {"numpre-explain --example loki --no-grids", "rates 11.", "Nested Net"},
    {"numpre-explain $FIGURE", "Steps 1 to 21 of 56: 21 singles", "589"},
    {"numpre-explain $FIGURE --candidates all", "*589", "rules out the rest"},
    {"numpre-explain $FIGURE --candidates 8 -t locked", "8", "89"},
    {"numpre-explain $FIGURE --step 0", "The puzzle", "Step"},
    {"numpre-explain $FIGURE --step 1", "leave it only r3c3", "candidate"},
    {"numpre-explain $FIGURE --all --step 22", "Deduction 1 of", "Hidden Single"},
    {"numpre-explain $FIGURE --all --step 22", "claiming (size 1, then only singles)", "goes from"},
    {"numpre-explain $FIGURE -f line --step 22", "4.217.3...3.42.17.7.19..624", "\n\n"},
    {"numpre-explain $FIGURE -f library -t locked | numpre-explain - -f log",
     "1. Locked Candidates: claiming", "2."},
    {"numpre-explain $FIGURE -f grid --step 23 | numpre-explain - -f log", "1. ", "claiming"},
    {"numpre-explain " HARD, "The small digits are candidates", "goes from"},
    {"numpre-explain $FIGURE -t locked --lang ja", "(Locked Candidates: claiming)", "裸の"},
    {"numpre-explain $FIGURE -f json --theme dark 2>&1 >/dev/null", "--theme has no effect", "{"},
    {"numpre-explain --learn banana 2>&1 || true", "no technique is called 'banana'",
     "did you mean"},
};

START_TEST(the_output_has_what_a_reader_expects)
{
    g_autofree char *out = output_of(0, cases[_i].script);
    assert_contains(out, cases[_i].present);
    ck_assert_msg(!strstr(out, cases[_i].absent), "\"%s\" is in: %.1500s", cases[_i].absent, out);
}
END_TEST

START_TEST(each_harder_step_says_what_it_is_for)
{
    g_autoptr(json_t) records = records_of(
        0, "numpre-explain --generate 12 --rating 5-8 --seed 1 | numpre-explain - -f json");
    int deferred = 0;
    for (size_t i = 0; i < json_array_size(records); i++) {
        const json_t *steps = json_object_get(json_array_get(records, i), "steps");
        for (size_t k = 0; k < json_array_size(steps); k++) {
            const json_t *step = json_array_get(steps, k);
            const char *text = json_string_value(json_object_get(step, "text"));
            assert_contains(json_string_value(json_object_get(step, "notation")), " => ");
            if (json_array_size(json_object_get(step, "placements")))
                continue;
            const char *purpose = strstr(text, "This is needed for step ");
            ck_assert_msg(purpose || strstr(text, "Now "), "%s", text);
            if (purpose)
                ck_assert_uint_gt(
                    g_ascii_strtoull(purpose + strlen("This is needed for step "), NULL, 10),
                    k + 1);
            deferred += purpose != NULL;
        }
    }
    ck_assert_int_gt(deferred, 0);
}
END_TEST

// Both ends of this chain have a 7 in r2c1.
START_TEST(a_chain_is_written_with_every_cell_of_its_ends)
{
    g_autofree char *out =
        output_of(0, "numpre-explain "
                     "':0000:x:.5+3.289+1..2.......4...5...3.....9+16.1...8...95+971..+4....8..4+3+"
                     "9.37.+8+9..41+9..2..87+6:623 529 132 633 444 "
                     "849 554 654 656 257 268 193::' --all -t als-xy-wing -f log");
    assert_contains(out, "(7=4568)r2c1789 - (4=67)r1c19");
}
END_TEST

// A puzzle of mith's, whose solve comes back to its tridagon.
START_TEST(a_tridagon_is_proved_once)
{
    g_autofree char *out = output_of(0, "numpre-explain "
                                        "':9004:x:...45...9.5....2.6...73.15....3.56.7.7.62........"
                                        "47..256..73.2.7.25.4.6..3426....:116' "
                                        "-t tridagon -f text");
    const char *proof = strstr(out, "form a tridagon");
    ck_assert_ptr_nonnull(proof);
    ck_assert_ptr_null(strstr(proof + 1, "form a tridagon"));
    assert_contains(proof, "Take the tridagon of step");
}
END_TEST

Suite *test_suite(void)
{
    Suite *suite;
    TCase *tests = new_suite("teaching", &suite);
    tcase_add_loop_test(tests, the_output_has_what_a_reader_expects, 0, G_N_ELEMENTS(cases));
    tcase_add_test(tests, each_harder_step_says_what_it_is_for);
    tcase_add_test(tests, a_chain_is_written_with_every_cell_of_its_ends);
    tcase_add_test(tests, a_tridagon_is_proved_once);
    return suite;
}
