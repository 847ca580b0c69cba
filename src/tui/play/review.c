#include "tui/play/review.h"

#include "base/gettext.h"
#include "tui/frame/page.h"
#include "tui/learn/reading.h"
#include "tui/play/why.h"
#include "tui/practice/practice.h"
#include "tutor/game/review.h"

enum {
    NEXT = REQUEST_OWN,
    BACK,
    NEXT_NOTABLE,
    PREVIOUS_NOTABLE,
    FIRST,
    SUMMARY,
    WHY,
    LESSON,
    PRACTICE,
};

static const Binding summary_keys[] = {
    {PRACTICE, "p enter", N_("practise it"), N_("Do exercises on the technique to practise next")},
    {LESSON, "L", N_("lesson"), N_("Open the lesson on this technique")},
    {NEXT, "right l space home g", N_("replay"), N_("Go through the game, move by move")},
    {NEXT_NOTABLE, "tab n", N_("key moments"),
     N_("Go to the next hint, pause, guess, mistake or harder step")},
    {BACK, "left h", NULL, N_("Go to the previous move")},
    {PREVIOUS_NOTABLE, "shift-tab b", NULL, N_("Go to the previous such moment")},
    {REQUEST_LEAVE, "q esc", N_("leave"), N_("Leave this screen")},
    {0},
};

static const Binding moment_keys[] = {
    {WHY, "w", N_("why?"), N_("Show why this move is wrong, or what it would have taken")},
    {NEXT, "right l enter wheel-down", N_("next"), N_("Go to the next move")},
    {BACK, "left h wheel-up", N_("back"), N_("Go to the previous move")},
    {NEXT_NOTABLE, "tab n", N_("key moments"),
     N_("Go to the next hint, pause, guess, mistake or harder step")},
    {PREVIOUS_NOTABLE, "shift-tab b", NULL, N_("Go to the previous such moment")},
    {FIRST, "home g", NULL, N_("Go to the first move")},
    {SUMMARY, "end G", N_("summary"), N_("Go to the end")},
    {REQUEST_NEXT_BEAT, "space", N_("bit by bit"), N_("Play the step one thought at a time")},
    {REQUEST_PREVIOUS_BEAT, "backspace", NULL, N_("Go back one thought")},
    {LESSON, "L", N_("lesson"), N_("Open the lesson on this technique")},
    {PRACTICE, "p", NULL, N_("Do exercises on the technique to practise next")},
    {REQUEST_LEAVE, "q esc", N_("leave"), N_("Leave this screen")},
    {0},
};

typedef struct {
    Tui *tui;
    const Game *game;
    Review *review;
    int index, count; // of the moments; the summary stands after the last, and before the first
} Reviewing;

static void make_review(void *data, const atomic_bool *cancel)
{
    Reviewing *reviewing = data;
    reviewing->review = review_new(reviewing->game, cancel);
}

static char *list_label(const void *data, int index, bool *is_quiet)
{
    const Reviewing *reviewing = data;
    if (index == reviewing->count)
        return g_strconcat("    ", _("Review"), NULL);
    const Moment *moment = review_moment(reviewing->review, index);
    *is_quiet = !moment_is_notable(moment);
    return moment_label(moment, &reviewing->tui->look.notation);
}

static void move_on(Reviewing *reviewing, int direction, bool to_notable)
{
    int places = reviewing->count + 1;
    do
        reviewing->index = (reviewing->index + direction + places) % places;
    while (to_notable && reviewing->index < reviewing->count &&
           !moment_is_notable(review_moment(reviewing->review, reviewing->index)));
}

static void explain_why(Tui *tui, const Moment *moment)
{
    Puzzle puzzle;
    position_to_puzzle(&moment->position, &puzzle);
    Question question = {candidate_cell(moment->claim.candidate),
                         candidate_digit(moment->claim.candidate)};
    puzzle.values[question.cell] = NO_DIGIT;
    show_why(tui, &puzzle, question);
}

// `moment` is NULL at the summary.
static void carry_out(Reviewing *reviewing, const Moment *moment, Event event)
{
    int request = event.request;
    TechniqueId technique = moment ? moment->technique : reviewing->review->to_practice;
    if (request == NEXT || request == NEXT_NOTABLE)
        move_on(reviewing, 1, request == NEXT_NOTABLE);
    else if (request == BACK || request == PREVIOUS_NOTABLE)
        move_on(reviewing, -1, request == PREVIOUS_NOTABLE);
    else if (request == FIRST || request == SUMMARY)
        reviewing->index = request == FIRST ? 0 : reviewing->count;
    else if (event.item >= 0)
        reviewing->index = event.item;
    else if (request == WHY && moment)
        explain_why(reviewing->tui, moment);
    else if (request == LESSON && technique != NO_TECHNIQUE)
        show_lesson_on(reviewing->tui, technique);
    else if (request == PRACTICE && can_show_lessons(reviewing->tui))
        show_practice(reviewing->tui, techniques_of(reviewing->review->to_practice),
                      g_random_int());
}

static Event show_moment(const Reviewing *reviewing, const Moment *moment)
{
    const Notation *notation = &reviewing->tui->look.notation;
    g_autoptr(Explanation) explanation =
        moment ? explain_moment(moment, notation) : explain_review(reviewing->review, notation);
    g_autofree char *status = moment ? g_strdup_printf(_("move %d, at %s"), moment->move,
                                                       time_label(moment->seconds).text)
                                     : g_strdup(reviewing->game->start.title);
    bool is_astray = moment && (moment->kind == MOMENT_MISTAKE || moment->kind == MOMENT_GUESS);
    Page page = {.status = status,
                 .keys = moment ? moment_keys + !is_astray : summary_keys,
                 .explanation = explanation,
                 .beat = WHOLE_FIGURE,
                 .stresses_note = true,
                 .list = {reviewing->count + 1, reviewing->index, list_label, reviewing}};
    return page_ask(reviewing->tui, &page);
}

void show_review(Tui *tui, SavedGame *saved)
{
    Reviewing reviewing = {tui, saved->game, NULL, 0, 0};
    bool is_made = tui_work(tui, make_review, &reviewing);
    g_autoptr(Review) review = reviewing.review;
    if (!is_made)
        return;
    review_count(review, saved, tui->store);
    reviewing.index = reviewing.count = (int)review->moments->len;
    for (Event event = {0}; event.request != REQUEST_LEAVE;) {
        const Moment *moment =
            reviewing.index < reviewing.count ? review_moment(review, reviewing.index) : NULL;
        event = show_moment(&reviewing, moment);
        carry_out(&reviewing, moment, event);
    }
}
