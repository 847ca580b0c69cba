#include "tui/typing/shapes.h"

#include "base/gettext.h"
#include "tui/frame/dialog.h"
#include "tui/typing/regions.h"

static const struct {
    unsigned variants;
    const char *title, *detail;
} kinds[] = {
    {0, N_("Classic"), N_("Rows, columns and blocks")},
    {VARIANT_DIAGONAL, N_("Diagonal"), N_("The two long diagonals also hold each digit once")},
    {VARIANT_JIGSAW, N_("Jigsaw"), N_("Regions of any shape instead of blocks")},
    {VARIANT_JIGSAW | VARIANT_DIAGONAL, N_("Diagonal jigsaw"), NULL},
    {VARIANT_WINDOKU, N_("Windoku"), N_("Four shaded windows also hold each digit once")},
    {VARIANT_WINDOKU | VARIANT_DIAGONAL, N_("Diagonal windoku"), NULL},
};

const char *variant_title(unsigned variants)
{
    size_t kind = 0;
    while (kinds[kind].variants != variants)
        kind++;
    return _(kinds[kind].title);
}

// NULL if this size has no blocks, or cannot have these variants.
static const Geometry *with_blocks(const Geometry *current, unsigned variants)
{
    const Geometry *plain = is_jigsaw(current) ? geometry_for_size(current->size) : current;
    if (!plain)
        return NULL;
    Rules rules = plain->rules;
    rules.variants = variants;
    return geometry_for_rules(&rules);
}

const Geometry *choose_variant(Tui *tui, const Geometry *current)
{
    g_auto(Menu) menu = {_("Kind of puzzle"), .chosen = (int)current->rules.variants};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        unsigned variants = kinds[i].variants;
        if (variants & VARIANT_JIGSAW ? current->size > MAX_JIGSAW_SIZE
                                      : !with_blocks(current, variants))
            continue;
        menu_add(&menu, (int)variants, _(kinds[i].title),
                 kinds[i].detail ? _(kinds[i].detail) : NULL);
    }
    if (dialog_choose(tui, &menu) < 0)
        return NULL;
    unsigned variants = (unsigned)menu.chosen;
    return variants & VARIANT_JIGSAW ? paint_regions(tui, current, current->size, variants)
                                     : with_blocks(current, variants);
}

const Geometry *choose_size(Tui *tui, const Geometry *current)
{
    // Rows and columns of a block. A size with a side of 1 has none, and so is a jigsaw.
    static const int boxes[][2] = {{2, 2}, {1, 5}, {2, 3}, {3, 2}, {1, 7}, {2, 4},
                                   {4, 2}, {3, 3}, {3, 4}, {4, 3}, {4, 4}};
    g_auto(Menu) menu = {.title = _("Size of the grid")};
    for (int i = 0; i < (int)G_N_ELEMENTS(boxes); i++) {
        int size = boxes[i][0] * boxes[i][1];
        if (size > tui->look.notation.symbols.count)
            break;
        g_autofree char *label = g_strdup_printf("%dx%d", size, size);
        g_autofree char *blocks =
            boxes[i][0] == 1
                ? g_strdup(_("only as a jigsaw"))
                : g_strdup_printf(_("blocks of %d rows and %d columns"), boxes[i][0], boxes[i][1]);
        menu_add(&menu, i, label, blocks);
        if (size == current->size && (is_jigsaw(current) || boxes[i][0] == current->rules.box_rows))
            menu.chosen = i;
    }
    if (dialog_choose(tui, &menu) < 0)
        return NULL;
    const int *box = boxes[menu.chosen];
    unsigned variants = current->rules.variants;
    if (box[0] == 1)
        return paint_regions(tui, current, box[1], variants);
    const Geometry *plain = geometry_for_box(box[0], box[1]);
    const Geometry *alike = with_blocks(plain, variants & ~(unsigned)VARIANT_JIGSAW);
    return alike ? alike : plain;
}
