#include "tutor/lesson/terms.h"

#include "solve/explain.h"

// It is told wherever its pattern, a regular expression, is found.
typedef struct {
    const char *pattern, *text;
} Gloss;

// These are looked for in a lesson's untranslated text.
static const Gloss terms[] = {
    {"strong link",
     N_("A strong link joins two claims of which at least one is true: the only two places for a "
        "digit in a house, or the only two candidates of a cell. If not this, then that.")},
    {"weak link", N_("A weak link joins two claims of which at most one is true: one digit in two "
                     "cells that see each other, or two digits in one cell. If this, then not "
                     "that.")},
    {"\\b(base|cover) (line|house)",
     N_("The base is the houses in which you count a digit's places. The cover is as many other "
        "houses, which take in those places.")},
    {"\\bfins?\\b", N_("A fin is a place in the base that the cover leaves out.")},
    {"\\bcolours?\\b",
     N_("Two candidates get opposite colours when exactly one of them is true. Throughout a "
        "network of such pairs, one colour is true and the other false.")},
    {"deadly pattern|second solution",
     N_("A deadly pattern is some cells, none of them a given, whose digits could be swapped "
        "without breaking a rule. A puzzle with one solution never ends in one.")},
    {"almost locked",
     N_("An almost locked set is some cells of one house that have one more digit than cells. If "
        "it loses any one digit, it must hold all the others.")},
    {"restricted digit",
     N_("A digit is restricted between two sets when each of its places in one sees each in the "
        "other, so that at most one set can hold it.")},
    {0},
};

// And these in a step's line of notation.
static const Gloss signs[] = {
    {"\\(", N_("Digits stand in brackets, before their cells.")},
    {"[rc]\\d\\d", N_("Cells of one line are run together: r1c12 is r1c1 and r1c2.")},
    {" = ", N_("= is a strong link: if what is on one side is false, the other side is true.")},
    {"\\(.=.\\)", N_("(8=1) is a strong link inside a cell: if it is not 8, it is 1.")},
    {"\\((.=[^)]{2,}|[^(=]{2,}=.+?)\\)",
     N_("(7=456) is an almost locked set: without 7, its cells hold all of 4, 5 and 6.")},
    {" - ", N_("- is a weak link: if what is on one side is true, the other side is false.")},
    {"\\\\", N_("In a fish, the base comes before the backslash and the cover after it.")},
    {" f[rA-Z]", N_("f marks the fins.")},
    {"=>", N_("After => comes the conclusion. A minus sign there removes the digit.")},
    {0},
};

static void tell_glosses(Teller *teller, const char *opening, const Gloss *glosses,
                         const char *text)
{
    for (const Gloss *gloss = glosses; gloss->pattern; gloss++) {
        if (!g_regex_match_simple(gloss->pattern, text, G_REGEX_CASELESS, 0))
            continue;
        if (opening) {
            begin_beat(teller);
            say(teller, g_steal_pointer(&opening));
        }
        begin_line(teller, 0);
        say(teller, _(gloss->text));
    }
}

void tell_terms(Teller *teller, TechniqueId technique)
{
    const Technique *about = techniques[technique];
    g_autoptr(GString) text = g_string_new(NULL);
    g_string_printf(text, "%s %s %s %s", about->rule, about->idea, about->why, about->trap);
    for (int i = 0; i < MAX_PARAGRAPHS && about->how_to_look[i]; i++)
        g_string_append_printf(text, " %s", about->how_to_look[i]);
    tell_glosses(teller, _("Words that this lesson uses:"), terms, text->str);
}

void add_notation_page(const Author *author, const Example *example)
{
    g_autoptr(Explanation) told =
        example ? explain_step(example->step, &example->exercise.position, author->notation) : NULL;
    if (!told || !told->shows_notation)
        return;
    Teller teller = begin_page(author, PAGE_WORDS, _("Writing it down"), NULL);
    begin_beat(&teller);
    say(&teller, _("The forums write a step in one line, and their notation for chains is called "
                   "Eureka. The example that you have just seen reads:"));
    begin_beat(&teller);
    name_text(&teller, "line", told->notation, ROLE_REASON);
    say(&teller, "{line}");
    tell_glosses(&teller, _("To read it:"), signs, told->notation);
}
