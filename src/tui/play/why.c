#include "tui/play/why.h"

#include "technique/explain_step.h"
#include "technique/forcing/refute.h"
#include "tui/frame/dialog.h"
#include "tui/walkthrough/walkthrough.h"
#include "tutor/game/clues.h"

enum {
    MOST_WORDS = 150
};

// It takes no candidates, and tells nothing of the cell's true digit.
static bool show_clash(Tui *tui, const Puzzle *puzzle, Question question)
{
    if (question.digit == NO_DIGIT)
        return false;
    Position position;
    position_start(&position, puzzle);
    const Candidate entry = candidate_of(question.cell, question.digit);
    Teller teller = teller_begin("", &position, &tui->look.notation);
    begin_beat(&teller);
    name_candidate(&teller, entry, ROLE_PLAIN);
    retitle(&teller, _("Why {cell} cannot be {digit}"));
    bool is_clash = show_blocker(&teller, &position, entry);
    if (is_clash) {
        show_candidate(&teller, entry, ROLE_MISTAKE);
        show_legend(&teller, ROLE_MISTAKE, _("your move"));
        say(&teller,
            _("{house} already has its {digit}, in {blocker}. So {cell} cannot be {digit}."));
    }
    g_autoptr(Explanation) explanation = teller.explanation;
    explanation->drawn_candidates = 0;
    if (is_clash)
        dialog_explain(tui, explanation, NULL);
    return is_clash;
}

static bool show_refutation(Tui *tui, const Puzzle *puzzle, Question question)
{
    Position position;
    position_start(&position, puzzle);
    if (question.digit == NO_DIGIT || !position_has(&position, question.cell, question.digit))
        return false;
    g_autoptr(Refuter) refuter = refuter_new();
    refuter_start(refuter, &position, NULL);
    g_autofree Step *step = g_new(Step, 1);
    if (!refutation_step(refuter, candidate_of(question.cell, question.digit), FORCING_NET,
                         MOST_WORDS, step))
        return false;
    const Notation *notation = &tui->look.notation;
    g_autoptr(Explanation) explanation = explain_step(step, &position, notation);
    g_free(explanation->title);
    explanation->title = g_strdup_printf(
        _("Why %s cannot be %s"), cell_label(notation, position.geometry, question.cell).text,
        notation->symbols.text[question.digit]);
    explanation->shows_notation = false;
    dialog_explain(tui, explanation, NULL);
    return true;
}

void show_why(Tui *tui, const Puzzle *puzzle, Question question)
{
    if (!show_clash(tui, puzzle, question) && !show_refutation(tui, puzzle, question))
        walk_through(tui, puzzle, &(Route){.question = &question});
}
