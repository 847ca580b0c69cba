#include "tutor/course.h"

#include "base/gettext.h"
#include "technique/names.h"

#include <glib.h>

static Topic *list_classic_topics(Topic *next)
{
    unsigned introduced = 0;
    bool has_marks = false;
    *next++ = (Topic){TOPIC_BASICS, 0};
    FOR_EACH_IN_ORDER (technique, techniques_for_variants(0), BY_EASE) {
        if (!has_marks && !is_single(technique)) {
            *next++ = (Topic){TOPIC_MARKS, 0};
            has_marks = true;
        }
        FamilyId family = techniques[technique]->family;
        int sample_tier = techniques[families[family]->sample]->ease.tier;
        if (!has_bit(introduced, family) && techniques[technique]->ease.tier >= sample_tier) {
            *next++ = family_topic(family);
            introduced |= bit(family);
        }
        *next++ = technique_topic(technique);
    }
    return next;
}

static gpointer list_course(gpointer course)
{
    Topic *next = list_classic_topics(course);
    TechniqueSet taught = techniques_for_variants(0);
    for (BankKind kind = BANK_DIAGONAL; kind < BANK_KINDS; kind++) {
        *next++ = (Topic){TOPIC_VARIANT, (int)kind};
        TechniqueSet brought =
            techniques_minus(techniques_for_variants(bank_variants(kind)), taught);
        FOR_EACH_IN_ORDER (technique, brought, BY_EASE)
            *next++ = technique_topic(technique);
        taught = techniques_or(taught, brought);
    }
    g_assert(next == (Topic *)course + COURSE_LENGTH);
    return course;
}

Topic course_topic(int index)
{
    static Topic course[COURSE_LENGTH];
    static GOnce once = G_ONCE_INIT;
    return ((const Topic *)g_once(&once, list_course, course))[index];
}

int course_index(Topic topic)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        if (course_topic(i).kind == topic.kind && course_topic(i).subject == topic.subject)
            return i;
    }
    g_assert_not_reached();
}

static const Name *topic_name(Topic topic)
{
    static const Name basics = {"basics", N_("The Basics"), "rules"};
    static const Name marks = {"pencil-marks", N_("Pencil Marks"), "marks,candidates,メモ"};
    static const Name variants[BANK_KINDS] = {
        [BANK_DIAGONAL] = {"diagonal", N_("Diagonal Sudoku"), "sudoku-x,対角線"},
        [BANK_WINDOKU] = {"windoku", N_("Windoku"), "hyper"},
        [BANK_JIGSAW] = {"jigsaw", N_("Jigsaw Sudoku"), "irregular,ジグソー"},
    };
    switch (topic.kind) {
    case TOPIC_FAMILY:
        return &families[topic.subject]->name;
    case TOPIC_TECHNIQUE:
        return &techniques[topic.subject]->name;
    case TOPIC_VARIANT:
        return &variants[topic.subject];
    default:
        return topic.kind == TOPIC_MARKS ? &marks : &basics;
    }
}

const char *topic_id(Topic topic)
{
    return topic_name(topic)->id;
}

const char *topic_title(Topic topic)
{
    return _(topic_name(topic)->title);
}

TechniqueSet topic_techniques(Topic topic)
{
    switch (topic.kind) {
    case TOPIC_FAMILY:
        return techniques_and(family_techniques((FamilyId)topic.subject),
                              techniques_for_variants(0));
    case TOPIC_TECHNIQUE:
        return techniques_of((TechniqueId)topic.subject);
    case TOPIC_VARIANT:
        return bank_techniques((BankKind)topic.subject);
    default:
        return NO_TECHNIQUES;
    }
}

unsigned topic_variants(Topic topic)
{
    if (topic.kind == TOPIC_VARIANT)
        return bank_variants((BankKind)topic.subject);
    return topic.kind == TOPIC_TECHNIQUE ? techniques[topic.subject]->variants : 0;
}

static char *refusal(const char *title, TechniqueSet wanted, BankKind kind)
{
    int size = bank_grid_size(kind);
    int smallest = MAX_SIZE;
    FOR_EACH_TECHNIQUE (technique, wanted) {
        if (exercise_count(technique, kind))
            return NULL;
        smallest = MIN(smallest, techniques[technique]->smallest_grid);
    }
    if (smallest > size)
        return g_strdup_printf(_("a %dx%d grid is too small for %s: something easier always does "
                                 "the same there"),
                               size, size, title);
    return g_strdup_printf(_("there are no exercises on %s for such a grid; leave out --box and "
                             "--variant"),
                           title);
}

char *exercises_refusal(TechniqueSet wanted, BankKind kind)
{
    if (!techniques_any(wanted))
        return NULL;
    Topic topic;
    if (!topic_for_techniques(wanted, &topic))
        topic = technique_topic(first_technique(wanted));
    return refusal(topic_title(topic), wanted, kind);
}

char *topic_refusal(Topic topic, BankKind kind)
{
    if (kind == BANK_9X9)
        return NULL;
    if (topic_variants(topic))
        return g_strdup_printf(_("%s is taught on a 9x9 grid only"), topic_title(topic));
    if (topic.kind == TOPIC_FAMILY)
        return refusal(topic_title(topic), techniques_of(families[topic.subject]->sample), kind);
    return topic.kind == TOPIC_TECHNIQUE ? exercises_refusal(topic_techniques(topic), kind) : NULL;
}

int list_lessons(BankKind kind, Topic topics[COURSE_LENGTH])
{
    int length = 0;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        g_autofree char *reason = topic_refusal(course_topic(i), kind);
        if (!reason)
            topics[length++] = course_topic(i);
    }
    return length;
}

bool topic_for_techniques(TechniqueSet set, Topic *topic)
{
    if (!techniques_any(set))
        return false;
    *topic = technique_topic(first_technique(set));
    if (techniques_equal(topic_techniques(*topic), set))
        return true;
    *topic = family_topic(techniques[topic->subject]->family);
    return techniques_within(topic_techniques(*topic), set) &&
           techniques_within(set, family_techniques((FamilyId)topic->subject));
}

static bool is_called(const Name *name, const char *text)
{
    g_autofree char *lower = g_ascii_strdown(text, -1);
    g_auto(GStrv) aliases = g_strsplit(name->aliases, ",", -1);
    return g_strcmp0(lower, name->id) == 0 || g_strcmp0(text, _(name->title)) == 0 ||
           g_strv_contains((const char *const *)aliases, lower);
}

bool topic_find(const char *name, Topic *topic)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        *topic = course_topic(i);
        if (is_called(topic_name(*topic), name))
            return true;
    }
    NameMatch match = find_name(name);
    *topic = (Topic){match.is_family ? TOPIC_FAMILY : TOPIC_TECHNIQUE, match.index};
    return match.name != NULL;
}
