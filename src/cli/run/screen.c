#include "cli/run/screen.h"

#include "base/gettext.h"
#include "cli/report.h"

#include <langinfo.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    WIDEST_TEXT = 100
};

// Text has no terminal description to ask, and few terminals lack 256 colours.
static ColorDepth color_depth(const Options *options)
{
    static const char *const modest[] = {"linux", "ansi", "vt100", "vt220", "screen", NULL};
    const char *name = g_getenv("TERM");
    if (!options->use_color)
        return COLORS_NONE;
    return name && g_strv_contains(modest, name) ? COLORS_8 : COLORS_256;
}

TextOptions text_options(const Options *options)
{
    struct winsize size = {0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (TextOptions){
        .look = {options->notation, (Theme)options->choice[OPTION_THEME], color_depth(options),
                 strcmp(nl_langinfo(CODESET), "UTF-8") != 0},
        .width = MIN(size.ws_col, WIDEST_TEXT),
        .without_grids = options->has[OPTION_NO_GRIDS],
    };
}

Tui *open_screen(const Options *options, const Entry *entry)
{
    Look look = text_options(options).look;
    if (entry)
        look.notation = entry_notation(entry, options);
    Tui *tui = tui_open(&look, &options->walk);
    if (!tui)
        report_trouble(
            _("this terminal cannot show a full screen; check TERM, or use --format text"));
    return tui;
}

void head_later_puzzle(GString *out, const Entry *entry, const Options *options,
                       const TextOptions *how)
{
    if (entry->number > 1 && !options->puzzle) {
        g_autofree char *heading = g_strdup_printf(_("Puzzle %ld"), entry->number);
        g_string_append_c(out, '\n');
        text_heading(out, heading, how);
    }
}
