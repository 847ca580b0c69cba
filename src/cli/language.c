#include "cli/language.h"

#include "base/gettext.h"
#include "base/installed.h"

#include <glib.h>
#include <langinfo.h>
#include <locale.h>
#include <stdbool.h>

static void speak_english(void)
{
    setlocale(LC_MESSAGES, "C");
}

// gettext obeys LANGUAGE under any locale but C and, from glibc 2.39, C.UTF-8. With a territory in
// its name C.UTF-8 is still found, and passes for another: so no Japanese locale is needed.
static void speak_japanese(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    setlocale(LC_MESSAGES, "C_JP.UTF-8");
    g_setenv("LANGUAGE", "ja", TRUE);
}

static bool locale_asks_for_utf8(void)
{
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < G_N_ELEMENTS(variables); i++) {
        const char *name = g_getenv(variables[i]);
        if (name && *name)
            return g_regex_match_simple("utf-?8", name, G_REGEX_CASELESS, 0);
    }
    return false;
}

void language_start(const char *chosen)
{
    // This fails as a whole if any category's locale is missing, so those that matter follow.
    setlocale(LC_ALL, "");
    if (!setlocale(LC_CTYPE, "") && locale_asks_for_utf8())
        setlocale(LC_CTYPE, "C.UTF-8");
    const bool is_installed = setlocale(LC_MESSAGES, "");
    // Ratings and coordinates in files are written with a point in every language.
    setlocale(LC_NUMERIC, "C");
    g_autofree char *catalogues =
        find_installed((FilePlaces){"po", LOCALE_FROM_BINDIR, LOCALE_FOLDER});
    bind_catalogues(catalogues);

    // Containers and remote logins often name a locale that they do not have.
    const char *wanted = chosen || is_installed ? chosen : g_get_language_names()[0];
    if (wanted && g_ascii_strncasecmp(wanted, "ja", 2) == 0)
        speak_japanese();
    else if (wanted || !g_str_equal(nl_langinfo(CODESET), "UTF-8"))
        speak_english();
}
