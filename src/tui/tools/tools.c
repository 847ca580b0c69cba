// What each request does to the tools.
#include "tui/tools/tools.h"

#include "tutor/tools/views.h"

Tools *tools_new(Tui *tui)
{
    Tools *tools = g_new0(Tools, 1);
    tools->tui = tui;
    tools->sought = NO_DIGIT;
    tools->color = 1;
    tools->earlier_colors = g_array_new(FALSE, FALSE, sizeof(Colors));
    return tools;
}

void tools_free(Tools *tools)
{
    if (!tools)
        return;
    g_array_unref(tools->earlier_colors);
    g_free(tools);
}

void tools_seek(Tools *tools, int digit)
{
    tools->sought = digit;
    tools->shows_links = tools->shows_links && digit != NO_DIGIT;
}

void tools_close(Tools *tools)
{
    tools->tool = NO_TOOL;
}

static void remember_colors(Tools *tools)
{
    g_array_append_val(tools->earlier_colors, tools->colors);
}

static void refuse_candidate(const Tools *tools, const Position *position, int cell, int digit)
{
    const Notation *notation = &tools->tui->look.notation;
    Label label = cell_label(notation, position->geometry, cell);
    if (position->values[cell] != NO_DIGIT)
        tui_notify(tools->tui, _("%s is filled already."), label.text);
    else
        tui_notify(tools->tui, _("%s has no candidate %s."), label.text,
                   notation->symbols.text[digit]);
}

// With NO_DIGIT, the whole cell.
static void toggle_color(Tools *tools, int cell, int digit)
{
    if (digit == NO_DIGIT ? tools->known.values[cell] != NO_DIGIT
                          : !position_has(&tools->known, cell, digit)) {
        refuse_candidate(tools, &tools->known, cell, digit);
        return;
    }
    remember_colors(tools);
    uint8_t *color =
        digit == NO_DIGIT ? &tools->colors.cells[cell] : &tools->colors.candidates[cell][digit];
    *color = (uint8_t)(*color == tools->color ? NO_COLOR : tools->color);
}

static void use_digit(Tools *tools, int cell, int digit)
{
    tools->pick = candidate_of(cell, digit);
    if (tools->tool == TOOL_SCAN)
        tools_seek(tools, digit);
    else if (tools->tool == TOOL_COLORS)
        toggle_color(tools, cell, digit);
    else if (tools->tool == TOOL_CHAIN)
        tools->verdict = own_chain_pick(&tools->chain, tools->pick);
    else if (!position_has(&tools->what_if.now, cell, digit))
        refuse_candidate(tools, &tools->what_if.now, cell, digit);
    else if (!what_if_enter(&tools->what_if, tools->pick))
        tui_notify(tools->tui, _("A rule is broken already, so there is no going on."));
}

static void take_back(Tools *tools)
{
    GArray *earlier = tools->earlier_colors;
    if (tools->tool == TOOL_CHAIN) {
        own_chain_take_back(&tools->chain);
    } else if (tools->tool == TOOL_WHAT_IF) {
        what_if_take_back(&tools->what_if);
    } else if (earlier->len) {
        tools->colors = g_array_index(earlier, Colors, earlier->len - 1);
        g_array_set_size(earlier, earlier->len - 1);
    }
}

static void start_over(Tools *tools)
{
    if (tools->tool == TOOL_CHAIN) {
        own_chain_start(&tools->chain, &tools->known);
    } else if (tools->tool == TOOL_WHAT_IF) {
        what_if_start(&tools->what_if, &tools->known);
    } else {
        remember_colors(tools);
        tools->colors = (Colors){0};
    }
}

static void follow(Tools *tools, int *cursor)
{
    WhatIf *layer = &tools->what_if;
    if (what_if_follow(layer))
        *cursor = candidate_cell(layer->entries[layer->length - 1].candidate);
    else
        tui_notify(tools->tui, _("No further single follows."));
}

// The key that opens a tool closes it too, but `s 4 s 8` must not enter an 8.
static void open_tool(Tools *tools, Tool tool)
{
    tools->tool = tool == tools->tool && tool != TOOL_SCAN ? NO_TOOL : tool;
    what_if_start(&tools->what_if, &tools->known);
}

static void change_view(Tools *tools, int request)
{
    if (request == SCAN_NEXT || request == SCAN_PREVIOUS) {
        tools_seek(tools,
                   digit_to_scan(&tools->known, tools->sought, request == SCAN_NEXT ? 1 : -1));
    } else if (request == SWITCH_LINKS) {
        tools->shows_links = !tools->shows_links;
        tools_seek(tools, tools->sought == NO_DIGIT ? digit_to_scan(&tools->known, NO_DIGIT, 1)
                                                    : tools->sought);
    } else if (request == SWITCH_BIVALUES) {
        tools->shows_bivalues = !tools->shows_bivalues;
    } else {
        tools->shows_bivalues = false;
        tools_seek(tools, NO_DIGIT);
        tools_close(tools);
    }
}

