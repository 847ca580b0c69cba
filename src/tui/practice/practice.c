#include "tui/practice/practice.h"

#include "tui/practice/progress.h"
#include "tui/tools/tools.h"
#include "tutor/practice/diagram.h"
#include "tutor/practice/task.h"

enum {
    ANSWER = REQUEST_OWN,
    SWITCH_ACTION,
    SWITCH_MARKS,
    HINT,
    GIVE_UP,
    NEXT_BEAT,
    PREVIOUS_BEAT,
    NEXT_EXERCISE,
    SHOW_PROGRESS,
};

static const Binding asking_keys[] = {
    {ANSWER, "digit", N_("answer"), N_("Remove this digit from the cell, or place it there")},
    {SWITCH_ACTION, "space m", N_("remove/place"), N_("Switch between removing and placing")},
    CURSOR_KEYS,
    {HINT, "tab t", N_("hint"), N_("Show where to look; again for the rule; again for the answer")},
    {NEXT_EXERCISE, "n", N_("skip"), N_("Go to another exercise")},
    {SWITCH_MARKS, "o", NULL, N_("Hide the candidates, as on paper, or show them")},
    {GIVE_UP, "v", NULL, N_("Show the answer")},
    {NEXT_BEAT, "enter", NULL, N_("Go on to the next thought")},
    {SHOW_PROGRESS, "p", NULL, N_("Show your progress, and choose what to practise")},
    {REQUEST_LEAVE, "q esc", N_("leave"), N_("Leave this screen")},
    {0},
};

static const Binding reviewing_keys[] = {
    {NEXT_EXERCISE, "enter n", N_("next exercise"), N_("Go to another exercise")},
    {NEXT_BEAT, "space right tab l", N_("why"), N_("Go on to the next thought")},
    {PREVIOUS_BEAT, "left backspace h", NULL, N_("Go back one thought")},
    {SWITCH_MARKS, "o", NULL, N_("Hide the candidates, as on paper, or show them")},
    {SHOW_PROGRESS, "p", N_("progress"), N_("Show your progress, and choose what to practise")},
    {REQUEST_LEAVE, "q esc", N_("leave"), N_("Leave this screen")},
    {0},
};

typedef struct {
    Tui *tui;
    Practice *practice;
    Tools *tools;
    int number, cursor;
    bool places;
    bool is_on_paper;
    Explanation *task;     // or the latest hint, which stays while the cursor moves
    Explanation *feedback; // NULL, or shown in its place
    int beat;              // of the feedback
} PracticeScreen;

static void set_feedback(PracticeScreen *screen, Explanation *feedback)
{
    explanation_free(screen->feedback);
    screen->feedback = feedback;
    screen->beat = 0;
}

static void set_task(PracticeScreen *screen, Explanation *task)
{
    set_feedback(screen, NULL);
    explanation_free(screen->task);
    screen->task = task;
}

static void lay_out_exercise(PracticeScreen *screen)
{
    screen->number++;
    screen->cursor = practice_first_cell(screen->practice);
    tools_free(screen->tools);
    screen->tools = tools_new(screen->tui);
    screen->places = practice_expects_placement(screen->practice);
    set_task(screen, practice_task(screen->practice));
}

// What the keys would do now: a slip between removing and placing would cost an exercise.
static Prose *instructions(const PracticeScreen *screen)
{
    Prose *words = prose_new();
    bool has_more = screen->feedback && screen->beat + 1 < beat_count(screen->feedback);
    if (screen->practice->is_over) {
        if (has_more && screen->beat == 0)
            prose_add(words, _("Space tells you why. Enter brings the next exercise."), -1,
                      ROLE_PLAIN);
        return words;
    }
    if (has_more) {
        prose_add(words, _("Enter tells you more. Move to try again."), -1, ROLE_PLAIN);
        return words;
    }
    Teller teller = teller_begin("", &screen->task->before, &screen->tui->look.notation);
    name_cell(&teller, "cell", screen->cursor, ROLE_PLAIN);
    name_words(&teller, "action", screen->places ? _("PLACE") : _("REMOVE"),
               screen->places ? ROLE_PLACED : ROLE_ELIMINATED);
    say_into(&teller, words,
             screen->places ? _("Arrows choose a cell. Type a digit to {action} it in {cell}.")
                            : _("Arrows choose a cell. Type a digit to {action} it from {cell}."));
    bool has_room = !screen->feedback && screen->practice->help < HELP_RULE &&
                    screen->practice->stage != STAGE_DIAGRAM;
    if (has_room && screen->is_on_paper)
        say_into(&teller, words, _("The candidates are hidden, as on paper; o shows them."));
    else if (has_room && practice_suits_paper(screen->practice))
        say_into(&teller, words, _("To try it as on paper, o hides the candidates."));
    explanation_free(teller.explanation);
    return words;
}

