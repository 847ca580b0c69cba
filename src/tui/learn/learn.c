#include "tui/learn/learn.h"

#include "base/gettext.h"
#include "tui/frame/dialog.h"
#include "tui/play/play.h"
#include "tui/practice/practice.h"
#include "tutor/practice/mastery.h"

// The lessons that one kind of grid allows.
typedef struct {
    Tui *tui;
    BankKind kind;
    int length;
    Topic topics[COURSE_LENGTH];
} Course;

typedef enum {
    GO_PRACTICE,
    GO_NEXT_LESSON,
    GO_REREAD,
    GO_LEAVE,
} AfterLesson;

static AfterLesson ask_what_next(const Course *course, int index, AfterLesson suggested)
{
    Topic topic = course->topics[index];
    g_auto(Menu) menu = {topic_title(topic), .intro = _("That is the end of the lesson."),
                         .chosen = (int)suggested};
    if (suggested == GO_PRACTICE)
        menu.intro = _("That is the end of the lesson. Now it is your turn: five right answers in "
                       "a row, and you can call it learnt.");
    if (techniques_any(topic_techniques(topic)))
        menu_add(&menu, GO_PRACTICE, _("Practise"), topic_title(topic));
    if (index + 1 < course->length)
        menu_add(&menu, GO_NEXT_LESSON, _("Next lesson"), topic_title(course->topics[index + 1]));
    menu_add(&menu, GO_REREAD, _("Read this lesson again"), NULL);
    menu_add(&menu, GO_LEAVE, _("Leave the lesson"), NULL);
    return dialog_choose(course->tui, &menu) < 0 ? GO_LEAVE : (AfterLesson)menu.chosen;
}

// A game keeps a record of its own meanwhile, so the record is opened only after the reading.
// Returns true to go on to the next lesson.
static bool study(const Course *course, int index)
{
    Topic topic = course->topics[index];
    BankKind kind = topic_bank(topic, course->kind);
    g_autoptr(Lesson) lesson = prepare_lesson(course->tui, kind, topic);
    AfterLesson choice = GO_REREAD;
    while (lesson && choice == GO_REREAD) {
        if (!read_lesson(course->tui, lesson, play_puzzle))
            return false;
        g_autoptr(Progress) progress = progress_open(course->tui->store);
        progress_see_lesson(progress, topic_id(topic));
        choice =
            ask_what_next(course, index, topic_is_drilled(topic) ? GO_PRACTICE : GO_NEXT_LESSON);
        for (; choice == GO_PRACTICE; choice = ask_what_next(course, index, GO_NEXT_LESSON))
            show_practice_on(course->tui, progress, kind, topic_techniques(topic), g_random_int());
    }
    return choice == GO_NEXT_LESSON;
}

// Returns the index of the last lesson opened.
static int study_from(const Course *course, int index)
{
    while (study(course, index))
        index++;
    return index;
}

static const char *lesson_state(const Progress *progress, Topic topic, TechniqueSet due)
{
    Mastery mastery = progress_has_seen(progress, topic_id(topic)) ? MASTERY_READ : MASTERY_NEW;
    if (topic.kind == TOPIC_TECHNIQUE) {
        if (has_technique(due, (TechniqueId)topic.subject))
            return _("due for practice");
        Mastery own = technique_mastery(progress, (TechniqueId)topic.subject);
        mastery = own > MASTERY_READ ? own : mastery;
    }
    return mastery == MASTERY_NEW ? "" : mastery_words(mastery);
}

// The first lesson from this place in the whole course on.
static int index_from(const Course *course, int place)
{
    int index = 0;
    while (index + 1 < course->length && course_index(course->topics[index]) < place)
        index++;
    return index;
}

// With a `current` of -1, it opens at the next one to read.
static int choose_lesson(const Course *course, int current)
{
    g_autoptr(Progress) progress = progress_open(course->tui->store);
    const TechniqueSet due = due_techniques(progress);
    g_auto(Menu) menu = {
        _("The course"), .intro = _("Each lesson builds on those before it, but you may open any."),
        .chosen = current < 0 ? index_from(course, next_lesson_index(progress)) : current};
    int read = 0;
    for (int i = 0; i < course->length; i++) {
        Topic topic = course->topics[i];
        const char *indent = topic.kind == TOPIC_TECHNIQUE ? "  " : "";
        g_autofree char *label = g_strdup_printf("%2d  %s%s", i + 1, indent, topic_title(topic));
        menu_add(&menu, i, label, lesson_state(progress, topic, due));
        read += progress_has_seen(progress, topic_id(topic));
    }
    g_autofree char *status = g_strdup_printf(_("%d of %d read"), read, course->length);
    menu.status = status;
    return dialog_choose(course->tui, &menu);
}

void follow_course(Tui *tui, BankKind kind, const Topic *first)
{
    Course course = {.tui = tui, .kind = kind};
    course.length = list_lessons(kind, course.topics);
    if (first) {
        study_from(&course, index_from(&course, course_index(*first)));
        return;
    }
    for (int index = choose_lesson(&course, -1); index >= 0;)
        index = choose_lesson(&course, study_from(&course, index));
}

void show_course(Tui *tui)
{
    follow_course(tui, BANK_9X9, NULL);
}
