// Fits the parts of a page to the screen, and draws them.
#include "tui/frame/page_view.h"

#include "render/term/words.h"
#include "tui/frame/arrangement.h"
#include "tui/frame/grid_window.h"
#include "tui/frame/named_houses.h"

enum {
    LEAST_FOOTER_WIDTH = 34, // for it to name the key that scrolls
    WIDEST_WORDS = 100,
    LEAST_WORDS_HEIGHT = 4,
    LEAST_GRID_HEIGHT = 6,
    LEAST_LIST_HEIGHT = 5,
};

typedef struct {
    PageView *view;
    Page *page;
    const Look *look;
    Canvas *screen;
    const char *notice;
    bool follow;
} Painter;

// Keeps the digits that the step marks or the user highlights, and all of a cell that it
// argues from.
static void thin_out(PageView *view)
{
    const Geometry *geometry = view->whole.position.geometry;
    unsigned digits = view->figure.sought;
    CellSet kept = {0};
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        for (int digit = 0; digit < geometry->size; digit++) {
            Role mark = view->whole.marks[cell][digit];
            digits |= mark ? bit(digit) : 0;
            if (view->whole.tags[cell] || (mark && mark != ROLE_BLOCKED))
                cells_add(&kept, cell);
        }
    }
    for (int cell = 0; cell < geometry->cell_count && digits; cell++) {
        if (!cells_has(kept, cell)) {
            view->scene.position.candidates[cell] &= digits;
            view->whole.position.candidates[cell] &= digits;
        }
    }
}

void view_prepare(PageView *view, const Page *page)
{
    view->figure = page->figure;
    if (!page->explanation || page->figure.scene)
        return;
    explanation_scene(page->explanation, page->beat, &view->scene);
    explanation_scene(page->explanation, WHOLE_FIGURE, &view->whole);
    view->figure.scene = &view->scene;
    view->figure.room_for = &view->whole;
    if (page->is_sparse)
        thin_out(view);
}

static void draw_header(const Painter *painter)
{
    const Page *page = painter->page;
    Canvas *screen = painter->screen;
    const char *title = page->explanation && !page->title ? page->explanation->title : page->title;
    Label clock = page->clock ? page->clock(page->clock_data) : (Label){""};
    g_autofree char *status =
        g_strconcat(page->status ? page->status : "", page->status && *clock.text ? "   " : "",
                    clock.text, NULL);
    int status_width = *status ? text_width(status) + 2 : 0;
    if (status_width > screen->width * 2 / 3)
        status_width = 0;
    if (title)
        canvas_put_within(screen, 1, 0, screen->width - 2 - status_width, title,
                          face_style(FACE_STRONG));
    if (status_width)
        canvas_put(screen, screen->width - status_width + 1, 0, status, (Style){0});
}

// Draws it at the foot of the area, and returns the lines that it takes.
static int draw_notice(Canvas *screen, Area area, const char *notice)
{
    g_autoptr(Canvas) lines = canvas_new(area.width - 1);
    canvas_add_text(lines, WORDS_MARGIN, notice ? notice : "", face_style(FACE_STRONG));
    int height = CLAMP(lines->height, 0, MAX((area.height + 2) / 2, 0));
    int top = area.y + area.height - height;
    canvas_copy(screen, (Area){area.x, top, lines->width, height}, lines, 0, 0);
    canvas_fill(screen, (Area){area.x, top, 1, height}, " ", face_style(FACE_SELECTED));
    return height;
}

// Returns what they leave of the area.
static Area draw_notices(const Painter *painter, Canvas *screen, Area area)
{
    area.height -= draw_notice(screen, area, painter->page->standing);
    area.height -= draw_notice(screen, area, painter->notice);
    return area;
}

// The least change of `offset` that brings the span into view; its start, if it is too long.
static int offset_showing(int offset, Span span, int room)
{
    return MIN(MAX(offset, span.start + span.length - room), span.start);
}

static void draw_grid(const Painter *painter, Area area, const Canvas *words)
{
    PageView *view = painter->view;
    Page *page = painter->page;
    view->grid = area;
    Figure figure = view->figure;
    if (!figure.regions)
        figure.named |= houses_named_in(words, view->layout.geometry, &painter->look->notation);
    Pan pan = {page->pan_x, page->pan_y};
    if (painter->follow)
        pan = pan_following(pan, &figure, &view->layout, area);
    pan = draw_grid_window(painter->screen, area, pan, &figure, &view->layout, painter->look);
    page->pan_x = pan.x;
    page->pan_y = pan.y;
}

