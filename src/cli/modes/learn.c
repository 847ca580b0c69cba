// --learn and --practice.
#include "tui/learn/learn.h"
#include "base/gettext.h"
#include "cli/modes/columns.h"
#include "cli/modes/modes.h"
#include "cli/options/values.h"
#include "cli/run/picture.h"
#include "cli/run/screen.h"
#include "render/term/lesson_text.h"
#include "tui/practice/practice.h"

#include <stdio.h>

enum {
    TITLE_COLUMN = 29
};

static bool parse_topic(const char *name, Topic *topic)
{
    NameMatch match;
    // The second call only reports the nearest name.
    return topic_find(name, topic) || parse_technique_name(name, &match);
}

static ExitStatus print_course(BankKind kind)
{
    Topic topics[COURSE_LENGTH];
    int length = list_lessons(kind, topics);
    for (int i = 0; i < length; i++) {
        Topic topic = topics[i];
        g_autofree char *label = g_strdup_printf(
            "%2d  %s%s", i + 1, topic.kind == TOPIC_TECHNIQUE ? "  " : "", topic_id(topic));
        print_columns(label, TITLE_COLUMN, topic_title(topic));
    }
    printf("\n%s\n", _("Read one with --learn NAME; then try --practice NAME."));
    return STATUS_DONE;
}

static bool is_text(const Options *options)
{
    return options->format == FORMAT_TEXT || options->format == FORMAT_SCREEN;
}

static ExitStatus write_lesson(const Options *options, const Lesson *lesson,
                               const Notation *notation)
{
    if (!is_text(options)) {
        g_autoptr(Document) document = document_of_lesson(lesson, notation);
        return draw_document(options, document);
    }
    TextOptions how = text_options(options);
    how.look.notation = *notation;
    g_autoptr(GString) text = g_string_new(NULL);
    text_lesson(text, lesson, &how);
    fputs(text->str, stdout);
    return STATUS_DONE;
}

static bool wants_screen(const Options *options)
{
    return options->format == FORMAT_SCREEN && terminal_is_possible();
}

// The kind of grid that --box and --variant ask for. `variants` are those of the topic.
static bool parse_bank(const Options *options, unsigned variants, BankKind *kind)
{
    const Rules *box = &(options->box ? options->box : geometry_for_box(3, 3))->rules;
    if (options->jigsaw_size ||
        !bank_for_grid(box->box_rows, box->box_columns, options->variants | variants, kind))
        return refuse_usage(_("lessons and exercises come with --box 2x2, 2x3, 3x2 or 3x3, and on "
                              "a 9x9 with one variant"));
    return options->notation.symbols.count >= bank_grid_size(*kind) ||
           refuse_usage(_("these lessons and exercises need %d symbols; for a smaller grid, use "
                          "--box"),
                        bank_grid_size(*kind));
}

ExitStatus run_learn(const Options *options, G_GNUC_UNUSED Input *input)
{
    Topic topic = {0};
    BankKind kind = BANK_9X9;
    if ((options->topic && !parse_topic(options->topic, &topic)) || !parse_bank(options, 0, &kind))
        return STATUS_TROUBLE;
    if (!is_no_problem(topic_refusal(topic, kind)))
        return STATUS_TROUBLE;
    if (wants_screen(options)) {
        Tui *tui = open_screen(options, NULL);
        if (!tui)
            return STATUS_TROUBLE;
        follow_course(tui, kind, options->topic ? &topic : NULL);
        tui_close(tui);
        return STATUS_DONE;
    }
    if (!options->topic && !is_text(options))
        return report_trouble(_("name the lesson to print, as in --learn locked"));
    if (!options->topic)
        return print_course(kind);
    g_autoptr(Lesson) lesson = lesson_new(kind, topic, &options->notation);
    return write_lesson(options, lesson, &options->notation);
}

// What to practise, and on what.
typedef struct {
    TechniqueSet wanted;
    BankKind kind;
    const Entry *own; // the learner's puzzle, or NULL
} PracticePlan;

// NULL if there is no exercise.
static Practice *begin_practice(const Options *options, const PracticePlan *plan,
                                Progress *progress, const Notation *notation)
{
    if (!plan->own)
        return practice_new(plan->kind, plan->wanted, progress, notation,
                            options->has[OPTION_SEED] ? options->seed : g_random_int());
    g_autoptr(Practice) practice = practice_of_puzzle(&plan->own->puzzle, plan->wanted,
                                                      options->walk.allowed, progress, notation);
    return practice_next(practice, NULL) ? g_steal_pointer(&practice) : NULL;
}

static ExitStatus report_no_exercise(const PracticePlan *plan)
{
    if (!plan->own)
        return report_trouble("%s", _("There are no exercises for that."));
    return report_trouble("%s",
                          techniques_any(plan->wanted)
                              ? _("that technique has no use in this puzzle, from here to its end")
                              : _("this puzzle has no step left to find"));
}

// The record decides what is mixed, and is not added to.
static ExitStatus write_exercises(const Options *options, const PracticePlan *plan)
{
    const Notation notation = plan->own ? entry_notation(plan->own, options) : options->notation;
    g_autoptr(Store) store = store_open(NULL);
    g_autoptr(Progress) progress =
        progress_open(techniques_any(plan->wanted) || plan->own ? NULL : store);
    g_autofree char *notice = store_take_notice(store);
    if (notice)
        report_at(PROGRAM_NAME, 0, "%s", notice);
    g_autoptr(Practice) practice = begin_practice(options, plan, progress, &notation);
    if (!practice)
        return report_no_exercise(plan);
    g_autoptr(Lesson) sheet = lesson_of_exercises(practice);
    return write_lesson(options, sheet, &notation);
}

static ExitStatus show_plan(const Options *options, const PracticePlan *plan)
{
    Tui *tui = open_screen(options, plan->own);
    if (!tui)
        return STATUS_TROUBLE;
    Progress *progress = progress_open(tui->store);
    Practice *practice = begin_practice(options, plan, progress, &tui->look.notation);
    if (practice)
        show_exercises(tui, practice);
    progress_free(progress);
    tui_close(tui);
    return practice ? STATUS_DONE : report_no_exercise(plan);
}

// Answers are judged against the one solution, from a position without mistakes.
static ExitStatus read_own_puzzle(Input *input, Entry *entry)
{
    ExitStatus status = STATUS_DONE;
    if (!input_next(input, entry, &status))
        return STATUS_TROUBLE;
    Diagnosis diagnosis;
    diagnose(&entry->puzzle, &diagnosis);
    if (is_sound(&diagnosis))
        return STATUS_DONE;
    return report_ending(input_name(input), entry->report.line, ending_unless_unique(&diagnosis));
}

ExitStatus run_practice(const Options *options, Input *input)
{
    Topic topic = {0};
    if (options->topic && !parse_topic(options->topic, &topic))
        return STATUS_TROUBLE;
    PracticePlan plan = {.wanted = topic.kind == TOPIC_FAMILY
                                       ? family_techniques((FamilyId)topic.subject)
                                       : topic_techniques(topic)};
    Entry entry;
    if (input) {
        ExitStatus fault = read_own_puzzle(input, &entry);
        if (fault != STATUS_DONE)
            return fault;
        plan.own = &entry;
    } else {
        if (!parse_bank(options, topic.kind == TOPIC_VARIANT ? topic_variants(topic) : 0,
                        &plan.kind) ||
            !is_no_problem(exercises_refusal(plan.wanted, plan.kind)))
            return STATUS_TROUBLE;
    }
    return wants_screen(options) ? show_plan(options, &plan) : write_exercises(options, &plan);
}
