#include "render/pictures.h"

#include "base/gettext.h"
#include "base/installed.h"
#include "render/cairo/module.h"
#include "render/figure/pages.h"
#include "render/pictures_config.h"
#include "render/svg/svg.h"

#include <dlfcn.h>

static const CairoModule *load_module(char **problem)
{
    if (!HAVE_PICTURES) {
        *problem = g_strdup(_("this build draws no PNG or PDF: install Cairo and Pango, and build "
                              "again with -Dpictures=enabled; or write SVG or HTML"));
        return NULL;
    }
    g_autofree char *path = find_installed(
        (FilePlaces){PICTURES_IN_BUILD_TREE, PICTURES_FROM_BINDIR, PICTURES_INSTALLED});
    void *library = dlopen(path, RTLD_NOW);
    const CairoModule *module = library ? dlsym(library, "numpre_pictures") : NULL;
    if (module && g_str_equal(module->version, PROJECT_VERSION))
        return module;
    *problem = g_strdup_printf(_("the module that draws pictures is missing or does not fit this "
                                 "program (%s); install the program again"),
                               module ? path : dlerror());
    return NULL;
}

char *check_cairo(void)
{
    char *problem = NULL;
    load_module(&problem);
    return problem;
}

static CairoJob job_for(GString *out, const Document *document, Palette palette)
{
    CairoJob job = {
        .title = section_at(document, 0)->title, .language = document->language, .out = out};
    for (Color color = COLOR_NONE; color < COLOR_COUNT; color++)
        job.colors[color] = color_value(palette, color);
    return job;
}

// Debian's name for it; NULL if no font can be expected to have the character.
static const char *font_package(gunichar character)
{
    if (!g_unichar_isgraph(character) || g_unichar_type(character) == G_UNICODE_PRIVATE_USE)
        return NULL;
    const GUnicodeScript script = g_unichar_get_script(character);
    if (g_unichar_iswide(character) && g_unichar_type(character) == G_UNICODE_OTHER_SYMBOL &&
        (character < 0x2e80 || character > 0xffff))
        return "fonts-noto-color-emoji";
    if (g_unichar_iswide(character) || script == G_UNICODE_SCRIPT_KATAKANA)
        return "fonts-noto-cjk";
    return script == G_UNICODE_SCRIPT_LATIN ||
                   (character < 0x2700 && script == G_UNICODE_SCRIPT_COMMON)
               ? "fonts-dejavu-core"
               : "fonts-noto-core";
}

static char *refuse_character(gunichar character)
{
    const char *package = font_package(character);
    char text[8] = {0};
    g_unichar_to_utf8(character, text);
    return package ? g_strdup_printf(_("no font here can draw '%s' (U+%04X); install one, such as "
                                       "Debian's package %s, or write SVG or HTML"),
                                     text, character, package)
                   : g_strdup_printf(_("no font here can draw the character U+%04X; take it out of "
                                       "the title or the symbols"),
                                     character);
}

static char *problem_of(const CairoJob *job)
{
    if (job->missing)
        return refuse_character(job->missing);
    return job->failure ? g_strdup_printf(_("cannot draw the picture: %s"), job->failure) : NULL;
}

char *write_figure(GString *out, const Document *document, const Panel *panel, FigureStyle style)
{
    if (!style.is_png) {
        g_autoptr(SvgPen) svg = svg_pen_new(style.palette, false);
        draw_figure(&svg->pen, panel, style.parts);
        svg_add_file(out, svg, panel->heading, document->language);
        return NULL;
    }
    char *problem = NULL;
    const CairoModule *module = load_module(&problem);
    if (!module)
        return problem;
    CairoJob job = job_for(out, document, style.palette);
    Pen *pen = module->open(&job);
    draw_figure(pen, panel, style.parts);
    module->close(pen);
    return problem_of(&job);
}

char *write_pdf(GString *out, const Document *document, Point paper)
{
    char *problem = NULL;
    const CairoModule *module = load_module(&problem);
    if (!module)
        return problem;
    CairoJob job = job_for(out, document, PALETTE_LIGHT);
    job.is_pdf = true;
    Pen *pen = module->open(&job);
    draw_pages(pen, document, paper);
    module->close(pen);
    return problem_of(&job);
}
