#include "screen/screen.h"

#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <pty.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>
#include <utmp.h>
#include <vterm.h>

enum {
    PATIENT_SECONDS = 30,
    GLANCE_MILLISECONDS = 20,
    SHOWN_BYTES = 3900, // Check refuses a longer message
};

#define BEAT_BAR "▌"

struct Screen {
    VTerm *vterm;
    pid_t pid;         // 0 once it has ended
    int master, slave; // while the slave is open, the master can be read without error
    int pipe;
    struct termios first_modes;
    bool is_alternate, hides_cursor, takes_mouse;
    char *folder;
    bool owns_folder;
    GString *text;
};

char *make_folder(void)
{
    char *folder = g_dir_make_tmp("numpre-test-XXXXXX", NULL);
    ck_assert_ptr_nonnull(folder);
    return folder;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *file,
                        G_GNUC_UNUSED int kind, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

void remove_folder(char *folder)
{
    nftw(folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    g_free(folder);
}

static int note_property(VTermProp property, VTermValue *value, void *data)
{
    Screen *screen = data;
    if (property == VTERM_PROP_ALTSCREEN)
        screen->is_alternate = value->boolean;
    if (property == VTERM_PROP_CURSORVISIBLE)
        screen->hides_cursor = !value->boolean;
    if (property == VTERM_PROP_MOUSE)
        screen->takes_mouse = value->number != VTERM_PROP_MOUSE_NONE;
    return 1;
}

static void start_emulator(Screen *screen, struct winsize size)
{
    static const VTermScreenCallbacks callbacks = {.settermprop = note_property};
    screen->vterm = vterm_new(size.ws_row, size.ws_col);
    vterm_set_utf8(screen->vterm, 1);
    VTermScreen *cells = vterm_obtain_screen(screen->vterm);
    vterm_screen_set_callbacks(cells, &callbacks, screen);
    vterm_screen_enable_altscreen(cells, 1);
    vterm_screen_reset(cells, 1);
}

static void set_variables(const char *variables)
{
    g_auto(GStrv) settings = g_strsplit(variables ? variables : "", " ", -1);
    for (char **setting = settings; *setting; setting++) {
        g_auto(GStrv) parts = g_strsplit(*setting, "=", 2);
        g_setenv(parts[0], parts[1], TRUE);
    }
}

static void become_program(const Screen *screen, Setting setting, char **argv, int input)
{
    static const char *const unwanted[] = {"NO_COLOR", "LANGUAGE", "XDG_STATE_HOME", "LINES",
                                           "COLUMNS"};
    for (size_t i = 0; i < G_N_ELEMENTS(unwanted); i++)
        g_unsetenv(unwanted[i]);
    g_setenv("HOME", screen->folder, TRUE);
    set_variables("TERM=xterm-256color LC_ALL=C.UTF-8");
    set_variables(setting.variables);
    // A test that runs in the background inherits these as ignored.
    signal(SIGINT, SIG_DFL);
    signal(SIGHUP, SIG_DFL);
    close(screen->master);
    if (login_tty(screen->slave) == 0 && (!setting.piped || dup2(input, STDIN_FILENO) == 0) &&
        chdir(screen->folder) == 0)
        execv(argv[0], argv);
    _exit(127);
}

Screen *screen_start(Setting setting, const char *arguments)
{
    Screen *screen = g_new0(Screen, 1);
    screen->text = g_string_new(NULL);
    screen->owns_folder = !setting.folder;
    screen->folder = setting.folder ? g_strdup(setting.folder) : make_folder();
    struct winsize size = {.ws_row = setting.rows ? setting.rows : 24,
                           .ws_col = setting.columns ? setting.columns : 80};
    start_emulator(screen, size);
    ck_assert_int_eq(openpty(&screen->master, &screen->slave, NULL, NULL, &size), 0);
    tcgetattr(screen->slave, &screen->first_modes);
    g_autofree char *command = g_strdup_printf("'%s' %s", TEST_PROGRAM, arguments);
    g_auto(GStrv) argv = NULL;
    ck_assert(g_shell_parse_argv(command, NULL, &argv, NULL));
    int ends[2];
    ck_assert_int_eq(pipe2(ends, O_CLOEXEC), 0);
    if (setting.piped)
        ck_assert_int_eq(write(ends[1], setting.piped, strlen(setting.piped)),
                         strlen(setting.piped));
    screen->pid = fork();
    if (screen->pid == 0)
        become_program(screen, setting, argv, ends[0]);
    ck_assert_int_gt(screen->pid, 0);
    close(ends[0]);
    screen->pipe = ends[1];
    return screen;
}

void screen_free(Screen *screen)
{
    if (screen->pid) {
        kill(screen->pid, SIGKILL);
        waitpid(screen->pid, NULL, 0);
    }
    screen_hang_up(screen);
    screen_end_input(screen);
    if (screen->owns_folder)
        remove_folder(screen->folder);
    else
        g_free(screen->folder);
    vterm_free(screen->vterm);
    g_string_free(screen->text, TRUE);
    g_free(screen);
}

const char *screen_folder(const Screen *screen)
{
    return screen->folder;
}

static bool take_output(Screen *screen, int milliseconds)
{
    char bytes[65536];
    if (poll(&(struct pollfd){screen->master, POLLIN, 0}, 1, milliseconds) <= 0)
        return false;
    ssize_t count = read(screen->master, bytes, sizeof bytes);
    if (count > 0)
        vterm_input_write(screen->vterm, bytes, (size_t)count);
    return count > 0;
}

static VTermScreenCell cell_at(const Screen *screen, int row, int column)
{
    VTermScreenCell cell = {0};
    vterm_screen_get_cell(vterm_obtain_screen(screen->vterm), (VTermPos){row, column}, &cell);
    return cell;
}

const char *screen_text(Screen *screen)
{
    int rows = 0;
    int columns = 0;
    vterm_get_size(screen->vterm, &rows, &columns);
    g_string_truncate(screen->text, 0);
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns;) {
            VTermScreenCell cell = cell_at(screen, row, column);
            g_string_append_unichar(screen->text, cell.chars[0] ? cell.chars[0] : ' ');
            column += MAX(cell.width, 1);
        }
        g_string_append_c(screen->text, '\n');
    }
    return screen->text->str;
}

