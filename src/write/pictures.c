#include "write/pictures.h"

#include "board/gettext.h"
#include "write/pictures_config.h"

#include <dlfcn.h>

// The build tree, an installation wherever it now stands, and the place it was installed to.
static char *find_module(void)
{
    static const char *const nearby[] = {PICTURES_IN_BUILD_TREE, PICTURES_FROM_BINDIR};
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    for (size_t i = 0; program && i < G_N_ELEMENTS(nearby); i++) {
        g_autofree char *folder = g_path_get_dirname(program);
        g_autofree char *path = g_build_filename(folder, nearby[i], NULL);
        if (g_file_test(path, G_FILE_TEST_EXISTS))
            return g_steal_pointer(&path);
    }
    return g_strdup(PICTURES_INSTALLED);
}

DrawDocument *load_pictures(char **problem)
{
    if (!HAVE_PICTURES) {
        *problem = g_strdup(_("this build draws no pictures: install Cairo and Pango, and build "
                              "again with -Dpictures=enabled; or use --format text"));
        return NULL;
    }
    g_autofree char *path = find_module();
    void *library = dlopen(path, RTLD_NOW);
    const PictureModule *module = library ? dlsym(library, "numpre_pictures") : NULL;
    if (module && g_str_equal(module->version, PROJECT_VERSION))
        return module->draw;
    *problem = g_strdup_printf(_("the module that draws pictures is missing or does not fit this "
                                 "program (%s); install the program again"),
                               module ? path : dlerror());
    return NULL;
}
