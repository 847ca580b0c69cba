#include "tui/frame/tui.h"

#include "base/gettext.h"

#include <glib-unix.h>
#include <signal.h>
#include <unistd.h>

enum {
    PATIENT_MILLISECONDS = 200,
    MOST_KEPT_KEYS = 64,
};

Tui *tui_open(const Look *look, const WalkOptions *options)
{
    Look narrowed = *look;
    Terminal *terminal = terminal_open(&narrowed);
    if (!terminal)
        return NULL;
    Tui *tui = g_new(Tui, 1);
    *tui = (Tui){narrowed, *options, store_open(NULL), NULL, canvas_new(1), G_QUEUE_INIT, terminal};
    tui_use_symbols(tui, &look->notation.symbols);
    return tui;
}

void tui_use_symbols(Tui *tui, const Symbols *symbols)
{
    bool can_show = true;
    for (int digit = 0; digit < symbols->count; digit++)
        can_show &= terminal_can_show(g_utf8_get_char(symbols->text[digit]));
    tui->look.notation.symbols = can_show ? *symbols : symbols_of_kind(SYMBOLS_DEFAULT);
}

bool tui_has_symbols_for(Tui *tui, const Geometry *geometry)
{
    int count = tui->look.notation.symbols.count;
    if (geometry->size > count)
        tui_notify(tui, _("this grid needs %d symbols, but --symbols gives %d"), geometry->size,
                   count);
    return geometry->size <= count;
}

void tui_close(Tui *tui)
{
    int ending_signal = terminal_close(tui->terminal);
    store_free(tui->store);
    canvas_free(tui->shown);
    g_queue_clear(&tui->kept);
    g_free(tui->notice);
    g_free(tui);
    if (ending_signal)
        raise(ending_signal);
}

bool tui_is_ending(const Tui *tui)
{
    return terminal_is_ending(tui->terminal);
}

void tui_notify(Tui *tui, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *notice = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_free(tui->notice);
    tui->notice = notice;
}

void tui_show(Tui *tui, Canvas *canvas)
{
    canvas_free(tui->shown);
    tui->shown = canvas;
    terminal_draw(canvas, &tui->look);
}

static Press read_until(Tui *tui, int other_fd, Ticker ticker)
{
    Press input = tui->kept.length && !tui_is_ending(tui)
                      ? (Press){.key = GPOINTER_TO_UINT(g_queue_pop_head(&tui->kept))}
                      : terminal_read(tui->terminal, other_fd, ticker);
    if (input.key != PRESS_NOTHING)
        g_clear_pointer(&tui->notice, g_free);
    if (input.key != PRESS_REFUSED_PASTE)
        return input;
    tui_notify(tui, "%s", input.text);
    return (Press){.key = PRESS_NOTHING};
}

Press tui_read(Tui *tui)
{
    return read_until(tui, -1, (Ticker){0});
}

typedef struct {
    Work *work;
    void *data;
    atomic_bool cancel;
    int pipe[2]; // the thread closes its end when it is done
    pthread_t thread;
} Job;

static void *run_job(void *data)
{
    Job *job = data;
    job->work(job->data, &job->cancel);
    close(job->pipe[1]);
    return NULL;
}

static bool finishes_within(const Job *job, int milliseconds)
{
    return g_poll(&(GPollFD){job->pipe[0], G_IO_IN, 0}, 1, milliseconds) > 0;
}

static void show_thinking(Tui *tui)
{
    Canvas *screen = screen_canvas();
    int last = screen->height - 1;
    canvas_copy(screen, (Area){0, 0, screen->width, MIN(last, tui->shown->height - 1)}, tui->shown,
                0, 0);
    canvas_put(screen, 1, last, _("Thinking... Press Esc to stop."), face_style(FACE_STRONG));
    tui_show(tui, screen);
}

static bool start_job(Job *job)
{
    if (!g_unix_open_pipe(job->pipe, FD_CLOEXEC, NULL))
        return false;
    if (start_quiet_thread(&job->thread, run_job, job))
        return true;
    close(job->pipe[0]);
    close(job->pipe[1]);
    return false;
}

static void end_job(Job *job)
{
    pthread_join(job->thread, NULL);
    close(job->pipe[0]);
}

bool tui_work(Tui *tui, Work *work, void *data)
{
    Job job = {.work = work, .data = data, .cancel = tui_is_ending(tui)};
    if (!start_job(&job)) {
        work(data, &job.cancel);
        return !job.cancel;
    }
    for (int wait = PATIENT_MILLISECONDS; !job.cancel && !finishes_within(&job, wait); wait = 0) {
        show_thinking(tui);
        Key key = terminal_read(tui->terminal, job.pipe[0], (Ticker){0}).key;
        job.cancel = key == PRESS_ESCAPE || key_without_ime(key) == 'q' || tui_is_ending(tui);
        if (key != PRESS_ESCAPE && key < PRESS_WHEEL_UP && tui->kept.length < MOST_KEPT_KEYS)
            g_queue_push_tail(&tui->kept, GUINT_TO_POINTER(key));
    }
    end_job(&job);
    return !job.cancel;
}

Press tui_read_while(Tui *tui, Idle idle, Ticker ticker, bool *is_done)
{
    Job job = {.work = idle.work, .data = idle.data};
    if (!idle.work || !start_job(&job))
        return read_until(tui, -1, ticker);
    Press input = read_until(tui, job.pipe[0], ticker);
    *is_done = finishes_within(&job, 0);
    job.cancel = true;
    end_job(&job);
    return input;
}
