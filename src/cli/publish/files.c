#include "cli/publish/files.h"

#include "base/gettext.h"
#include "base/replace.h"
#include "render/figure/pages.h"
#include "render/pictures.h"

#include <stdio.h>

bool write_result(const char *path, const GString *bytes)
{
    // Standard output is checked when it is closed.
    if (!path)
        fwrite(bytes->str, 1, bytes->len, stdout);
    const int cause = path ? replace_file(path, bytes->str, bytes->len, SHARED_FILE) : 0;
    if (cause)
        report_at(path, 0, _("cannot write: %s"), g_strerror(cause));
    return !cause;
}

GString *make_pdf(const Options *options, const Document *document)
{
    g_autoptr(GString) pdf = g_string_new(NULL);
    return is_no_problem(
               write_pdf(pdf, document, options->choice[OPTION_PAPER] ? LETTER_PAPER : A4_PAPER))
               ? g_steal_pointer(&pdf)
               : NULL;
}
