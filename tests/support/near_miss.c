#include "support/near_miss.h"

void assert_near_miss(const NearMiss *test)
{
    assert_finds_none(test->position, test->technique);
    g_autofree char *mended =
        g_strconcat(test->position, strchr(test->position, ':') ? " " : ":", test->spoiler, NULL);
    g_autofree char *words = assert_finds(mended, test->technique, test->conclusions);
    assert_contains(words, test->words);
}
