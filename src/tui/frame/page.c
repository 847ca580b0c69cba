// What a page does with keys and clicks.
#include "tui/frame/page.h"

#include "base/gettext.h"
#include "tui/frame/help.h"
#include "tui/frame/page_view.h"

enum {
    WHEEL_LINES = 3,
    PAN_COLUMNS = 8
};

static int request_for_key(const Page *page, const PageView *view, const Look *look, Event *event)
{
    int size = view_grid_size(view);
    event->digit = digit_for(event->key, &look->notation.symbols, size);
    event->key = key_without_ime(event->key);
    int request = request_for(page->keys, event->key, event->digit != NO_DIGIT);
    if (!request)
        request = request_for(common_keys, event->key, false);
    if (request || event->key >= PRESS_LEFT)
        return request;
    // A small letter that means nothing else serves for its capital.
    event->digit = digit_for(g_unichar_toupper(event->key), &look->notation.symbols, size);
    return event->digit == NO_DIGIT ? REQUEST_NONE : request_for(page->keys, event->key, true);
}

static int request_for_click(const Page *page, const PageView *view, const Look *look, Press input,
                             Event *event)
{
    for (int i = 0; i < view->footer.count; i++) {
        if (area_has(view->footer.keys[i].area, input.x, input.y))
            return view->footer.keys[i].request;
    }
    if (area_has(view->grid, input.x, input.y)) {
        int x = input.x - view->grid.x + page->pan_x;
        int y = input.y - view->grid.y + page->pan_y;
        event->cell = grid_cell_at(&view->layout, x, y);
        event->digit = grid_digit_at(&view->figure, &view->layout, look, x, y);
    }
    int item = view->first_item + input.y - view->list.y;
    if (area_has(view->list, input.x, input.y) && item < page->list.count)
        event->item = item;
    if (area_has(view->words, input.x, input.y))
        event->line = input.y - view->words.y + page->scroll;
    return event->cell >= 0 || event->item >= 0 || event->line >= 0 ? REQUEST_CLICK : REQUEST_NONE;
}

// The wheel scrolls what is under it, if that does not fit.
static bool turn_wheel(Page *page, const PageView *view, Press input)
{
    int lines = input.key == PRESS_WHEEL_UP ? -WHEEL_LINES : WHEEL_LINES;
    if (area_has(view->grid, input.x, input.y) && view->layout.height > view->grid.height)
        page->pan_y += lines;
    else if (area_has(view->words, input.x, input.y) && view->words_height > view->words.height)
        page->scroll += lines;
    else
        return false;
    return true;
}

static Event event_of(Page *page, const PageView *view, const Look *look, Press input)
{
    Event event = {REQUEST_NONE, input.key, NO_DIGIT, NO_CELL, -1, -1, input.text};
    bool is_wheel = input.key == PRESS_WHEEL_UP || input.key == PRESS_WHEEL_DOWN;
    if (input.key == PRESS_PASTE)
        event.request = REQUEST_PASTE;
    else if (input.key == PRESS_CLICK || input.key == PRESS_RIGHT_CLICK)
        event.request = request_for_click(page, view, look, input, &event);
    else if (input.key != PRESS_NOTHING && !(is_wheel && turn_wheel(page, view, input)))
        event.request = request_for_key(page, view, look, &event);
    return event;
}

// Once the words can go no further, the same keys move a grid that does not fit.
static void scroll_by(Page *page, const PageView *view, int lines)
{
    bool can_scroll =
        lines < 0 ? page->scroll > 0 : page->scroll + view->words.height < view->words_height;
    *(can_scroll ? &page->scroll : &page->pan_y) += lines;
}

