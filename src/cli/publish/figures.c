#include "cli/publish/figures.h"

#include "base/gettext.h"
#include "cli/publish/files.h"
#include "cli/run/progress_bar.h"
#include "render/markdown.h"
#include "render/pictures.h"

#include <string.h>

#define NUMBER_PLACE "%(0[1-9])?d"

Palette chosen_palette(const Options *options, Palette automatic)
{
    const Palette by_theme[] = {automatic, PALETTE_DARK, PALETTE_LIGHT, PALETTE_COLORBLIND};
    return by_theme[options->choice[OPTION_THEME]];
}

bool is_numbered_name(const char *name)
{
    return name && g_regex_match_simple(NUMBER_PLACE, name, G_REGEX_RAW, 0);
}

static gboolean put_number(const GMatchInfo *match, GString *name, gpointer number)
{
    g_autofree char *width = g_match_info_fetch(match, 1);
    g_string_append_printf(name, "%0*d", width && *width ? g_ascii_digit_value(width[1]) : 0,
                           GPOINTER_TO_INT(number));
    return FALSE;
}

static char *numbered_name(const char *pattern, int number)
{
    g_autoptr(GRegex) place = g_regex_new(NUMBER_PLACE, G_REGEX_RAW, 0, NULL);
    return g_regex_replace_eval(place, pattern, -1, 0, 0, put_number, GINT_TO_POINTER(number),
                                NULL);
}

static void free_string(void *string)
{
    g_string_free(string, TRUE);
}

// Of GString, one for each panel. NULL if any of them cannot be drawn.
static GPtrArray *draw_each(const Options *options, const Document *document,
                            const GPtrArray *panels, FigureParts parts)
{
    const FigureStyle style = {options->format == FORMAT_PNG,
                               options->has[OPTION_BARE] ? FIGURE_BARE : parts,
                               chosen_palette(options, PALETTE_LIGHT)};
    G_GNUC_UNUSED g_autoptr(Activity) activity = activity_start(_("Drawing"));
    g_autoptr(GPtrArray) drawn = g_ptr_array_new_with_free_func(free_string);
    for (guint i = 0; i < panels->len; i++) {
        g_ptr_array_add(drawn, g_string_new(NULL));
        if (!is_no_problem(write_figure(drawn->pdata[i], document, panels->pdata[i], style)))
            return NULL;
    }
    return g_steal_pointer(&drawn);
}

// The puzzle alone is drawn only if there is nothing else.
static void keep_first(GPtrArray *panels, const Options *options)
{
    if (panels->len > 1 && ((const Panel *)panels->pdata[0])->number == 0)
        g_ptr_array_remove_index(panels, 0);
    if (panels->len > 1 && !options->pick)
        report_at(PROGRAM_NAME, 0,
                  has_bit(option_table[OPTION_PICK].modes, options->mode)
                      ? _("only the first of %u figures is drawn; choose another with --pick N, or "
                          "get them all with %%d in the name of the output")
                      : _("only the first of %u figures is drawn; get them all with %%d in the "
                          "name of the output"),
                  panels->len);
    g_ptr_array_set_size(panels, 1);
}

// In a series, each figure still says what it shows.
static void put_title(const GPtrArray *panels, const char *title)
{
    for (guint i = 0; i < panels->len; i++) {
        Panel *panel = panels->pdata[i];
        g_free(panel->aside);
        panel->aside = panels->len > 1 ? g_steal_pointer(&panel->heading) : NULL;
        g_free(panel->heading);
        panel->heading = g_strdup(title);
    }
}

bool write_figures(const Options *options, const Document *document)
{
    g_autoptr(GPtrArray) panels = document_figures(document);
    const bool is_series = is_numbered_name(options->output);
    if (!panels->len)
        return is_no_problem(g_strdup(_("there is no figure to draw")));
    if (!is_series)
        keep_first(panels, options);
    if (options->title)
        put_title(panels, section_at(document, 0)->title);
    g_autoptr(GPtrArray) drawn = draw_each(options, document, panels, FIGURE_WHOLE);
    for (guint i = 0; drawn && i < drawn->len; i++) {
        const Panel *panel = panels->pdata[i];
        g_autofree char *path = is_series ? numbered_name(options->output, panel->number) : NULL;
        if (!write_result(path, drawn->pdata[i]))
            return false;
    }
    return drawn;
}

bool check_article_output(const Options *options)
{
    const char *path = options->output;
    const bool is_file =
        path && !g_str_has_prefix(path, "/dev/std") && !g_str_has_prefix(path, "/dev/fd/") &&
        (g_file_test(path, G_FILE_TEST_IS_REGULAR) || !g_file_test(path, G_FILE_TEST_EXISTS));
    return is_file || refuse_usage(_("an article's figures are written beside it; name its file, "
                                     "as in --output post.md"));
}

// The figures come first, so that no article points at one that is not there.
bool write_article(const Options *options, const Document *document)
{
    g_autofree char *folder = g_path_get_dirname(options->output);
    g_autofree char *stem = g_path_get_basename(options->output);
    char *ending = strrchr(stem, '.');
    if (ending && ending != stem)
        *ending = '\0';
    g_autoptr(GPtrArray) panels = document_figures(document);
    g_autoptr(GPtrArray) drawn = draw_each(options, document, panels, FIGURE_WITH_LEGEND);
    for (guint i = 0; drawn && i < drawn->len; i++) {
        g_autofree char *name = article_figure_name(stem, document, panels->pdata[i]);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        if (!write_result(path, drawn->pdata[i]))
            return false;
    }
    g_autoptr(GString) text = g_string_new(NULL);
    write_markdown(text, document, stem);
    return drawn && write_result(NULL, text);
}
