#include "tui/learn/reading.h"

#include "base/gettext.h"
#include "tui/frame/dialog.h"

enum {
    ONWARD = REQUEST_OWN,
    BACK,
    NEXT_PAGE,
    PREVIOUS_PAGE,
    FIRST_PAGE,
    CONTENTS,
    TO_THE_END,
    SAY_YES,
    SAY_NO,
    SHOW_ANSWER,
    PLAY,
};

static const Binding reading_keys[] = {
    {ONWARD, "right space enter l", N_("go on"), N_("Go on to the next thought")},
    {BACK, "left backspace h", N_("back"), N_("Go back one thought")},
    {NEXT_PAGE, "tab n", N_("next page"), N_("Go to the next page")},
    {PREVIOUS_PAGE, "p shift-tab", NULL, N_("Go to the previous page")},
    {FIRST_PAGE, "home g", NULL, N_("Go to the first page")},
    {CONTENTS, "c", N_("contents"), N_("List the pages of this lesson")},
    {TO_THE_END, "e end G", N_("end"), N_("Skip to the end of the lesson")},
    {REQUEST_LEAVE, "q esc", N_("leave"), N_("Leave this screen")},
    {0},
};

// These come before the usual keys while a question is open.
static const Binding *const question_keys[] = {
    [ASKS_NOTHING] = (const Binding[]){{0}},
    [ASKS_FOR_STEP] =
        (const Binding[]){
            {SHOW_ANSWER, "right space enter l v", N_("answer"), N_("Show the answer")}, {0}},
    [ASKS_YES_OR_NO] = (const Binding[]){{SAY_YES, "y", N_("yes"), N_("Answer yes")},
                                         {SAY_NO, "n", N_("no"), N_("Answer no")},
                                         {SHOW_ANSWER, "right space enter l v", N_("answer"),
                                          N_("Show the answer")},
                                         {0}},
    [ASKS_TO_SOLVE] = (const Binding[]){{PLAY, "enter", N_("play it"), N_("Play this puzzle")},
                                        {SHOW_ANSWER, "v", NULL, N_("Show the answer")},
                                        {0}},
};

typedef struct {
    Tui *tui;
    const char *title;
    GPtrArray *pages; // of LessonPage: those for the screen
    int page, beat;
    bool shows_answer;
} Reading;

static const LessonPage *current_page(const Reading *reading)
{
    const LessonPage *page = reading->pages->pdata[reading->page];
    return reading->shows_answer ? page->answer : page;
}

// A page of words is read all at once.
static int last_beat(const Reading *reading)
{
    const LessonPage *page = current_page(reading);
    return page->kind == PAGE_WORDS ? 0 : beat_count(page->explanation) - 1;
}

static Span add_paragraphs(Canvas *canvas, G_GNUC_UNUSED const Look *look, const void *data)
{
    const Explanation *explanation = data;
    for (int i = 0; i < beat_count(explanation); i++) {
        const Beat *beat = beat_at(explanation, i);
        if (i > 0 && !(beat->is_argument && beat[-1].is_argument))
            canvas_grow(canvas, canvas->height + 1);
        canvas_add_prose(canvas, WORDS_MARGIN, beat->words);
    }
    return (Span){0};
}

static char *label_page(const void *data, int index, bool *is_quiet)
{
    const LessonPage *page = ((const GPtrArray *)data)->pdata[index];
    *is_quiet = false;
    return g_strdup(page->heading);
}

static GArray *keys_for(Asking asks)
{
    GArray *keys = g_array_new(TRUE, TRUE, sizeof(Binding));
    for (const Binding *key = question_keys[asks]; key->request; key++)
        g_array_append_vals(keys, key, 1);
    bool onward_answers = asks == ASKS_FOR_STEP || asks == ASKS_YES_OR_NO;
    for (const Binding *key = reading_keys; key->request; key++) {
        Binding kept = *key;
        if (asks == ASKS_YES_OR_NO && key->request == NEXT_PAGE)
            kept.keys = "tab";
        if (asks == ASKS_TO_SOLVE && key->request == ONWARD)
            kept.keys = "right space l";
        if (!onward_answers || key->request != ONWARD)
            g_array_append_val(keys, kept);
    }
    return keys;
}

static Event show_page(const Reading *reading)
{
    const LessonPage *shown = current_page(reading);
    const int length = (int)reading->pages->len;
    // TRANSLATORS: the title of a lesson, then the heading of one of its pages.
    g_autofree char *title = g_strdup_printf(_("%s / %s"), reading->title, shown->heading);
    g_autofree char *status = g_strdup_printf(_("page %d of %d"), reading->page + 1, length);
    g_autoptr(GArray) keys = keys_for(shown->asks);
    Page page = {.title = title,
                 .status = status,
                 .keys = &g_array_index(keys, Binding, 0),
                 .beat = reading->beat,
                 .list = {length, reading->page, label_page, reading->pages}};
    if (shown->kind == PAGE_WORDS) {
        page.add_words = add_paragraphs;
        page.data = shown->explanation;
    } else {
        page.explanation = shown->explanation;
    }
    return page_ask(reading->tui, &page);
}