// The lines from that column on, joined as the words were before they were wrapped.
static char *unwrapped(GStrv lines, int column)
{
    GString *joined = g_string_new(NULL);
    for (char **line = lines; *line; line++) {
        const char *at = *line;
        for (int x = 0; x < column && *at; at = g_utf8_next_char(at))
            x += 1 + g_unichar_iswide(g_utf8_get_char(at));
        g_autofree char *words =
            g_strdup(at + (g_str_has_prefix(at, BEAT_BAR) ? strlen(BEAT_BAR) : 0));
        g_strstrip(words);
        bool is_spaced =
            joined->len && !g_unichar_iswide(g_utf8_get_char(words)) &&
            !g_unichar_iswide(g_utf8_get_char(g_utf8_prev_char(joined->str + joined->len)));
        g_string_append_printf(joined, "%s%s", is_spaced ? " " : "", words);
    }
    return g_string_free(joined, FALSE);
}

// The words may stand beside a grid, from any column.
static bool shows(Screen *screen, const char *text)
{
    bool is_shown = strstr(screen_text(screen), text);
    g_auto(GStrv) lines = g_strsplit(screen->text->str, "\n", -1);
    for (int column = 0; column < (int)strlen(lines[0]) && !is_shown; column++) {
        g_autofree char *joined = unwrapped(lines, column);
        is_shown = strstr(joined, text);
    }
    return is_shown;
}

static gint64 deadline(void)
{
    return g_get_monotonic_time() + (gint64)PATIENT_SECONDS * G_USEC_PER_SEC;
}

static void wait_until(Screen *screen, const char *text, bool is_shown)
{
    for (gint64 end = deadline(); shows(screen, text) != is_shown;) {
        if (g_get_monotonic_time() > end)
            ck_abort_msg("\"%s\" %s:\n%.*s", text, is_shown ? "never came" : "never went",
                         SHOWN_BYTES, screen->text->str);
        take_output(screen, GLANCE_MILLISECONDS);
    }
}

void screen_expect(Screen *screen, const char *text)
{
    wait_until(screen, text, true);
}

void screen_expect_gone(Screen *screen, const char *text)
{
    wait_until(screen, text, false);
}

void screen_settle(Screen *screen)
{
    for (gint64 end = deadline(); g_get_monotonic_time() < end;) {
        if (!take_output(screen, 2 * GLANCE_MILLISECONDS))
            return;
    }
}

