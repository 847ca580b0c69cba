#include "tui/frame/dialog.h"

#include "base/gettext.h"

#include <string.h>

enum {
    MOST_PROMPT_BYTES = 4096
};

void dialog_explain(Tui *tui, const Explanation *explanation, const char *status)
{
    static const Binding keys[] = {
        {REQUEST_NEXT_BEAT, "space right l", N_("bit by bit"),
         N_("Play the step one thought at a time")},
        {REQUEST_PREVIOUS_BEAT, "backspace left h", NULL, N_("Go back one thought")},
        {REQUEST_LEAVE, "q esc enter", N_("close"), N_("Leave this screen")},
        {0},
    };
    Page page = {.status = status, .keys = keys, .explanation = explanation, .beat = WHOLE_FIGURE};
    while (page_ask(tui, &page).request != REQUEST_LEAVE)
        continue;
}

// Shows the end of the answer if it is too long, and a block for the cursor.
static void show_question(Tui *tui, const Canvas *behind, const char *question, const char *answer)
{
    Canvas *screen = screen_canvas();
    g_autoptr(Canvas) lines = canvas_new(screen->width - 1);
    canvas_add_text(lines, 1, question, face_style(FACE_STRONG));
    int x = text_width(question) + 2;
    int y = 0;
    if (x > lines->width - MIN(text_width(answer) + 1, 24)) {
        x = 1;
        y = lines->height;
    }
    while (*answer && x + text_width(answer) >= lines->width)
        answer = g_utf8_next_char(answer);
    canvas_put(lines, canvas_put(lines, x, y, answer, (Style){0}), y, " ",
               face_style(FACE_SELECTED));
    int top = screen->height - lines->height;
    canvas_copy(screen, (Area){0, 0, screen->width, MIN(top, behind->height - 1)}, behind, 0, 0);
    canvas_copy(screen, (Area){0, top, lines->width, lines->height}, lines, 0, 0);
    tui_show(tui, screen);
}

static Canvas *take_background(Tui *tui)
{
    Canvas *behind = tui->shown;
    tui->shown = canvas_new(1);
    return behind;
}

static void edit(GString *answer, Press input)
{
    enum {
        CONTROL_U = 'U' & 0x1f
    };
    if (input.key == PRESS_BACKSPACE && answer->len)
        g_string_truncate(answer,
                          (gsize)(g_utf8_prev_char(answer->str + answer->len) - answer->str));
    else if (input.key == CONTROL_U)
        g_string_truncate(answer, 0);
    else if (input.key == PRESS_PASTE && answer->len + strlen(input.text) < MOST_PROMPT_BYTES)
        g_string_append_len(answer, input.text, (gssize)strcspn(input.text, "\n"));
    else if (input.key < PRESS_LEFT && g_unichar_isprint(input.key) &&
             answer->len < MOST_PROMPT_BYTES)
        g_string_append_unichar(answer, input.key);
}

char *dialog_prompt(Tui *tui, const char *question, const char *initial)
{
    g_autoptr(Canvas) behind = take_background(tui);
    g_autoptr(GString) answer = g_string_new(initial);
    for (Press input = {0}; input.key != PRESS_ESCAPE && !tui_is_ending(tui);) {
        show_question(tui, behind, question, answer->str);
        input = tui_read(tui);
        if (input.key == PRESS_ENTER)
            return g_strdup(answer->str);
        edit(answer, input);
    }
    return NULL;
}

bool dialog_confirm(Tui *tui, const char *question)
{
    g_autoptr(Canvas) behind = take_background(tui);
    g_autofree char *whole = g_strconcat(question, " (y/n)", NULL);
    while (!tui_is_ending(tui)) {
        show_question(tui, behind, whole, "");
        Key key = key_without_ime(tui_read(tui).key);
        if (key == 'y' || key == 'Y')
            return true;
        if (key == 'n' || key == 'N' || key == 'q' || key == PRESS_ESCAPE)
            break;
    }
    return false;
}