static int choose_page(const Reading *reading)
{
    g_auto(Menu) menu = {reading->title, .chosen = reading->page};
    for (int i = 0; i < (int)reading->pages->len; i++)
        menu_add(&menu, i, ((const LessonPage *)reading->pages->pdata[i])->heading, NULL);
    return dialog_choose(reading->tui, &menu);
}

static void turn_to(Reading *reading, int page, bool to_answer)
{
    if (page < 0)
        return;
    reading->page = page;
    reading->beat = 0;
    reading->shows_answer = to_answer;
}

static void go_back(Reading *reading)
{
    if (reading->beat > 0) {
        reading->beat--;
    } else if (reading->shows_answer || reading->page > 0) {
        turn_to(reading, reading->page - !reading->shows_answer, false);
        reading->beat = last_beat(reading);
    }
}

static void go_on(Reading *reading)
{
    Asking asks = current_page(reading)->asks;
    if (reading->beat < last_beat(reading))
        reading->beat++;
    else if (asks == ASKS_FOR_STEP || asks == ASKS_YES_OR_NO)
        turn_to(reading, reading->page, true);
    else
        turn_to(reading, reading->page + 1, false);
}

static void carry_out(Reading *reading, const Event *event, PuzzlePlayer *play)
{
    const LessonPage *shown = current_page(reading);
    int request = event->request;
    if (request == REQUEST_CLICK && event->item < 0)
        request = event->key == PRESS_CLICK ? ONWARD : BACK;
    switch (request) {
    case ONWARD:
        go_on(reading);
        break;
    case BACK:
        go_back(reading);
        break;
    case NEXT_PAGE:
    case PREVIOUS_PAGE:
        turn_to(reading, reading->page + (request == NEXT_PAGE ? 1 : -1), false);
        break;
    case FIRST_PAGE:
    case TO_THE_END:
        turn_to(reading, request == FIRST_PAGE ? 0 : (int)reading->pages->len, false);
        break;
    case CONTENTS:
    case REQUEST_CLICK:
        turn_to(reading, request == CONTENTS ? choose_page(reading) : event->item, false);
        break;
    case SAY_YES:
    case SAY_NO:
        tui_notify(reading->tui, "%s",
                   (request == SAY_YES) == shown->is_yes ? _("You are right.")
                                                         : _("You are mistaken."));
        turn_to(reading, reading->page, true);
        break;
    case SHOW_ANSWER:
        turn_to(reading, reading->page, true);
        break;
    case PLAY:
        if (play && play(reading->tui, &shown->exercise->puzzle))
            turn_to(reading, reading->page + 1, false);
        break;
    default:
        break;
    }
}

bool read_lesson(Tui *tui, const Lesson *lesson, PuzzlePlayer *play)
{
    g_autoptr(GPtrArray) pages = g_ptr_array_new();
    for (int i = 0; i < lesson_length(lesson); i++) {
        const LessonPage *page = lesson_page(lesson, i);
        if (!page->is_for_paper && (play || page->asks != ASKS_TO_SOLVE))
            g_ptr_array_add(pages, lesson->pages->pdata[i]);
    }
    Reading reading = {.tui = tui, .title = lesson->title, .pages = pages};
    while (reading.page < (int)pages->len) {
        Event event = show_page(&reading);
        if (event.request == REQUEST_LEAVE)
            return false;
        carry_out(&reading, &event, play);
    }
    return true;
}

typedef struct {
    BankKind kind;
    Topic topic;
    const Notation *notation;
    Lesson *lesson;
} LessonJob;

static void write_lesson(void *data, G_GNUC_UNUSED const atomic_bool *cancel)
{
    LessonJob *job = data;
    job->lesson = lesson_new(job->kind, job->topic, job->notation);
}

Lesson *prepare_lesson(Tui *tui, BankKind kind, Topic topic)
{
    LessonJob job = {kind, topic, &tui->look.notation, NULL};
    if (!tui_work(tui, write_lesson, &job))
        g_clear_pointer(&job.lesson, lesson_free);
    return job.lesson;
}

bool can_show_lessons(Tui *tui)
{
    return tui->look.notation.symbols.count >= bank_grid_size(BANK_9X9);
}

void show_lesson_on(Tui *tui, TechniqueId technique)
{
    if (!tui_has_symbols_for(tui, geometry_for_size(bank_grid_size(BANK_9X9))))
        return;
    Topic topic = family_topic(techniques[technique]->family);
    if (!topic_is_drilled(topic) || !has_technique(topic_techniques(topic), technique))
        topic = technique_topic(technique);
    g_autoptr(Lesson) lesson = prepare_lesson(tui, BANK_9X9, topic);
    if (lesson && read_lesson(tui, lesson, NULL)) {
        g_autoptr(Progress) progress = progress_open(tui->store);
        progress_see_lesson(progress, topic_id(topic));
    }
}