void screen_send(Screen *screen, const char *bytes)
{
    ck_assert_int_eq(write(screen->master, bytes, strlen(bytes)), strlen(bytes));
}

// A key straight after an Esc would be that key with Alt. A pause would part them only on an idle
// machine; the release of a mouse button always does, and means nothing itself.
void screen_type(Screen *screen, const char *keys)
{
    g_autoptr(GString) bytes = g_string_new(NULL);
    for (const char *at = keys; *at; at++) {
        g_string_append_c(bytes, *at);
        if (*at == '\033' && at[1] != '[' && at[1] != 'O')
            g_string_append(bytes, "\033[<0;1;1m");
    }
    screen_send(screen, bytes->str);
}

void screen_after(Screen *screen, const char *keys, const char *text)
{
    screen_type(screen, keys);
    screen_expect(screen, text);
}

static VTermPos locate(Screen *screen, const char *text)
{
    screen_expect(screen, text);
    const char *found = strstr(screen->text->str, text);
    ck_assert_msg(found, "\"%s\" is not on one line", text);
    VTermPos place = {0};
    for (const char *at = screen->text->str; at < found; at = g_utf8_next_char(at)) {
        place.col = *at == '\n' ? 0 : place.col + 1 + g_unichar_iswide(g_utf8_get_char(at));
        place.row += *at == '\n';
    }
    return place;
}

void screen_click(Screen *screen, const char *text)
{
    VTermPos place = locate(screen, text);
    g_autofree char *press = g_strdup_printf("\033[<0;%d;%dM", place.col + 1, place.row + 1);
    screen_type(screen, press);
    press[strlen(press) - 1] = 'm';
    screen_type(screen, press);
}

void screen_wheel(Screen *screen, const char *text)
{
    VTermPos place = locate(screen, text);
    g_autofree char *turn = g_strdup_printf("\033[<65;%d;%dM", place.col + 1, place.row + 1);
    screen_type(screen, turn);
}

static int index_of(VTermColor color)
{
    bool is_default = VTERM_COLOR_IS_DEFAULT_FG(&color) || VTERM_COLOR_IS_DEFAULT_BG(&color);
    return is_default ? -1 : color.indexed.idx;
}

Paint screen_paint(Screen *screen, const char *text, int offset)
{
    VTermPos place = locate(screen, text);
    VTermScreenCell cell = cell_at(screen, place.row, place.col + offset);
    return (Paint){index_of(cell.fg), index_of(cell.bg), cell.attrs.bold, cell.attrs.underline,
                   cell.attrs.reverse};
}

void screen_resize(Screen *screen, int columns, int rows)
{
    // A new emulator starts blank, so whatever is seen next was drawn for the new size.
    struct winsize size = {.ws_row = rows, .ws_col = columns};
    while (take_output(screen, 0)) {
    }
    vterm_free(screen->vterm);
    start_emulator(screen, size);
    ck_assert_int_eq(ioctl(screen->master, TIOCSWINSZ, &size), 0);
}

void screen_signal(Screen *screen, int number)
{
    ck_assert_int_eq(kill(screen->pid, number), 0);
}

static void close_once(int *fd)
{
    if (*fd >= 0)
        close(*fd);
    *fd = -1;
}

void screen_hang_up(Screen *screen)
{
    close_once(&screen->slave);
    close_once(&screen->master);
}

void screen_end_input(Screen *screen)
{
    close_once(&screen->pipe);
}

int screen_expect_exit(Screen *screen)
{
    int status = 0;
    for (gint64 end = deadline(); waitpid(screen->pid, &status, WNOHANG) == 0;) {
        if (g_get_monotonic_time() > end)
            ck_abort_msg("it never ended:\n%.*s", SHOWN_BYTES, screen_text(screen));
        take_output(screen, GLANCE_MILLISECONDS);
    }
    screen->pid = 0;
    while (take_output(screen, 0)) {
    }
    return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

bool screen_is_restored(const Screen *screen)
{
    struct termios modes = {0};
    tcgetattr(screen->master, &modes);
    return modes.c_lflag == screen->first_modes.c_lflag &&
           modes.c_iflag == screen->first_modes.c_iflag &&
           modes.c_oflag == screen->first_modes.c_oflag && !screen->is_alternate &&
           !screen->hides_cursor && !screen->takes_mouse;
}