// The footer warns before a hint costs the exercise.
static Binding *keys_while_asking(const Practice *practice)
{
    Binding *keys = g_memdup2(asking_keys, sizeof asking_keys);
    Help next = practice->help + 1;
    for (Binding *key = keys; key->request; key++) {
        if (key->request == HINT && practice_help_is_a_miss(practice, next))
            key->brief = next == HELP_ANSWER ? N_("answer (a miss)") : N_("technique (a miss)");
    }
    return keys;
}

static Event show_screen(PracticeScreen *screen)
{
    const Practice *practice = screen->practice;
    g_autofree char *title = practice_title(practice);
    g_autofree char *status = g_strdup_printf(_("exercise %d, right %d, missed %d"), screen->number,
                                              practice->right, practice->missed);
    g_autoptr(Prose) words = instructions(screen);
    g_autofree Binding *asking = keys_while_asking(practice);
    Page page = {
        .title = title,
        .status = status,
        .keys = practice->is_over ? reviewing_keys : asking,
        .about = _("Any instance of the technique counts, and one candidate is enough. With a "
                   "mouse, click a cell, then click one of its candidates."),
        .explanation = screen->feedback ? screen->feedback : screen->task,
        .beat = screen->feedback && beat_count(screen->feedback) > 1 ? screen->beat : WHOLE_FIGURE,
        .words = words};
    g_autofree Scene *scene = g_new(Scene, 1);
    const Position *real = &practice->example->exercise.position;
    if (screen->is_on_paper && (practice->stage != STAGE_DIAGRAM || practice->is_over)) {
        explanation_scene(page.explanation, page.beat, scene);
        const Position drawn = practice->is_over ? scene->position : *real;
        scene->position = position_as_on_paper(&drawn);
        page.figure.scene = scene;
    }
    if (practice->is_over)
        return page_ask(screen->tui, &page);
    page.figure.cursor = cells_of(screen->cursor);
    // The tools would reason from cells that a diagram leaves out.
    if (practice->stage == STAGE_DIAGRAM)
        return page_ask(screen->tui, &page);
    if (has_tool_or_view(screen->tools))
        page.words = NULL;
    return tools_ask(screen->tools, &page, real, &screen->cursor);
}

typedef struct {
    Practice *practice;
    Answer answer;
    Feedback feedback;
    bool has_moved_on;
} Job;

static void run_grading(void *data, const atomic_bool *cancel)
{
    Job *job = data;
    job->feedback = practice_grade(job->practice, job->answer, cancel);
}

static void run_next(void *data, const atomic_bool *cancel)
{
    Job *job = data;
    job->has_moved_on = practice_next(job->practice, cancel);
}

static void answer(PracticeScreen *screen, Answer given)
{
    Practice *practice = screen->practice;
    Job job = {practice, .answer = given};
    if (!tui_work(screen->tui, run_grading, &job)) {
        explanation_free(job.feedback.explanation);
        return;
    }
    TechniqueId technique = job.feedback.technique;
    bool was_secure = technique_mastery(practice->progress, technique) == MASTERY_SECURE;
    practice_record(practice, &job.feedback);
    set_feedback(screen, job.feedback.explanation);
    if (!was_secure && technique_mastery(practice->progress, technique) == MASTERY_SECURE)
        tui_notify(screen->tui, _("Five in a row: %s is secure. Go on, or leave with q."),
                   _(techniques[technique]->name.title));
}

static void answer_at_cursor(PracticeScreen *screen, int digit)
{
    answer(screen, (Answer){candidate_of(screen->cursor, digit), screen->places});
}

// Of what the learner's own chain or supposition proves, that which the exercise is after.
static void answer_by_proof(PracticeScreen *screen)
{
    const Example *example = screen->practice->example;
    const Step *proof = &screen->tools->proof;
    Answer given = proof->elimination_count ? (Answer){proof->eliminations[0], false}
                                            : (Answer){proof->placements[0], true};
    for (int i = 0; i < proof->elimination_count; i++) {
        if (step_rules_out(example->step, example->exercise.position.geometry,
                           proof->eliminations[i]))
            given.candidate = proof->eliminations[i];
    }
    tools_close(screen->tools);
    answer(screen, given);
}

static void give_help(PracticeScreen *screen, Help help)
{
    Explanation *told = practice_explain_help(screen->practice, help);
    practice_record_help(screen->practice, help);
    tools_close(screen->tools);
    // Mixed practice keeps this back, but any hint tells it.
    screen->places = example_places(screen->practice->example);
    if (help == HELP_ANSWER)
        set_feedback(screen, told);
    else
        set_task(screen, told);
}