static Span add_explanation(const Painter *painter, Canvas *words, int beat, Spacing spacing)
{
    const Explanation *explanation = painter->page->explanation;
    if (beat != WHOLE_FIGURE)
        return words_add_until(words, WORDS_MARGIN, explanation, beat, spacing, painter->look);
    canvas_add_text(words, WORDS_MARGIN, explanation->note->text->str,
                    face_style(painter->page->stresses_note ? FACE_STRONG : FACE_QUIET));
    canvas_grow(words, words->height + (words->height && spacing == BEATS_APART));
    words_add_whole(words, WORDS_MARGIN, explanation, spacing, painter->look);
    return (Span){0};
}

// The loosest at which all the words fit, so it holds from beat to beat.
static Spacing choose_spacing(const Painter *painter, int width, int height)
{
    Spacing spacing = BEATS_APART;
    for (; spacing > BEATS_RUN_ON && beat_count(painter->page->explanation) <= height; spacing--) {
        g_autoptr(Canvas) trial = canvas_new(width);
        add_explanation(painter, trial, WHOLE_FIGURE, spacing);
        if (trial->height <= height)
            return spacing;
    }
    return BEATS_RUN_ON;
}

// The last column is left for the signs that there is more.
static Canvas *set_words(const Painter *painter, int width, int height, Span *newest)
{
    const Page *page = painter->page;
    Canvas *words = canvas_new(MIN(width, WIDEST_WORDS) - 1);
    *newest = (Span){0};
    if (page->explanation) {
        Spacing spacing = choose_spacing(painter, words->width, height);
        *newest = add_explanation(painter, words, page->beat, spacing);
        if (page->beat == WHOLE_FIGURE)
            words_add_notation(words, WORDS_MARGIN, page->explanation);
    }
    if (page->text)
        canvas_add_text(words, WORDS_MARGIN, page->text, (Style){0});
    if (page->words)
        canvas_add_prose(words, WORDS_MARGIN, page->words);
    if (page->add_words)
        *newest = page->add_words(words, painter->look, page->data);
    return words;
}

static void draw_words(const Painter *painter, Area area, const Canvas *words, Span newest)
{
    Page *page = painter->page;
    area.height = MAX(area.height, 0);
    area.width = words->width + 1;
    if (painter->follow)
        page->scroll = newest.length ? offset_showing(page->scroll, newest, area.height) : 0;
    int hidden = MAX(words->height - area.height, 0);
    page->scroll = CLAMP(page->scroll, 0, hidden);
    canvas_copy(painter->screen, area, words, 0, page->scroll);
    draw_more_signs(painter->screen, area, page->scroll > 0, page->scroll < hidden, painter->look);
    painter->view->words = area;
    painter->view->words_height = words->height;
}

static void draw_list(const Painter *painter, Area area)
{
    const SideList *list = &painter->page->list;
    int first = CLAMP(list->current - area.height / 2, 0, MAX(list->count - area.height, 0));
    canvas_fill(painter->screen, (Area){area.x + WORDS_MARGIN, area.y - 1, area.width - 3, 1},
                either_form(painter->look, "─", "-"), face_style(FACE_FAINT));
    if (painter->page->caption && *painter->page->caption) {
        g_autofree char *caption = g_strconcat(painter->page->caption, " ", NULL);
        canvas_put_within(painter->screen, area.x + WORDS_MARGIN, area.y - 1, area.width - 3,
                          caption, face_style(FACE_QUIET));
    }
    for (int i = first; i < MIN(first + area.height, list->count); i++) {
        bool is_quiet = false;
        g_autofree char *label = list->label(list->data, i, &is_quiet);
        Face face = is_quiet ? FACE_QUIET : FACE_PLAIN;
        canvas_put_within(painter->screen, area.x + WORDS_MARGIN, area.y + i - first,
                          area.width - 3, label,
                          face_style(i == list->current ? FACE_SELECTED : face));
    }
    painter->view->list = area;
    painter->view->first_item = first;
}

static Canvas *set_legend(const Painter *painter, int width)
{
    Canvas *legend = canvas_new(width);
    legend_add(legend, WORDS_MARGIN, painter->view->figure.scene, painter->view->layout.form,
               painter->look);
    return legend;
}

// Notices take the whole width if the grid leaves room for that. Returns the height left below.
static int place_notices(const Painter *painter, Area body, Area *side)
{
    g_autoptr(Canvas) trial = canvas_new(body.width);
    bool is_below = draw_notices(painter, trial, body).height >= painter->view->layout.height;
    if (!is_below) {
        *side = draw_notices(painter, painter->screen, *side);
        return body.height;
    }
    int height = draw_notices(painter, painter->screen, body).height;
    side->height -= body.height - height;
    return height;
}

