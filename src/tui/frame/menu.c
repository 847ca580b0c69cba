#include "base/gettext.h"
#include "tui/frame/dialog.h"

#include <string.h>

enum {
    CHOOSE = REQUEST_OWN,
    UP,
    DOWN,
    OTHER_UP,
    OTHER_DOWN,
    FAR_UP,
    FAR_DOWN,
    FIRST,
    LAST,
    FAR = 10,
    NARROWEST_DETAIL = 24
};

static const Binding keys[] = {
    {DOWN, "down j wheel-down", N_("next"), N_("Go to the next item")},
    {UP, "up k wheel-up", N_("previous"), N_("Go to the previous item")},
    {CHOOSE, "enter space right l", N_("choose"), N_("Choose this item")},
    {OTHER_DOWN, "tab", N_("next kind"), N_("Go to the next item with another name")},
    {OTHER_UP, "shift-tab", NULL, N_("Go back to an item with another name")},
    {FAR_DOWN, "pgdn ^F", NULL, N_("Go ten items down")},
    {FAR_UP, "pgup ^B", NULL, N_("Go ten items up")},
    {FIRST, "home g", NULL, N_("Go to the first item")},
    {LAST, "end G", NULL, N_("Go to the last item")},
    {REQUEST_LEAVE, "q esc", N_("close"), N_("Leave this screen")},
    {0},
};

typedef struct {
    const Menu *menu;
    int current;
    Span *lines; // of each item, as last drawn
} Listing;

void menu_add(Menu *menu, int value, const char *label, const char *detail)
{
    menu->items = g_renew(MenuItem, menu->items, menu->count + 1);
    menu->items[menu->count++] = (MenuItem){value, g_strdup(label), g_strdup(detail)};
}

void menu_clear(Menu *menu)
{
    for (int i = 0; i < menu->count; i++) {
        g_free(menu->items[i].label);
        g_free(menu->items[i].detail);
    }
    g_free(menu->items);
}

// With too little room beside the labels, each detail goes under its own.
static int detail_column(const Menu *menu, int width)
{
    int widest = 0;
    for (int i = 0; i < menu->count; i++) {
        if (menu->items[i].detail)
            widest = MAX(widest, text_width(menu->items[i].label));
    }
    const int beside = MIN(WORDS_MARGIN + widest + 4, width * 3 / 5);
    return width - beside < NARROWEST_DETAIL ? WORDS_MARGIN + 3 : beside;
}

static void add_item(Canvas *canvas, const Look *look, const MenuItem *item, int column,
                     bool is_current)
{
    int y = canvas->height;
    if (item->value == MENU_HEADING) {
        canvas_add_text(canvas, WORDS_MARGIN, item->label, face_style(FACE_STRONG));
        return;
    }
    g_autofree char *padded = g_strconcat(" ", item->label, " ", NULL);
    canvas_add_columns(
        canvas, (Column){WORDS_MARGIN, padded, face_style(is_current ? FACE_SELECTED : FACE_PLAIN)},
        (Column){column, item->detail ? item->detail : "",
                 face_style(is_current ? FACE_PLAIN : FACE_QUIET)});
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
        if (canvas->height && (i == 0 || menu->items[i].value == MENU_HEADING))
            canvas_grow(canvas, canvas->height + 1);
        int top = canvas->height;
        add_item(canvas, look, &menu->items[i], column, i == listing->current);
        listing->lines[i] = (Span){top, canvas->height - top};
    }
    // What stands just above the item comes into view with it.
    Span item = listing->lines[listing->current];
    int above = MIN(item.start, listing->current <= 1 ? 6 : 1);
    return (Span){item.start - above, item.length + above};
}

// The index so many items on.
static int move(const Menu *menu, int from, int direction, int items)
{
    for (int i = from + direction; i >= 0 && i < menu->count && items; i += direction) {
        if (menu->items[i].value != MENU_HEADING) {
            from = i;
            items--;
        }
    }
    return from;
}

static bool is_like_next(const Menu *menu, int index, int direction)
{
    int next = index + direction;
    return next >= 0 && next < menu->count && menu->items[index].value != MENU_HEADING &&
           menu->items[next].value != MENU_HEADING &&
           strcmp(menu->items[index].label, menu->items[next].label) == 0;
}

static void offer_keys(const Menu *menu, Binding offered[G_N_ELEMENTS(keys)])
{
    int alike = 0;
    for (int i = 0; i < menu->count; i++)
        alike += is_like_next(menu, i, 1);
    // Skipping needs something to skip, and something else to arrive at.
    bool has_kinds = alike > 0 && alike < menu->count - 1;
    memcpy(offered, keys, sizeof keys);
    for (Binding *binding = offered; binding->request; binding++) {
        if ((binding->request == OTHER_UP || binding->request == OTHER_DOWN) && !has_kinds)
            binding->brief = binding->help = NULL;
        if (binding->request == REQUEST_LEAVE && menu->is_outermost)
            *binding = (Binding){0};
    }
}

static int steer(const Menu *menu, int from, int request)
{
    bool goes_up = request == UP || request == OTHER_UP || request == FAR_UP || request == FIRST;
    int direction = goes_up ? -1 : 1;
    while ((request == OTHER_UP || request == OTHER_DOWN) && is_like_next(menu, from, direction))
        from += direction;
    if (request == FIRST || request == LAST)
        return move(menu, from, direction, menu->count);
    return move(menu, from, direction, request == FAR_UP || request == FAR_DOWN ? FAR : 1);
}

// The value of the item on that line of the words, or -1.
static int value_at(const Listing *listing, int line)
{
    for (int i = 0; i < listing->menu->count; i++) {
        Span lines = listing->lines[i];
        if (line >= lines.start && line < lines.start + lines.length)
            return listing->menu->items[i].value;
    }
    return -1;
}

int dialog_choose(Tui *tui, Menu *menu)
{
    if (menu->count == 0)
        return -1;
    g_autofree Span *lines = g_new0(Span, menu->count);
    Listing listing = {menu, move(menu, -1, 1, 1), lines};
    for (int i = 0; i < menu->count; i++)
        listing.current = menu->items[i].value == menu->chosen ? i : listing.current;
    Binding offered[G_N_ELEMENTS(keys)];
    offer_keys(menu, offered);
    g_autofree Scene *scene = menu->picture ? g_new(Scene, 1) : NULL;
    Page page = {
        menu->title,     menu->status, offered, .figure = {.scene = scene}, .add_words = add_items,
        .data = &listing};
    for (;;) {
        if (menu->picture)
            menu->picture(menu->data, menu->items[listing.current].value, scene);
        Event event = page_ask(tui, &page);
        if (event.request == REQUEST_LEAVE)
            return -1;
        if (value_at(&listing, event.line) >= 0)
            return menu->chosen = value_at(&listing, event.line);
        if (event.request == CHOOSE)
            return menu->chosen = menu->items[listing.current].value;
        if (event.request >= REQUEST_OWN)
            listing.current = steer(menu, listing.current, event.request);
    }
}
