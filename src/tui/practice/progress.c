#include "tui/practice/progress.h"

#include "base/gettext.h"
#include "tui/frame/dialog.h"
#include "tutor/practice/mastery.h"

enum {
    MASTERY_COLUMNS = 12,
    MIXED = TECHNIQUE_COUNT, // in the menu, where each technique's value is its id
};

// "coming on    ✓✗✓✓        7 of 9, due in 3 days"
static char *describe_standing(const Progress *progress, TechniqueId technique, const Look *look)
{
    Standing standing = progress_standing(progress, techniques[technique]->name.id);
    const char *mastery = mastery_words(technique_mastery(progress, technique));
    if (!standing.recent_count)
        return g_strdup(mastery);
    int right = standing.right + standing.found_in_games;
    int tried = right + standing.missed + standing.missed_in_games;
    int days = days_until_due(progress, technique);
    g_autofree char *score =
        days ? g_strdup_printf(PLURAL("%d of %d, due in %d day", "%d of %d, due in %d days", days),
                               right, tried, days)
             : g_strdup_printf(_("%d of %d, due now"), right, tried);
    GString *text = g_string_new(mastery);
    g_string_append_printf(text, "%*s ", MAX(MASTERY_COLUMNS - text_width(mastery), 0), "");
    for (int i = 0; i < standing.recent_count; i++)
        g_string_append(text, standing.recent[i] ? either_form(look, "✓", "+")
                                                 : either_form(look, "✗", "x"));
    g_string_append_printf(text, "%*s  %s", RECENT_ANSWERS - standing.recent_count, "", score);
    return g_string_free(text, FALSE);
}

bool choose_practice(Tui *tui, const Progress *progress, BankKind kind, TechniqueSet *wanted)
{
    g_auto(Menu) menu = {
        _("Progress"),
        .intro =
            _("Your last ten answers in each technique, games included, and how many were right in "
              "all. Five right in a row make it secure. Choose one to practise it."),
        .chosen = MIXED};
    menu_add(&menu, MIXED, _("Mixed practice"),
             techniques_any(due_techniques(progress))
                 ? _("all that you have learnt, first what is due")
                 : _("all that you have learnt"));
    int secure = 0;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        Topic topic = course_topic(i);
        if (topic.kind != TOPIC_TECHNIQUE || !exercise_count((TechniqueId)topic.subject, kind))
            continue;
        TechniqueId technique = (TechniqueId)topic.subject;
        g_autofree char *detail = describe_standing(progress, technique, &tui->look);
        menu_add(&menu, technique, topic_title(topic), detail);
        secure += technique_mastery(progress, technique) == MASTERY_SECURE;
        if (techniques_equal(*wanted, techniques_of(technique)))
            menu.chosen = technique;
    }
    g_autofree char *status = g_strdup_printf(_("%d of %d secure"), secure, menu.count - 1);
    menu.status = status;
    int chosen = dialog_choose(tui, &menu);
    if (chosen >= 0)
        *wanted = chosen == MIXED ? NO_TECHNIQUES : techniques_of(chosen);
    return chosen >= 0;
}