static void carry_out(Tools *tools, Event event, int *cursor)
{
    switch (event.request) {
    case OPEN_SCAN:
    case OPEN_COLORS:
    case OPEN_CHAIN:
    case OPEN_WHAT_IF:
        open_tool(tools, (Tool)(event.request - REQUEST_PROVED));
        break;
    case CLOSE_TOOL:
        tools_close(tools);
        break;
    case REQUEST_CLICK:
        if (event.digit != NO_DIGIT && (*cursor == event.cell || tools->tool == TOOL_CHAIN))
            use_digit(tools, event.cell, event.digit);
        *cursor = event.cell;
        break;
    case USE_DIGIT:
        use_digit(tools, *cursor, event.digit);
        break;
    case TAKE_BACK:
        take_back(tools);
        break;
    case START_OVER:
        start_over(tools);
        break;
    case COLOR_CELL:
        toggle_color(tools, *cursor, NO_DIGIT);
        break;
    case CLEAR_CELL:
        remember_colors(tools);
        tools->colors.cells[*cursor] = NO_COLOR;
        memset(tools->colors.candidates[*cursor], NO_COLOR, MAX_SIZE);
        break;
    case OPPOSITE_COLOR:
        tools->color = opposite_color(tools->color);
        break;
    case OTHER_PAIR:
        tools->color = tools->color <= 2 ? 3 : 1;
        break;
    case FOLLOW:
        follow(tools, cursor);
        break;
    case REQUEST_PROVED:
        tui_notify(tools->tui, _("Nothing is proved yet."));
        break;
    default:
        change_view(tools, event.request);
    }
}

// A chain or a supposition holds only in the position in which it was made.
static void take_position(Tools *tools, const Position *known)
{
    if (tools->known.geometry != known->geometry || !positions_are_equal(&tools->known, known)) {
        tools->known = *known;
        tools->verdict = PICK_TAKEN;
        own_chain_start(&tools->chain, known);
        what_if_start(&tools->what_if, known);
    }
    if (tools->tool == TOOL_CHAIN)
        tools->has_proof = tools->verdict == PICK_TAKEN && tools->chain.length % 2 == 0 &&
                           own_chain_step(&tools->chain, &tools->proof);
    else
        tools->has_proof =
            tools->tool == TOOL_WHAT_IF && what_if_step(&tools->what_if, &tools->proof);
}

static Event show(const Tools *tools, Page *page, int cursor)
{
    g_autoptr(Explanation) own = explain_tools(tools);
    g_autofree Scene *scene = g_new(Scene, 1);
    tools_draw(tools, page, own, scene);
    g_autofree Binding *keys = tools_keys(tools, page->keys);
    g_autoptr(Prose) words = own ? explanation_summary(own) : prose_new();
    if (page->words)
        prose_append(words, page->words);
    Page shown = *page;
    shown.keys = keys;
    shown.words = words;
    shown.figure.scene = scene;
    shown.figure.cursor = cells_of(cursor);
    shown.figure.sought = tools->sought == NO_DIGIT ? 0 : (DigitSet)bit(tools->sought);
    if (tool_takes_the_page(tools->tool)) {
        shown.title = NULL;
        shown.explanation = own;
        shown.beat = WHOLE_FIGURE;
        shown.words = NULL;
    }
    Event event = page_ask(tools->tui, &shown);
    page->stays = shown.stays;
    page->scroll = shown.scroll;
    page->pan_x = shown.pan_x;
    page->pan_y = shown.pan_y;
    return event;
}

Event tools_ask(Tools *tools, Page *page, const Position *known, int *cursor)
{
    take_position(tools, known);
    Event event = show(tools, page, *cursor);
    if (event.request < REQUEST_LEFT && event.request != REQUEST_CLICK)
        return event;
    tools->verdict = PICK_TAKEN;
    bool is_own_click =
        event.request == REQUEST_CLICK && event.cell != NO_CELL && tool_takes_the_page(tools->tool);
    bool hands_proof_over = event.request == REQUEST_PROVED && tools->has_proof;
    if (!hands_proof_over && (event.request >= REQUEST_PROVED || is_own_click)) {
        carry_out(tools, event, cursor);
        event.request = REQUEST_NONE;
    } else if (hands_proof_over || tools->tool == TOOL_SCAN) {
        tools_close(tools);
    }
    return event;
}