static void move_to(PracticeScreen *screen, int cell)
{
    screen->cursor = cell;
    set_feedback(screen, NULL);
}

// The first click chooses a cell, so that a stray one is never graded.
static void click(PracticeScreen *screen, const Event *event)
{
    if (event->cell == NO_CELL || screen->practice->is_over)
        return;
    if (event->cell == screen->cursor && event->digit != NO_DIGIT && !screen->feedback)
        answer_at_cursor(screen, event->digit);
    else
        move_to(screen, event->cell);
}

static void start_practice(PracticeScreen *screen, Practice *practice)
{
    practice_free(screen->practice);
    screen->practice = practice;
    screen->number = 0;
    screen->is_on_paper = practice_starts_on_paper(practice);
    lay_out_exercise(screen);
}

static void next_exercise(PracticeScreen *screen)
{
    Job job = {.practice = screen->practice};
    bool was_patient = tui_work(screen->tui, run_next, &job);
    if (job.has_moved_on)
        lay_out_exercise(screen);
    else if (was_patient)
        tui_notify(screen->tui, "%s",
                   _("There is no further exercise here. Choose others with p."));
}

static Practice *open_practice(Tui *tui, Progress *progress, BankKind kind, TechniqueSet wanted,
                               uint64_t seed)
{
    if (!tui_has_symbols_for(tui, geometry_for_size(bank_grid_size(kind))))
        return NULL;
    Practice *practice = practice_new(kind, wanted, progress, &tui->look.notation, seed);
    if (!practice)
        tui_notify(tui, "%s", _("There are no exercises for that."));
    return practice;
}

static void change_practice(PracticeScreen *screen)
{
    Practice *old = screen->practice;
    TechniqueSet wanted = practice_named(old);
    if (!choose_practice(screen->tui, old->progress, old->kind, &wanted))
        return;
    Practice *practice =
        open_practice(screen->tui, old->progress, old->kind, wanted, g_random_int());
    if (practice)
        start_practice(screen, practice);
}

static void carry_out(PracticeScreen *screen, const Event *event)
{
    const Geometry *geometry = screen->practice->shown.geometry;
    int request = event->request;
    switch (request) {
    case ANSWER:
        answer_at_cursor(screen, event->digit);
        break;
    case REQUEST_PROVED:
        answer_by_proof(screen);
        break;
    case REQUEST_CLICK:
        click(screen, event);
        break;
    case SWITCH_ACTION:
        screen->places = !screen->places;
        set_feedback(screen, NULL);
        break;
    case SWITCH_MARKS:
        screen->is_on_paper = !screen->is_on_paper;
        break;
    case HINT:
    case GIVE_UP:
        give_help(screen, request == HINT ? screen->practice->help + 1 : HELP_ANSWER);
        break;
    case NEXT_BEAT:
        screen->beat += screen->feedback && screen->beat + 1 < beat_count(screen->feedback);
        break;
    case PREVIOUS_BEAT:
        screen->beat -= screen->beat > 0;
        break;
    case NEXT_EXERCISE:
        next_exercise(screen);
        break;
    case SHOW_PROGRESS:
        change_practice(screen);
        break;
    default:
        if (moves_cursor(request))
            move_to(screen, cursor_after(geometry, screen->cursor, request));
    }
}

void show_exercises(Tui *tui, Practice *practice)
{
    PracticeScreen screen = {.tui = tui};
    start_practice(&screen, practice);
    for (Event event = show_screen(&screen); event.request != REQUEST_LEAVE;
         event = show_screen(&screen))
        carry_out(&screen, &event);
    set_task(&screen, NULL);
    tools_free(screen.tools);
    practice_free(screen.practice);
}

void show_practice_on(Tui *tui, Progress *progress, BankKind kind, TechniqueSet wanted,
                      uint64_t seed)
{
    Practice *practice = open_practice(tui, progress, kind, wanted, seed);
    if (practice)
        show_exercises(tui, practice);
}

void show_practice(Tui *tui, TechniqueSet wanted, uint64_t seed)
{
    g_autoptr(Progress) progress = progress_open(tui->store);
    show_practice_on(tui, progress, BANK_9X9, wanted, seed);
}

void show_progress(Tui *tui)
{
    g_autoptr(Progress) progress = progress_open(tui->store);
    for (TechniqueSet wanted = NO_TECHNIQUES; choose_practice(tui, progress, BANK_9X9, &wanted);)
        show_practice_on(tui, progress, BANK_9X9, wanted, g_random_int());
}