// Under the grid if it fits there; else above the words, whose area it takes from.
static void place_legend(const Painter *painter, Area under_grid, Area *side)
{
    g_autoptr(Canvas) wide = set_legend(painter, under_grid.width);
    if (wide->height <= MAX(under_grid.height, 0)) {
        canvas_copy(painter->screen, under_grid, wide, 0, 0);
        return;
    }
    g_autoptr(Canvas) narrow = set_legend(painter, side->width);
    int height = MIN(narrow->height, side->height / 3);
    canvas_copy(painter->screen, (Area){side->x, side->y, side->width, height}, narrow, 0, 0);
    side->y += height + 1;
    side->height -= height + 1;
}

static void draw_side_by_side(const Painter *painter, Area body, int words_x)
{
    const GridLayout *layout = &painter->view->layout;
    Area side = {words_x, body.y + 1, MIN(body.width - words_x, WIDEST_WORDS), body.height - 1};
    int height = place_notices(painter, body, &side);
    Area grid = {0, body.y, MIN(layout->width, words_x), MIN(layout->height, height)};
    place_legend(painter, (Area){0, grid.y + grid.height, words_x, height - grid.height}, &side);
    Span newest;
    g_autoptr(Canvas) words = set_words(painter, side.width, side.height * 3 / 4, &newest);
    draw_grid(painter, grid, words);
    int list_height = MIN(side.height - words->height - 2, side.height / 2);
    if (painter->page->list.count && list_height >= LEAST_LIST_HEIGHT) {
        draw_list(painter,
                  (Area){side.x, side.y + side.height - list_height, side.width, list_height});
        side.height -= list_height + 1;
    }
    draw_words(painter, side, words, newest);
}

// The newest words come first, then the grid, and then the rest of the legend.
static void draw_stacked(const Painter *painter, Area body)
{
    const GridLayout *layout = &painter->view->layout;
    Span newest;
    g_autoptr(Canvas) legend = set_legend(painter, body.width);
    int spare = body.height - layout->height;
    g_autoptr(Canvas) words = set_words(painter, body.width, spare - legend->height - 1, &newest);
    int least_words = MAX(MIN(MIN(words->height, LEAST_WORDS_HEIGHT), body.height / 3),
                          MIN(newest.length, body.height - LEAST_GRID_HEIGHT));
    int legend_height = MIN(MIN(legend->height, body.height / 6), MAX(spare - least_words, 1));
    Area grid = {0, body.y, MIN(layout->width, body.width),
                 MIN(layout->height, body.height - legend_height - least_words)};
    draw_grid(painter, grid, words);
    int y = body.y + grid.height;
    canvas_copy(painter->screen, (Area){0, y, body.width, legend_height}, legend, 0, 0);
    y += legend_height;
    int bottom = body.y + body.height;
    y += y + words->height < bottom;
    draw_words(painter, (Area){0, y, body.width, bottom - y}, words, newest);
}

// A notice has no say in the arrangement, so that the grid stays put while one comes and goes.
static void draw_body(const Painter *painter, Area body)
{
    PageView *view = painter->view;
    if (view->figure.scene && body.height > 1) {
        Arrangement arrangement = arrange(&view->figure, painter->look, body.width, body.height);
        view->layout = arrangement.layout;
        if (arrangement.words_x) {
            draw_side_by_side(painter, body, arrangement.words_x);
            return;
        }
    }
    body = draw_notices(painter, painter->screen, body);
    if (body.height > 1 && view->figure.scene) {
        draw_stacked(painter, body);
    } else if (body.height > 1) {
        Span newest;
        g_autoptr(Canvas) words = set_words(painter, body.width, body.height, &newest);
        draw_words(painter, (Area){0, body.y + 1, body.width, body.height - 1}, words, newest);
    }
}

void view_draw(PageView *view, Tui *tui, Page *page, bool follow)
{
    Painter painter = {view, page, &tui->look, screen_canvas(), tui->notice, follow};
    Canvas *screen = painter.screen;
    view->grid = view->words = view->list = (Area){0};
    view->layout = (GridLayout){0};
    view->words_height = view->first_item = 0;
    draw_body(&painter, (Area){0, 1, screen->width, screen->height - 2});
    bool has_more = screen->width > LEAST_FOOTER_WIDTH &&
                    page->scroll + view->words.height < view->words_height;
    view->footer = footer_draw(screen, page->keys, has_more, &tui->look, view_grid_size(view));
    draw_header(&painter);
    tui_show(tui, screen);
}
