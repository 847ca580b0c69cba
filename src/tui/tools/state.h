// What the files of the tools share: tools.c acts, keys.c binds keys, and drawing.c draws.
#ifndef NUMPRE_TUI_TOOLS_STATE_H
#define NUMPRE_TUI_TOOLS_STATE_H

#include "tui/frame/page.h"
#include "tutor/tools/colors.h"
#include "tutor/tools/own_chain.h"
#include "tutor/tools/what_if.h"

// What a digit key does.
typedef enum {
    NO_TOOL, // whatever the screen says
    TOOL_SCAN,
    TOOL_COLORS,
    TOOL_CHAIN,
    TOOL_WHAT_IF,
} Tool;

enum {
    REQUEST_PROVED = REQUEST_OWN + 1000, // a screen's own requests stay below it
    OPEN_SCAN = REQUEST_PROVED + TOOL_SCAN,
    OPEN_COLORS,
    OPEN_CHAIN,
    OPEN_WHAT_IF,
    CLOSE_TOOL,
    SCAN_NEXT,
    SCAN_PREVIOUS,
    SWITCH_LINKS,
    SWITCH_BIVALUES,
    CLOSE_VIEWS,
    USE_DIGIT,
    TAKE_BACK,
    START_OVER,
    COLOR_CELL,
    CLEAR_CELL,
    OPPOSITE_COLOR,
    OTHER_PAIR,
    FOLLOW,
};

// A screen may read the fields, and may set `colors`, to restore them.
typedef struct {
    Tui *tui;
    Position known;
    Tool tool;
    int sought; // or NO_DIGIT
    bool shows_links, shows_bivalues;
    Colors colors;
    GArray *earlier_colors; // of Colors, to take changes back
    int color;
    OwnChain chain;
    PickVerdict verdict; // on the latest pick
    Candidate pick;
    WhatIf what_if;
    bool has_proof;
    Step proof;
} Tools;

// The screen's keys among the tools' own. The caller frees the table.
Binding *tools_keys(const Tools *tools, const Binding *screen_keys);
// The tools' words and picture; NULL if they have none.
Explanation *explain_tools(const Tools *tools);
// The screen's picture with the tools' added, or in place of it. `own` is from explain_tools().
void tools_draw(const Tools *tools, const Page *page, const Explanation *own, Scene *scene);

// Then they have words of their own to show, so that a screen can spare its usual ones.
static inline bool has_tool_or_view(const Tools *tools)
{
    return tools->tool != NO_TOOL || tools->shows_links || tools->shows_bivalues;
}

static inline bool tool_takes_the_page(Tool tool)
{
    return tool > TOOL_SCAN;
}

#endif
