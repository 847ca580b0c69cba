#include "cli/run/picture.h"

#include "base/gettext.h"
#include "base/safe_text.h"
#include "cli/publish/figures.h"
#include "cli/publish/files.h"
#include "cli/publish/sheet.h"
#include "cli/run/progress_bar.h"
#include "render/page/page.h"
#include "render/pictures.h"

bool can_draw(const Options *options)
{
    if (options->format == FORMAT_MARKDOWN)
        return check_article_output(options);
    if (options->format == FORMAT_PDF &&
        !(check_sheet_size(options->generate_count) && check_key(options)))
        return false;
    return (options->format != FORMAT_PNG && options->format != FORMAT_PDF) ||
           is_no_problem(check_cairo());
}

bool writes_own_files(const Options *options)
{
    return (options->format == FORMAT_SVG || options->format == FORMAT_PNG) &&
           is_numbered_name(options->output);
}

static bool pick_figure(Document *document, int number)
{
    if (document_pick(document, number))
        return true;
    g_autoptr(GPtrArray) figures = document_figures(document);
    const int last = figures->len ? ((const Panel *)figures->pdata[figures->len - 1])->number : 0;
    report_trouble(PLURAL("--pick %d is too high: there is %d to choose from",
                          "--pick %d is too high: there are %d to choose from", last),
                   number, last);
    return false;
}

static GString *make_whole(const Options *options, const Document *document)
{
    G_GNUC_UNUSED g_autoptr(Activity) activity = activity_start(_("Drawing"));
    if (options->format == FORMAT_PDF)
        return make_pdf(options, document);
    GString *page = g_string_new(NULL);
    write_page(page, document, chosen_palette(options, PALETTE_LIGHT),
               chosen_palette(options, PALETTE_DARK));
    return page;
}

static bool write_document(const Options *options, const Document *document)
{
    if (options->format == FORMAT_MARKDOWN)
        return write_article(options, document);
    if (options->format == FORMAT_SVG || options->format == FORMAT_PNG)
        return write_figures(options, document);
    g_autoptr(GString) bytes = make_whole(options, document);
    return bytes && write_result(NULL, bytes);
}

ExitStatus draw_document(const Options *options, Document *document)
{
    if (options->pick && !pick_figure(document, options->pick))
        return STATUS_TROUBLE;
    if (options->title) {
        g_free(section_at(document, 0)->title);
        section_at(document, 0)->title = safe_text(options->title);
    }
    return write_document(options, document) ? STATUS_DONE : STATUS_TROUBLE;
}
