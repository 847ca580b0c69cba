// The plan that the lesson on each technique follows, and that on each family.
#include "tutor/lesson/lesson.h"

#include "tutor/lesson/basics.h"
#include "tutor/lesson/locked.h"
#include "tutor/lesson/marks.h"
#include "tutor/lesson/quiz.h"
#include "tutor/lesson/search.h"
#include "tutor/lesson/terms.h"
#include "tutor/lesson/variants.h"
#include "tutor/lesson/whole_puzzle.h"
#include "tutor/practice/task.h"

enum {
    SHEET_EXERCISES = 5,
    QUESTIONS = 4,
    FEW_QUESTIONS = 3,
    // A family's lesson has its own disguise, so as not to spoil the lesson on its sample.
    TECHNIQUE_DISGUISE = 1,
    FAMILY_DISGUISE = 2,
};

static void add_rule_page(const Author *author, TechniqueId technique)
{
    Teller teller = begin_page(author, PAGE_WORDS, _("The rule"), NULL);
    begin_beat(&teller);
    say(&teller, _(techniques[technique]->rule));
    name_technique_terms(&teller, technique);
    say_paragraphs(&teller, (Paragraphs){techniques[technique]->idea});
    tell_terms(&teller, technique);
}

static void add_routine_page(const Author *author, TechniqueId technique, const Paragraphs routine)
{
    Teller teller = begin_page(author, PAGE_WORDS, _("How to look for it"), NULL);
    name_technique_terms(&teller, technique);
    say_paragraphs(&teller, routine);
    begin_beat(&teller);
    say(&teller, _("A word of warning."));
    say(&teller, _(techniques[technique]->trap));
}

static void add_found_example(const Author *author, const Example *example)
{
    bool was_sought = add_search_page(author, example);
    add_worked_page(author, _("A worked example"),
                    was_sought ? _("Here is what that search found.") : NULL, example);
    add_notation_page(author, example);
}

// One like the diagram, then one for each other look that the technique has.
static void add_worked_examples(const Author *author, Deck *deck, const Example *drawn)
{
    unsigned form = drawn ? bit(example_form(drawn)) : ANY_FORM;
    g_autoptr(Example) first = deck_deal(deck, form, is_rewarding);
    add_found_example(author, first);
    unsigned unseen = techniques[deck->technique]->form ? ANY_FORM & ~form : 0;
    while (unseen) {
        g_autoptr(Example) example = deck_deal(deck, unseen, is_rewarding);
        unseen = example ? unseen & ~bit(example_form(example)) : 0;
        add_worked_page(author, _("Another example"),
                        _("Here is the same rule in another setting."), example);
    }
}

static void add_technique_lesson(const Author *author, TechniqueId technique)
{
    const TechniqueSet own = techniques_of(technique);
    Deck deck = {technique, author->kind, TECHNIQUE_DISGUISE, 0};
    g_autoptr(Example) drawn = deck_deal(&deck, ANY_FORM, is_plain);
    add_rule_page(author, technique);
    add_pattern_page(author, _("The pattern"), drawn);
    add_why_page(author, _("Why it must be true"), drawn);
    add_routine_page(author, technique, techniques[technique]->how_to_look);
    add_worked_examples(author, &deck, drawn);
    add_quiz(author, &deck, is_everyday(technique) ? QUESTIONS : FEW_QUESTIONS);
    add_exercise(author, &deck, own);
    add_exercise(author, &deck, own);
    if (is_everyday(technique))
        add_whole_puzzle(author, &deck, own);
}

static void add_members_page(const Author *author, FamilyId family)
{
    Teller teller = begin_page(author, PAGE_WORDS, _("The family"), NULL);
    begin_beat(&teller);
    say(&teller, _("Each of these has a lesson of its own. The number is how hard it is to find, "
                   "on a scale where a full house is 1.0."));
    for (int i = 0; i < COURSE_LENGTH; i++) {
        Topic topic = course_topic(i);
        if (topic.kind != TOPIC_TECHNIQUE || techniques[topic.subject]->family != family)
            continue;
        begin_line(&teller, 0);
        name_text(&teller, "technique", topic_title(topic), ROLE_PLAIN);
        name_text(&teller, "rating", rating_label(techniques[topic.subject]->rating).text,
                  ROLE_PLAIN);
        say(&teller, "{rating}  {technique}");
    }
}

static void add_family_lesson(const Author *author, FamilyId family)
{
    const Family *about = families[family];
    Teller teller = begin_page(author, PAGE_WORDS, _("The idea"), NULL);
    say_paragraphs(&teller, about->idea);
    begin_beat(&teller);
    name_text(&teller, "rule", _(about->rule), ROLE_PLAIN);
    say(&teller, _("In short: {rule}"));

    Deck deck = {about->sample, author->kind, FAMILY_DISGUISE, 0};
    g_autoptr(Example) drawn = deck_deal(&deck, ANY_FORM, is_plain);
    g_autoptr(Example) worked = deck_deal(&deck, ANY_FORM, is_rewarding);
    g_autofree char *heading =
        g_strdup_printf(_("A first look: %s"), _(techniques[about->sample]->name.title));
    add_pattern_page(author, heading, drawn);
    add_why_page(author, _("Why it must be true"), drawn);
    add_routine_page(author, about->sample, (Paragraphs){about->how_to_look});
    add_found_example(author, worked);
    add_members_page(author, family);
    add_exercise(author, &deck, techniques_of(about->sample));
    add_exercise(author, &deck, techniques_of(about->sample));
    if (is_everyday(about->sample))
        add_whole_puzzle(author, &deck, techniques_of(about->sample));
}

Lesson *lesson_new(BankKind kind, Topic topic, const Notation *notation)
{
    Lesson *lesson = lesson_begin(topic_title(topic));
    Author author = {lesson, notation, topic_bank(topic, kind)};
    if (topic.kind == TOPIC_BASICS)
        add_basics_lesson(&author);
    else if (topic.kind == TOPIC_MARKS)
        add_marks_lesson(&author);
    else if (topic.kind == TOPIC_VARIANT)
        add_variant_lesson(&author);
    else if (topic.kind == TOPIC_TECHNIQUE)
        add_technique_lesson(&author, (TechniqueId)topic.subject);
    else if (topic.subject == FAMILY_LOCKED)
        add_locked_lesson(&author);
    else
        add_family_lesson(&author, (FamilyId)topic.subject);
    return lesson;
}

Lesson *lesson_of_exercises(Practice *practice)
{
    g_autofree char *title = practice_title(practice);
    const Author author = {lesson_begin(title), &practice->notation, practice->kind};
    do {
        Teller teller = begin_exercise(&author, practice->example);
        tell_steps_taken(&teller, practice);
        end_exercise(&author, &teller, practice->example, practice_named(practice),
                     practice_accepted(practice));
        // A later position of the same puzzle would show the answer.
    } while (!practice->is_own && lesson_length(author.lesson) < SHEET_EXERCISES &&
             practice_next(practice, NULL));
    return author.lesson;
}
