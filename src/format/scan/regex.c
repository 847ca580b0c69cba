#include "format/scan/regex.h"

#include <stdint.h>

static const GRegex *regex_of(const char *pattern)
{
    static GMutex lock;
    static GHashTable *known;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&lock);
    known = known ? known : g_hash_table_new(NULL, NULL);
    if (!g_hash_table_contains(known, pattern))
        g_hash_table_insert(known, (gpointer)(uintptr_t)pattern,
                            g_regex_new(pattern, G_REGEX_RAW, 0, NULL));
    return g_hash_table_lookup(known, pattern);
}

bool matches(const char *pattern, const char *text)
{
    return g_regex_match(regex_of(pattern), text, 0, NULL);
}

GStrv match_groups(const char *pattern, const char *text)
{
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex_of(pattern), text, 0, &match) ? g_match_info_fetch_all(match) : NULL;
}

char *replace_all(const char *pattern, const char *text, const char *replacement)
{
    char *replaced = g_regex_replace(regex_of(pattern), text, -1, 0, replacement, 0, NULL);
    return replaced ? replaced : g_strdup(text);
}
