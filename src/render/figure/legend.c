#include "render/figure/legend.h"

#include "base/gettext.h"
#include "render/figure/signs.h"
#include "render/figure/typeset.h"

// The digit that the role marks, where it marks only one.
static const char *sample_symbol(const Grid *grid, Role role)
{
    unsigned digits = digits_marked(grid->scene, role);
    return is_one_bit(digits) ? grid->notation->symbols.text[lowest_bit(digits)] : "";
}

static void draw_swatch(Pen *pen, const LegendEntry *entry, Point centre, double radius)
{
    Ink ink = entry->house == NO_HOUSE ? stroked(COLOR_FAINT, radius * 0.08)
                                       : line_ink(entry->role, radius * 0.15);
    ink.fill = fill_color(entry->role);
    draw_square(pen, (Point){centre.x - radius, centre.y - radius}, 2 * radius, ink);
    if (entry->tag)
        draw_tag(pen, entry->role, entry->tag, centre, radius * 0.7);
}

double legend_sign_width(const LegendEntry *entry, double size)
{
    return size * (is_link(entry->role) ? 2.4 : 1.4);
}

void draw_legend_sign(Pen *pen, const Grid *grid, const LegendEntry *entry, Point left, double size)
{
    Point right = {left.x + legend_sign_width(entry, size), left.y};
    Point centre = {(left.x + right.x) / 2, left.y};
    if (is_link(entry->role)) {
        draw_line(pen, left, (Point){right.x - size / 2, right.y},
                  line_ink(entry->role, size * 0.12));
        draw_arrowhead(pen, entry->role, left, right, size * 0.6);
    } else if (entry->role == ROLE_PLAIN) {
        draw_node_number(pen, 1, centre, size * 0.42);
    } else if (is_tint(entry->role)) {
        draw_swatch(pen, entry, centre, size * 0.65);
    } else {
        draw_mark(pen, entry->role, sample_symbol(grid, entry->role), centre, size * 0.62);
    }
}

static bool has_numbers(const Scene *scene)
{
    FOR_EACH_CELL (cell, scene->position.geometry->all_cells) {
        FOR_EACH_BIT (digit, scene->position.geometry->all_digits) {
            if (scene->numbers[cell][digit])
                return true;
        }
    }
    return false;
}

GArray *legend_entries(const Scene *scene)
{
    GArray *entries = g_array_new(FALSE, FALSE, sizeof(LegendEntry));
    for (int i = 0; i < scene->legend_count; i++) {
        const Role role = scene->legend[i].role;
        if (is_tint(role) || is_link(role) || digits_marked(scene, role))
            g_array_append_val(entries, scene->legend[i]);
    }
    if (has_numbers(scene)) {
        LegendEntry order = {.role = ROLE_PLAIN};
        // TRANSLATORS: in a legend, for the small numbers that count the nodes of a chain.
        g_strlcpy(order.text, _("the order to follow"), sizeof order.text);
        g_array_append_val(entries, order);
    }
    return entries;
}

double set_legend(Pen *pen, const Grid *grid, double size, double width, const Point *corner)
{
    Point at = {0, 0};
    double row_height = 0;
    g_autoptr(GArray) entries = legend_entries(grid->scene);
    for (guint i = 0; i < entries->len; i++) {
        const LegendEntry *entry = &g_array_index(entries, LegendEntry, i);
        const double indent = legend_sign_width(entry, size) + size * 0.4;
        const Words words = {entry->text, NULL, type_of(size, false, COLOR_INK)};
        g_autoptr(GArray) lines = break_lines(pen, words, width - indent);
        const Extent first = g_array_index(lines, Line, 0).extent;
        const double needed = lines->len > 1 ? width : indent + first.width;
        if (at.x > 0 && at.x + needed > width) {
            at = (Point){0, at.y + row_height};
            row_height = 0;
        }
        const double pitch = first.ascent + first.descent;
        if (corner) {
            const Point left = {corner->x + at.x, corner->y + at.y};
            draw_legend_sign(pen, grid, entry, (Point){left.x, left.y + size * 0.85}, size);
            for (guint line = 0; line < lines->len; line++)
                draw_words(pen, words, g_array_index(lines, Line, line),
                           (Point){left.x + indent, left.y + size * 1.2 + line * pitch});
        }
        row_height = MAX(row_height, size * 1.6 + (lines->len - 1) * pitch + first.descent);
        at.x += needed + size * 1.2;
    }
    return at.y + row_height;
}
