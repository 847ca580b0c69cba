#include "tui/walkthrough/asides.h"

#include "base/gettext.h"
#include "render/term/words.h"
#include "solve/available.h"
#include "solve/explain.h"
#include "tui/frame/dialog.h"
#include "tui/learn/reading.h"

enum {
    NEXT = REQUEST_OWN,
    BACK,
    RULE,
    LESSON,
    ASK_CELL,
    ASK_DIGIT,
};

static void show_rule_of(Tui *tui, TechniqueId technique, const Explanation *explanation)
{
    static const Binding keys[] = {
        {LESSON, "enter right l", N_("lesson"), N_("Open the lesson on this technique")},
        {REQUEST_LEAVE, "r q esc left h", N_("back to the step"), N_("Leave this screen")},
        {0},
    };
    g_autofree Scene *scene = g_new(Scene, 1);
    explanation_scene(explanation, WHOLE_FIGURE, scene);
    Page page = {_(techniques[technique]->name.title), _("the rule"), keys,
                 .figure = {.scene = scene}, .text = _(techniques[technique]->rule)};
    for (int request = REQUEST_NONE; request != REQUEST_LEAVE; page.stays = true) {
        request = page_ask(tui, &page).request;
        if (request == LESSON)
            show_lesson_on(tui, technique);
    }
}

void show_rule(const Replay *replay)
{
    if (replay_step(replay))
        show_rule_of(replay->tui, replay_step(replay)->technique, replay->explanation);
}

char *step_label(const Step *step, const Geometry *geometry, const Look *look)
{
    g_autofree char *conclusions = conclusions_label(step, geometry, look);
    return g_strconcat(_(techniques[step->technique]->name.title), "  ", conclusions, NULL);
}

typedef struct {
    Tui *tui;
    const Walk *walk;
    const Position *position;
    TechniqueSet wanted;
    StepList *steps;
} Deductions;

static void find_deductions(void *data, const atomic_bool *cancel)
{
    const Deductions *found = data;
    const StepQuery query = {.techniques = found->wanted,
                             .unique = unique_definition(&found->walk->diagnosis),
                             .cancel = cancel};
    list_available(found->walk->solver, found->position, &query, found->walk->options.verify,
                   found->steps);
}

static char *deduction_label(const void *data, int index, bool *is_quiet)
{
    const Deductions *found = data;
    const Step *step = step_list_at(found->steps, index);
    *is_quiet = is_single(step->technique);
    return step_label(step, found->position->geometry, &found->tui->look);
}

// Returns the next one to show, or -1 to go back to the list.
static int show_deduction(const Deductions *found, int index)
{
    static const Binding keys[] = {
        {NEXT, "right l wheel-down", N_("next"), N_("Go to the next deduction")},
        {BACK, "left h wheel-up", N_("back"), N_("Go to the previous deduction")},
        {REQUEST_NEXT_BEAT, "space", N_("bit by bit"), N_("Play the step one thought at a time")},
        {REQUEST_PREVIOUS_BEAT, "backspace", NULL, N_("Go back one thought")},
        {RULE, "r", N_("rule"), N_("Show the technique's rule")},
        {REQUEST_LEAVE, "q esc a enter", N_("list"), N_("Leave this screen")},
        {0},
    };
    int count = step_list_length(found->steps);
    const Step *step = step_list_at(found->steps, index);
    g_autoptr(Explanation) explanation =
        explain_step(step, found->position, &found->tui->look.notation);
    g_autofree char *status = g_strdup_printf(_("deduction %d of %d"), index + 1, count);
    Page page = {.status = status,
                 .keys = keys,
                 .explanation = explanation,
                 .beat = WHOLE_FIGURE,
                 .list = {count, index, deduction_label, found}};
    for (;;) {
        Event event = page_ask(found->tui, &page);
        if (event.request == REQUEST_LEAVE || event.item >= 0)
            return event.item;
        if (event.request == NEXT || event.request == BACK)
            return (index + count + (event.request == NEXT ? 1 : -1)) % count;
        if (event.request == RULE)
            show_rule_of(found->tui, step->technique, explanation);
    }
}

static void picture_deduction(const void *data, int index, Scene *scene)
{
    const Deductions *found = data;
    g_autoptr(Explanation) explanation = explain_step(step_list_at(found->steps, index),
                                                      found->position, &found->tui->look.notation);
    explanation_scene(explanation, WHOLE_FIGURE, scene);
}

static void list_deductions(const Deductions *found, bool is_complete)
{
    int count = step_list_length(found->steps);
    g_auto(Menu) menu = {_("Deductions available in this position"), .picture = picture_deduction,
                         .data = found};
    for (int i = 0; i < count; i++) {
        const Step *step = step_list_at(found->steps, i);
        g_autofree char *conclusions =
            conclusions_label(step, found->position->geometry, &found->tui->look);
        g_autofree char *gain = size_and_gain(found->walk->solver, step, found->position);
        g_autofree char *both = g_strdup_printf(_("%s: %s"), gain, conclusions);
        menu_add(&menu, i, _(techniques[step->technique]->name.title), *gain ? both : conclusions);
    }
    g_autofree char *status = g_strdup_printf(
        is_complete ? _("%d in all") : _("%d found before the search stopped"), count);
    menu.status = status;
    while (dialog_choose(found->tui, &menu) >= 0) {
        for (int next = menu.chosen; next >= 0; next = show_deduction(found, next))
            menu.chosen = next;
    }
}

void show_deductions(const Replay *replay, TechniqueSet wanted)
{
    g_autoptr(StepList) steps = step_list_new();
    Deductions found = {replay->tui, replay->walk, &replay->explanation->before, wanted, steps};
    bool is_complete = ending_before_steps(&replay->walk->diagnosis) != ENDING_NOT_YET ||
                       tui_work(replay->tui, find_deductions, &found);
    if (step_list_length(steps))
        list_deductions(&found, is_complete);
    else if (is_complete)
        tui_notify(replay->tui, _("None of these techniques applies in this position."));
}

bool ask_question(const Replay *replay, int cursor, Question *question)
{
    static const Binding keys[] = {
        {ASK_CELL, "enter space w", N_("this cell"), N_("Ask what this cell holds, and why")},
        {ASK_DIGIT, "digit", N_("this digit"), N_("Ask why this cell is, or is not, that digit")},
        CURSOR_KEYS,
        {REQUEST_LEAVE, "q esc", N_("back to the step"), N_("Leave this screen")},
        {0},
    };
    const Position *position = &replay->explanation->before;
    g_autofree Scene *scene = g_new(Scene, 1);
    scene_start(scene, position);
    Page page = {.title = _("Why?"),
                 .keys = keys,
                 .text =
                     _("Move to a cell with the arrow keys. Press Enter to see only the steps that "
                       "settle it, or a digit to see why the cell is, or is not, that digit.")};
    for (;;) {
        Label label = cell_label(&replay->tui->look.notation, position->geometry, cursor);
        page.status = label.text;
        page.figure = (Figure){.scene = scene, .cursor = cells_of(cursor)};
        Event event = page_ask(replay->tui, &page);
        int request = event.request;
        *question = (Question){cursor, request == ASK_DIGIT ? event.digit : NO_DIGIT};
        if (request == REQUEST_LEAVE)
            return false;
        if (request == ASK_CELL || request == ASK_DIGIT || event.cell == cursor)
            return true;
        cursor =
            event.cell != NO_CELL ? event.cell : cursor_after(position->geometry, cursor, request);
    }
}
