#include "support/support.h"

enum {
    TIME_LIMIT_SECONDS = 600
};

TCase *new_suite(const char *name, Suite **suite)
{
    TCase *cases = tcase_create(name);
    tcase_set_timeout(cases, TIME_LIMIT_SECONDS);
    *suite = suite_create(name);
    suite_add_tcase(*suite, cases);
    return cases;
}

int main(void)
{
    SRunner *runner = srunner_create(test_suite());
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
