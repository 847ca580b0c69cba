#include "base/installed.h"

#include <glib.h>

char *find_installed(FilePlaces places)
{
    const char *const nearby[] = {places.in_build_tree, places.from_bindir};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    for (size_t i = 0; program && i < G_N_ELEMENTS(nearby); i++) {
        g_autofree char *folder = g_path_get_dirname(program);
        g_autofree char *path = g_build_filename(folder, nearby[i], NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return g_strdup(places.as_installed);
}
