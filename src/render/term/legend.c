// What the tints and signs of a grid mean.
#include "base/gettext.h"
#include "render/term/grid.h"
#include "render/term/grid_cell.h"
#include "render/term/grid_houses.h"
#include "render/term/grid_lines.h"
#include "render/term/grid_links.h"

enum {
    USUAL_GAP = 3,
    NARROW_GAP = 2
};

// Sets items side by side, and starts a new line for one that does not fit.
typedef struct {
    Canvas *canvas;
    int left, x, y;
    int gap; // between the entries of a legend
} Flow;

const char *grid_key(void)
{
    return _("In the grid, (4) has been filled in. Where candidates are shown, they are the bare "
             "digits, and [4] is a given. The line under the grid names any other signs.");
}

static void make_room(Flow *flow, int width)
{
    if (flow->x == flow->left)
        return;
    flow->x += flow->gap;
    if (flow->x + width > flow->canvas->width) {
        flow->x = flow->left;
        flow->y++;
    }
}

static void put_words(Flow *flow, const char *text, Style style)
{
    flow->x = canvas_put_within(flow->canvas, flow->x, flow->y, flow->canvas->width - flow->x, text,
                                style);
}

static bool tints_a_house(const Scene *scene, Role tint, HouseKind kind)
{
    const Geometry *geometry = scene->position.geometry;
    for (int house = 0; house < geometry->house_count; house++) {
        // Diagonals and windows are framed as blocks are.
        if (scene->house_roles[house] == tint && MIN(house_kind(geometry, house), BLOCK) == kind)
            return true;
    }
    return false;
}

static Label tint_sample(const Scene *scene, const Look *look, const LegendEntry *entry)
{
    Label sample = {{entry->tag}};
    if (entry->tag && g_str_has_suffix(entry->text, sample.text))
        return (Label){""}; // "set A" shows its letter already
    const char *signs[USUAL_SLOTS] = {tint_sign(look, entry->role, POINT_RIGHT),
                                      tint_sign(look, entry->role, POINT_DOWN),
                                      frame_sign(scene, look, entry->role)};
    for (HouseKind kind = ROW; kind <= BLOCK && !entry->tag; kind++) {
        if (tints_a_house(scene, entry->role, kind))
            g_strlcat(sample.text, signs[kind], sizeof sample.text);
    }
    if (!*sample.text && look->colors == COLORS_NONE)
        g_strlcpy(sample.text, shade_sign(look, scene->position.geometry), sizeof sample.text);
    return sample;
}

// The sign, with its digit if it marks only one.
static Label mark_sample(const Scene *scene, const Look *look, Role mark)
{
    unsigned digits = digits_marked(scene, mark);
    const char *digit = is_one_bit(digits) ? look->notation.symbols.text[lowest_bit(digits)] : "";
    return label_printf("%s%s", mark_sign(look, mark),
                        is_link(mark) ? mark_sign(look, mark) : digit);
}

static void add_sample(Flow *flow, const char *sign, Style style, const char *text)
{
    make_room(flow, text_width(sign) + 1 + text_width(text));
    flow->x = canvas_put(flow->canvas, flow->x, flow->y, sign, style) + 1;
    put_words(flow, text, (Style){0});
}

static void add_entry(Flow *flow, const Scene *scene, const Look *look, const LegendEntry *entry)
{
    if (is_tint(entry->role)) {
        // The words themselves are the swatch, as they are in the sentences below.
        Label sign = tint_sample(scene, look, entry);
        g_autofree char *text = g_strconcat(sign.text, *sign.text ? " " : "", entry->text, NULL);
        make_room(flow, text_width(text));
        put_words(flow, text, role_style(entry->role));
        return;
    }
    add_sample(flow, mark_sample(scene, look, entry->role).text,
               is_link(entry->role) ? role_style(entry->role)
                                    : (Style){.mark = (uint8_t)entry->role},
               entry->text);
}

static void add_entries(Flow flow, const Scene *scene, GridForm form, const Look *look)
{
    for (int i = 0; i < scene->legend_count; i++) {
        if (!is_link(scene->legend[i].role) || shows_links(form, look))
            add_entry(&flow, scene, look, &scene->legend[i]);
    }
    unsigned variants = scene->position.geometry->rules.variants;
    g_autofree char *slants = g_strconcat(diagonal_sign(look, 0), diagonal_sign(look, 1), NULL);
    if (variants & VARIANT_DIAGONAL)
        add_sample(&flow, slants, face_style(FACE_HOUSE), _("diagonals"));
    if (variants & VARIANT_WINDOKU)
        add_sample(&flow, window_sign(look), face_style(FACE_FAINT), _("windows"));
}

static int lines_with_gap(int width, int gap, const Scene *scene, GridForm form, const Look *look)
{
    g_autoptr(Canvas) trial = canvas_new(width);
    add_entries((Flow){.canvas = trial, .gap = gap}, scene, form, look);
    return trial->height;
}

void legend_add(Canvas *canvas, int x, const Scene *scene, GridForm form, const Look *look)
{
    int width = canvas->width - x;
    bool closes_up = lines_with_gap(width, NARROW_GAP, scene, form, look) <
                     lines_with_gap(width, USUAL_GAP, scene, form, look);
    add_entries((Flow){canvas, x, x, canvas->height, closes_up ? NARROW_GAP : USUAL_GAP}, scene,
                form, look);
}