static void scroll_or_pan(Page *page, const PageView *view, int request)
{
    int page_lines = MAX(view->words.height - 1, 1);
    if (request == REQUEST_SCROLL_UP || request == REQUEST_SCROLL_DOWN)
        scroll_by(page, view, request == REQUEST_SCROLL_UP ? -1 : 1);
    if (request == REQUEST_PAGE_UP || request == REQUEST_PAGE_DOWN)
        scroll_by(page, view, request == REQUEST_PAGE_UP ? -page_lines : page_lines);
    if (request == REQUEST_PAN_LEFT || request == REQUEST_PAN_RIGHT)
        page->pan_x += request == REQUEST_PAN_LEFT ? -PAN_COLUMNS : PAN_COLUMNS;
    if (request == REQUEST_PAN_UP || request == REQUEST_PAN_DOWN)
        page->pan_y += request == REQUEST_PAN_UP ? -WHEEL_LINES : WHEEL_LINES;
}

static void take_store_notice(Tui *tui)
{
    if (!tui->notice)
        tui->notice = store_take_notice(tui->store);
}

typedef struct {
    PageView *view;
    Tui *tui;
    Page *page;
} Showing;

static void redraw(void *data)
{
    Showing *showing = data;
    view_draw(showing->view, showing->tui, showing->page, false);
}

// As page_ask(), but it also returns the requests that change what is shown.
static Event ask(Tui *tui, Page *page, PageView *view)
{
    view_prepare(view, page);
    bool follow = !page->stays;
    page->stays = false;
    Showing showing = {view, tui, page};
    Ticker ticker = {page->clock ? redraw : NULL, &showing};
    while (!tui_is_ending(tui)) {
        take_store_notice(tui);
        view_draw(view, tui, page, follow);
        bool is_done = false;
        Press input = tui_read_while(tui, page->idle, ticker, &is_done);
        Event event = event_of(page, view, &tui->look, input);
        if (is_done && event.key == PRESS_NOTHING) {
            event.request = REQUEST_REFRESH;
            page->stays = !follow;
        }
        if (event.request >= REQUEST_LEFT || (event.request && event.request <= REQUEST_HELP))
            return event;
        scroll_or_pan(page, view, event.request);
        follow = follow && event.key == PRESS_NOTHING;
    }
    return (Event){REQUEST_LEAVE, PRESS_NOTHING, NO_DIGIT, NO_CELL, -1, -1, NULL};
}

static void show_help(Tui *tui, const Page *page, PageView *view)
{
    static const Binding keys[] = {
        {REQUEST_SCROLL_DOWN, "down j", N_("scroll"), NULL},
        {REQUEST_PAGE_DOWN, "space", NULL, NULL},
        {REQUEST_LEAVE, "q esc ? enter", N_("close"), NULL},
        {0},
    };
    Help help = {page->keys, page->about, view_grid_size(view), view->figure.scene};
    Page sheet = {.title = _("Keys"), .keys = keys, .add_words = help_add, .data = &help};
    while (ask(tui, &sheet, view).request != REQUEST_LEAVE)
        sheet.stays = true;
}

Event page_ask(Tui *tui, Page *page)
{
    g_autofree PageView *view = g_new(PageView, 1);
    for (;;) {
        Event event = ask(tui, page, view);
        if (event.request == REQUEST_HELP) {
            show_help(tui, page, view);
            page->stays = true;
        } else if (event.request == REQUEST_NEXT_BEAT) {
            if (!page_next_beat(page))
                page->beat = WHOLE_FIGURE;
        } else if (event.request == REQUEST_PREVIOUS_BEAT) {
            page_previous_beat(page);
        } else {
            return event;
        }
    }
}

bool page_next_beat(Page *page)
{
    if (page->beat + 1 >= beat_count(page->explanation))
        return false;
    page->beat++;
    return true;
}

bool page_previous_beat(Page *page)
{
    if (page->beat == WHOLE_FIGURE)
        return false;
    page->beat--;
    return true;
}

int cursor_after(const Geometry *geometry, int cell, int request)
{
    int rows = (request == REQUEST_DOWN) - (request == REQUEST_UP);
    int columns = (request == REQUEST_RIGHT) - (request == REQUEST_LEFT);
    int size = geometry->size;
    return cell_id(geometry, (cell_row(geometry, cell) + rows + size) % size,
                   (cell_column(geometry, cell) + columns + size) % size);
}
