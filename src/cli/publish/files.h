// A result is made whole in memory, so that a failure to draw it leaves nothing half written.
#ifndef NUMPRE_CLI_PUBLISH_FILES_H
#define NUMPRE_CLI_PUBLISH_FILES_H

#include "cli/options/options.h"
#include "cli/report.h"
#include "render/document.h"

// To standard output if `path` is NULL. Reports a failure.
bool write_result(const char *path, const GString *bytes);
// NULL after a failure, which it reports.
GString *make_pdf(const Options *options, const Document *document);

#endif
