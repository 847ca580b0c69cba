#include "tui/frame/saving.h"

#include "base/gettext.h"
#include "base/replace.h"
#include "base/safe_text.h"
#include "format/save.h"
#include "tui/frame/dialog.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *ask_file_name(Tui *tui, const char *question, const char *initial)
{
    g_autofree char *name = dialog_prompt(tui, question, initial);
    if (!name || !*name)
        return NULL;
    return g_str_has_prefix(name, "~/") ? g_build_filename(g_get_home_dir(), name + 2, NULL)
                                        : g_steal_pointer(&name);
}

// These return 0, or the cause of the failure as errno has it.

// As replace_file(), but it takes the name first, so that it fails with EEXIST for one in use.
static int create_file(const char *path, const char *text)
{
    int fd = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, SHARED_FILE);
    if (fd < 0)
        return errno;
    close(fd);
    int cause = replace_file(path, text, strlen(text), SHARED_FILE);
    if (cause)
        unlink(path);
    return cause;
}

void save_position(Tui *tui, const Puzzle *puzzle)
{
    g_auto(Menu) menu = {.title = _("Save this position"), .chosen = SAVE_LIBRARY_LINE};
    menu_add(&menu, SAVE_LIBRARY_LINE, _("Library line"),
             _("Everything: givens, entries and candidates. HoDoKu reads it too."));
    menu_add(&menu, SAVE_CANDIDATE_GRID, _("Candidate grid"),
             _("Easy to read, and to post in a forum. Entries become givens."));
    menu_add(&menu, SAVE_LINE, _("Line"), _("Only the filled cells. Almost any program reads it."));
    if (dialog_choose(tui, &menu) < 0)
        return;
    g_autofree char *path = ask_file_name(tui, _("Save as:"), "position.txt");
    if (!path)
        return;
    // The usual symbols read back with no option.
    g_autofree char *text = save_puzzle(puzzle, (SaveForm)menu.chosen, NULL);
    g_autofree char *name = safe_text(path);
    int cause = create_file(path, text);
    if (cause == EEXIST) {
        g_autofree char *question = g_strdup_printf(_("%s exists. Replace it?"), name);
        if (!dialog_confirm(tui, question)) {
            tui_notify(tui, _("Nothing was saved."));
            return;
        }
        cause = replace_file(path, text, strlen(text), SHARED_FILE);
    }
    if (cause)
        tui_notify(tui, _("%s could not be saved: %s."), name, g_strerror(cause));
    else
        tui_notify(tui, _("Saved as %s."), name);
}
