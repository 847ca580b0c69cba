#include "tui/frame/terminal.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <fcntl.h>
#include <langinfo.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <term.h>
#include <unistd.h>
#include <wctype.h>

enum {
    THREAD_STACK_BYTES = 8 << 20,
};

static const int caught_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGTSTP};

struct Terminal {
    SCREEN *screen;
    FILE *keyboard;
    bool has_vanished;
    char *pasted;
    struct sigaction old_actions[G_N_ELEMENTS(caught_signals)];
};

// A signal handler has nowhere else to write.
static volatile sig_atomic_t ending_signal, suspend_wanted;

static void note_signal(int number)
{
    if (number == SIGTSTP)
        suspend_wanted = true;
    else
        ending_signal = number;
}

static void catch_signals(Terminal *terminal)
{
    struct sigaction action = {.sa_handler = note_signal};
    for (size_t i = 0; i < G_N_ELEMENTS(caught_signals); i++) {
        sigaction(caught_signals[i], NULL, &terminal->old_actions[i]);
        if (terminal->old_actions[i].sa_handler != SIG_IGN)
            sigaction(caught_signals[i], &action, NULL);
    }
}

static sigset_t block_signals(void)
{
    sigset_t all;
    sigset_t old;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &old);
    return old;
}

bool start_quiet_thread(pthread_t *thread, void *(*run)(void *), void *data)
{
    // Searches recurse with large frames, and some C libraries give a thread very little.
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, THREAD_STACK_BYTES);
    sigset_t old = block_signals();
    int failure = pthread_create(thread, &attributes, run, data);
    pthread_sigmask(SIG_SETMASK, &old, NULL);
    pthread_attr_destroy(&attributes);
    return !failure;
}

static void narrow_look(Look *look)
{
    look->ascii |= strcmp(nl_langinfo(CODESET), "UTF-8") != 0;
    if (look->colors == COLORS_NONE || !has_colors() || start_color() == ERR || COLORS < 8) {
        look->colors = COLORS_NONE;
        return;
    }
    use_default_colors();
    // A terminal with direct colours takes higher numbers as RGB values, not as indexes.
    look->colors = COLORS == 256 ? COLORS_256 : COLORS_8;
}

bool terminal_is_possible(void)
{
    int trouble = 0;
    if (!isatty(STDOUT_FILENO) || setupterm(NULL, STDOUT_FILENO, &trouble) == ERR)
        return false;
    bool can_move_cursor = tigetstr("cup") != NULL;
    del_curterm(cur_term);
    int keyboard = open("/dev/tty", O_RDONLY | O_CLOEXEC);
    if (keyboard >= 0)
        close(keyboard);
    return can_move_cursor && (keyboard >= 0 || isatty(STDIN_FILENO));
}

Terminal *terminal_open(Look *look)
{
    if (!terminal_is_possible())
        return NULL;
    FILE *keyboard = isatty(STDIN_FILENO) ? stdin : fopen("/dev/tty", "re");
    if (!keyboard)
        return NULL;
    Terminal *terminal = g_new0(Terminal, 1);
    terminal->keyboard = keyboard;
    catch_signals(terminal);
    terminal->screen = newterm(NULL, stdout, keyboard);
    if (!terminal->screen) {
        terminal_close(terminal);
        return NULL;
    }
    narrow_look(look);
    curs_set(0);
    keyboard_start();
    return terminal;
}

int terminal_close(Terminal *terminal)
{
    if (terminal->screen) {
        keyboard_mark_pastes(false);
        endwin();
        delscreen(terminal->screen);
    }
    if (terminal->keyboard != stdin)
        fclose(terminal->keyboard);
    for (size_t i = 0; i < G_N_ELEMENTS(caught_signals); i++)
        sigaction(caught_signals[i], &terminal->old_actions[i], NULL);
    g_free(terminal->pasted);
    g_free(terminal);
    return ending_signal;
}

bool terminal_is_ending(const Terminal *terminal)
{
    return ending_signal || terminal->has_vanished;
}

Canvas *screen_canvas(void)
{
    Canvas *canvas = canvas_new(COLS);
    canvas_grow(canvas, MAX(LINES, 1));
    return canvas;
}

bool terminal_can_show(gunichar character)
{
    return iswprint(character);
}

static void draw_glyph(const Glyph *glyph, int x, int y, const Look *look)
{
    Ink ink = ink_of(look, glyph->style);
    attr_t attributes = (ink.bold ? A_BOLD : 0) | (ink.underline ? A_UNDERLINE : 0) |
                        (ink.reverse ? A_REVERSE : 0) | (ink.dim ? A_DIM : 0);
    bool is_plain = ink.foreground == DEFAULT_COLOR && ink.background == DEFAULT_COLOR;
    int pair = is_plain ? 0 : alloc_pair(ink.foreground, ink.background);
    wchar_t text[] = {(wchar_t)glyph->character, (wchar_t)glyph->accent, 0};
    if (!terminal_can_show(glyph->character))
        text[0] = L'?';
    if (!terminal_can_show(glyph->accent))
        text[1] = 0;
    cchar_t cell;
    setcchar(&cell, text, attributes, (short)MAX(pair, 0), NULL);
    mvadd_wch(y, x, &cell);
}

void terminal_draw(const Canvas *canvas, const Look *look)
{
    erase();
    for (int y = 0; y < MIN(canvas->height, LINES); y++) {
        for (int x = 0; x < MIN(canvas->width, COLS); x++) {
            if (canvas_at(canvas, x, y)->character)
                draw_glyph(canvas_at(canvas, x, y), x, y, look);
        }
    }
    refresh();
}

static void suspend(void)
{
    suspend_wanted = false;
    keyboard_mark_pastes(false);
    endwin();
    struct sigaction ours;
    sigaction(SIGTSTP, &(struct sigaction){.sa_handler = SIG_DFL}, &ours);
    raise(SIGTSTP);
    sigaction(SIGTSTP, &ours, NULL);
    refresh();
    keyboard_mark_pastes(true);
}

// Signals are let in only while it waits, so that none slips between the check and the wait.
// Returns false if it is `other_fd` that is ready.
static bool wait_for_input(Terminal *terminal, int other_fd, Ticker ticker,
                           const sigset_t *usual_mask)
{
    struct pollfd fds[] = {{fileno(terminal->keyboard), POLLIN, 0}, {other_fd, POLLIN, 0}};
    gint64 rest_of_second = G_USEC_PER_SEC - 1 - g_get_monotonic_time() % G_USEC_PER_SEC;
    struct timespec patience = {.tv_nsec = (long)rest_of_second * 1000};
    int ready = ppoll(fds, G_N_ELEMENTS(fds), ticker.tick ? &patience : NULL, usual_mask);
    if (ready == 0 && ticker.tick)
        ticker.tick(ticker.data);
    if (ready > 0)
        terminal->has_vanished = fds[0].revents & (POLLHUP | POLLERR | POLLNVAL);
    return !fds[1].revents;
}

Press terminal_read(Terminal *terminal, int other_fd, Ticker ticker)
{
    sigset_t usual_mask = block_signals();
    Press press = {.key = PRESS_NOTHING};
    while (!terminal_is_ending(terminal) && !suspend_wanted) {
        if (keyboard_take(&press, &terminal->pasted) ||
            !wait_for_input(terminal, other_fd, ticker, &usual_mask))
            break;
    }
    pthread_sigmask(SIG_SETMASK, &usual_mask, NULL);
    if (suspend_wanted)
        suspend();
    return press;
}
