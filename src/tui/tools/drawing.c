// What the tools add to a page.
#include "tui/tools/state.h"
#include "tutor/tools/views.h"

static void tell_views(Teller *teller, const Tools *tools)
{
    if (tools->shows_bivalues)
        tell_bivalue_cells(teller);
    if (tools->shows_links)
        tell_strong_links(teller, tools->sought);
}

static void tell_tool(Teller *teller, const Tools *tools)
{
    if (tools->tool == TOOL_SCAN && tools->sought != NO_DIGIT) {
        name_digit(teller, "digit", tools->sought);
        say(teller, _("Every {digit} is highlighted. Type another digit to highlight that. Nothing "
                      "is written until you move or press Enter."));
    } else if (tools->tool == TOOL_SCAN) {
        say(teller, _("Type a digit to highlight it, and then another. Nothing is written until "
                      "you move or press Enter."));
    } else if (tools->tool == TOOL_COLORS) {
        name_color(teller, "color", tools->color - 1);
        name_color(teller, "opposite", opposite_color(tools->color) - 1);
        retitle(teller, _("Colour {color}"));
        say(teller, _("A digit gives that candidate colour {color}, and Enter the whole cell. "
                      "Space switches to its opposite, {opposite}."));
    }
}

Explanation *explain_tools(const Tools *tools)
{
    const Notation *notation = &tools->tui->look.notation;
    if (tools->tool == TOOL_CHAIN)
        return explain_own_chain(&tools->chain, tools->verdict, tools->pick, notation);
    if (tools->tool == TOOL_WHAT_IF)
        return explain_what_if(&tools->what_if, notation);
    if (!has_tool_or_view(tools))
        return NULL;
    Teller teller = teller_begin("", &tools->known, notation);
    begin_beat(&teller);
    tell_tool(&teller, tools);
    tell_views(&teller, tools);
    return teller.explanation;
}

// The user's own marks would be taken for part of a step's figure.
static bool shows_a_step(const Scene *scene)
{
    return legend_roles(scene) & (bit(ROLE_ELIMINATED) | bit(ROLE_PLACED) | COLOR_ROLES);
}

// A view keeps out of any role to which the scene gives a meaning of its own.
static void add_views(Scene *scene, const Scene *views)
{
    FOR_EACH_CELL (cell, scene->position.geometry->all_cells) {
        if (!scene->tints[cell] && !has_bit(legend_roles(scene), views->tints[cell]))
            scene->tints[cell] = views->tints[cell];
        for (int digit = 0; digit < MAX_SIZE; digit++) {
            if (!scene->marks[cell][digit] &&
                !has_bit(legend_roles(scene), views->marks[cell][digit]))
                scene->marks[cell][digit] = views->marks[cell][digit];
        }
    }
    if (scene->link_count == 0) {
        scene->link_count = views->link_count;
        memcpy(scene->links, views->links, sizeof scene->links);
    }
    for (int i = 0; i < views->legend_count && scene->legend_count < MAX_LEGEND_ENTRIES; i++) {
        if (!has_bit(legend_roles(scene), views->legend[i].role))
            scene->legend[scene->legend_count++] = views->legend[i];
    }
}

// On a grid without candidates, a view brings out those that it is about.
static void reveal_candidates(Scene *scene, const Tools *tools)
{
    FOR_EACH_CELL (cell, tools->known.geometry->all_cells) {
        DigitSet known = tools->known.candidates[cell];
        if (tools->shows_bivalues && is_two_bits(known))
            scene->position.candidates[cell] |= known;
        if (tools->shows_links)
            scene->position.candidates[cell] |= known & bit(tools->sought);
    }
}

static void draw_page_scene(const Page *page, Scene *scene)
{
    if (page->figure.scene)
        *scene = *page->figure.scene;
    else
        explanation_scene(page->explanation, page->beat, scene);
}

void tools_draw(const Tools *tools, const Page *page, const Explanation *own, Scene *scene)
{
    if (tools->tool == TOOL_CHAIN || tools->tool == TOOL_WHAT_IF) {
        explanation_scene(own, WHOLE_FIGURE, scene);
        scene->position = own->before;
    } else {
        draw_page_scene(page, scene);
    }
    if (tools->tool == TOOL_COLORS) {
        const Position seen = scene->position;
        scene_start(scene, &seen);
    }
    if (shows_a_step(scene) || tools->tool == TOOL_WHAT_IF)
        return;
    colors_draw(&tools->colors, &tools->known, &tools->tui->look.notation, scene);
    if (!tools->shows_links && !tools->shows_bivalues)
        return;
    Teller teller = teller_begin("", &tools->known, &tools->tui->look.notation);
    begin_beat(&teller);
    tell_views(&teller, tools);
    g_autoptr(Explanation) told = teller.explanation;
    g_autofree Scene *views = g_new(Scene, 1);
    explanation_scene(told, WHOLE_FIGURE, views);
    add_views(scene, views);
    reveal_candidates(scene, tools);
}
