// Documents in the format of the options: a figure, a PDF, a web page or an article.
#ifndef NUMPRE_CLI_RUN_PICTURE_H
#define NUMPRE_CLI_RUN_PICTURE_H

#include "cli/options/options.h"
#include "cli/report.h"
#include "render/contents.h"

enum {
    DOCUMENT_FORMATS = 1 << FORMAT_SVG | 1 << FORMAT_PNG | 1 << FORMAT_PDF | 1 << FORMAT_HTML |
                       1 << FORMAT_MARKDOWN
};

// Whether any document that the options ask for can be drawn; reports why not. For asking before
// the work begins.
bool can_draw(const Options *options);
// Whether --output is a pattern such as step-%d.svg, which is not to be opened as a file.
bool writes_own_files(const Options *options);

// Applies --title and --pick to the document.
ExitStatus draw_document(const Options *options, Document *document);

#endif
