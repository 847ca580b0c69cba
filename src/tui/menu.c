#include "board/gettext.h"
#include "tui/dialog.h"

enum {
    CHOOSE = REQUEST_OWN,
    UP,
    DOWN,
    FAR_UP,
    FAR_DOWN,
    FIRST,
    LAST,
    FAR = 10
};

static const Binding keys[] = {
    {DOWN, "down j tab wheel-down", N_("next"), N_("Go to the next item")},
    {UP, "up k shift-tab wheel-up", N_("previous"), N_("Go to the previous item")},
    {CHOOSE, "enter space right l", N_("choose"), N_("Choose this item")},
    {FAR_DOWN, "pgdn ^F", NULL, N_("Go ten items down")},
    {FAR_UP, "pgup ^B", NULL, N_("Go ten items up")},
    {FIRST, "home g", NULL, N_("Go to the first item")},
    {LAST, "end G", NULL, N_("Go to the last item")},
    {0},
};

typedef struct {
    const Menu *menu;
    Span *lines; // of each item, as last drawn
} Listing;

static int detail_column(const Menu *menu, int width)
{
    int widest = 0;
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].detail)
            widest = MAX(widest, text_width(menu->items[i].label));
    }
    return MIN(WORDS_MARGIN + widest + 4, width * 3 / 5);
}

static void add_item(Canvas *canvas, const Look *look, const MenuItem *item, int column,
                     bool is_current)
{
    int y = canvas->height;
    if (item->is_heading) {
        canvas_add_text(canvas, WORDS_MARGIN, item->label, face_style(FACE_STRONG));
        return;
    }
    if (item->detail)
        canvas_add_text(canvas, column, item->detail,
                        face_style(is_current ? FACE_PLAIN : FACE_QUIET));
    g_autofree char *padded = g_strconcat(" ", item->label, " ", NULL);
    canvas_put_within(canvas, WORDS_MARGIN, y,
                      (item->detail ? column - 1 : canvas->width) - WORDS_MARGIN, padded,
                      face_style(is_current ? FACE_SELECTED : FACE_PLAIN));
    if (is_current)
        canvas_put(canvas, 0, y, either_form(look, "▶", ">"), face_style(FACE_KEY));
}

static Span add_items(Canvas *canvas, const Look *look, const void *data)
{
    const Listing *listing = data;
    const Menu *menu = listing->menu;
    if (menu->intro)
        canvas_add_text(canvas, WORDS_MARGIN, menu->intro, (Style){0});
    int column = detail_column(menu, canvas->width);
    for (int i = 0; i < menu->count; i++) {
        if (canvas->height && (i == 0 || menu->items[i].is_heading))
            canvas_grow(canvas, canvas->height + 1);
        int top = canvas->height;
        add_item(canvas, look, &menu->items[i], column, i == menu->current);
        listing->lines[i] = (Span){top, canvas->height - top};
    }
    // What stands just above the item comes into view with it.
    Span item = menu->count ? listing->lines[menu->current] : (Span){0};
    int above = MIN(item.start, menu->current <= 1 ? 6 : 1);
    return (Span){item.start - above, item.length + above};
}

static void move(Menu *menu, int direction, int items)
{
    for (int i = menu->current + direction; i >= 0 && i < menu->count && items; i += direction) {
        if (!menu->items[i].is_heading) {
            menu->current = i;
            items--;
        }
    }
}

static int item_at(const Listing *listing, int line)
{
    for (int i = 0; i < listing->menu->count; i++) {
        Span lines = listing->lines[i];
        if (line >= lines.start && line < lines.start + lines.length)
            return listing->menu->items[i].is_heading ? -1 : i;
    }
    return -1;
}

int dialog_choose(Tui *tui, Menu *menu)
{
    if (menu->count == 0)
        return -1;
    g_autofree Span *lines = g_new0(Span, menu->count);
    Listing listing = {menu, lines};
    Page page = {menu->title, menu->status, keys, .add_words = add_items, .data = &listing};
    menu->current = CLAMP(menu->current, 0, menu->count - 1);
    move(menu, 1, menu->items[menu->current].is_heading);
    for (;;) {
        Event event = page_ask(tui, &page);
        int request = event.request;
        if (request == REQUEST_LEAVE)
            return -1;
        if (request == REQUEST_CLICK && item_at(&listing, event.line) >= 0)
            return menu->current = item_at(&listing, event.line);
        if (request == CHOOSE)
            return menu->current;
        if (request == UP || request == DOWN)
            move(menu, request == UP ? -1 : 1, 1);
        if (request == FAR_UP || request == FAR_DOWN)
            move(menu, request == FAR_UP ? -1 : 1, FAR);
        if (request == FIRST || request == LAST)
            move(menu, request == FIRST ? -1 : 1, menu->count);
    }
}
