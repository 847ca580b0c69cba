#include "tutor/game/review.h"

#include "tutor/state/progress.h"

enum {
    // A long pause is at least so long, and so many times the player's usual one.
    LONG_PAUSE_SECONDS = 60,
    LONG_PAUSE_FACTOR = 3,
};

typedef struct {
    Review *review;
    ReasonSearch search;
    CellState cells[MAX_CELLS];    // before the turn in hand
    DigitSet ruled_out[MAX_CELLS]; // by the steps behind the moves so far
    int moves, long_pause;
    int pause;          // the longest since the last moment
    bool is_helped;     // a hint has yet to be used
    TechniqueId hinted; // its technique, or NO_TECHNIQUE
} Reviewer;

static int by_value(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static int pause_before(const Journal *journal, guint index)
{
    return journal_turn(journal, index)->seconds -
           (index ? journal_turn(journal, index - 1)->seconds : 0);
}

static int long_pause_in(const Journal *journal)
{
    g_autofree int *pauses = g_new0(int, journal->len + 1);
    for (guint i = 0; i < journal->len; i++)
        pauses[i] = pause_before(journal, i);
    qsort(pauses, journal->len, sizeof *pauses, by_value);
    return MAX(LONG_PAUSE_SECONDS,
               MIN(pauses[journal->len / 2], G_MAXINT / LONG_PAUSE_FACTOR) * LONG_PAUSE_FACTOR);
}

static void add_moment(Reviewer *reviewer, Moment *moment)
{
    if (moment->step)
        moment->technique = moment->step->technique;
    g_array_append_vals(reviewer->review->moments, moment, 1);
    reviewer->review->counts[moment->kind]++;
}

static Moment begin_moment(const Reviewer *reviewer, const Turn *turn)
{
    Moment moment = {
        .move = reviewer->moves + 1, .seconds = turn->seconds, .technique = turn->technique};
    Puzzle puzzle;
    game_sound_puzzle(reviewer->review->game, reviewer->cells, &puzzle);
    position_start(&moment.position, &puzzle);
    return moment;
}

static void add_claim(Moment *moment, int cell, int digit, bool is_placement)
{
    if (moment->claim_count++ == 0 || is_placement)
        moment->claim = (MoveClaim){candidate_of(cell, digit), is_placement};
}

static void find_claims(const Reviewer *reviewer, const Turn *turn, Moment *moment)
{
    for (guint i = 0; i < turn->updates->len; i++) {
        const CellUpdate *update = &g_array_index(turn->updates, CellUpdate, i);
        CellState before = reviewer->cells[update->cell];
        if (update->state.value != NO_DIGIT && update->state.value != before.value)
            add_claim(moment, update->cell, update->state.value, true);
        FOR_EACH_BIT (digit, update->state.erased & ~before.erased &
                                 moment->position.candidates[update->cell])
            add_claim(moment, update->cell, digit, false);
    }
}

// Adds the easiest step that was there, and returns its technique or NO_TECHNIQUE.
static TechniqueId add_easiest(Reviewer *reviewer, const Turn *turn, MomentKind kind)
{
    Moment moment = begin_moment(reviewer, turn);
    moment.kind = kind;
    moment.pause = reviewer->pause;
    moment.step = easiest_for_a_person(&reviewer->search, &moment.position);
    if (!moment.step)
        return NO_TECHNIQUE;
    add_moment(reviewer, &moment);
    return moment.technique;
}

static void tally(int counts[TECHNIQUE_COUNT], TechniqueId technique)
{
    if (technique != NO_TECHNIQUE)
        counts[technique]++;
}

// The last moment, if it is a hint that no move has followed; else NULL.
static Moment *open_hint(const Review *review)
{
    GArray *moments = review->moments;
    Moment *last = moments->len ? &g_array_index(moments, Moment, moments->len - 1) : NULL;
    return last && last->kind == MOMENT_HINT && !last->claim_count ? last : NULL;
}

static void review_hint(Reviewer *reviewer, const Turn *turn)
{
    Review *review = reviewer->review;
    reviewer->is_helped = true;
    reviewer->hinted = turn->technique;
    // Asking again is not being stuck again, and nor is asking about a mistake.
    Game then = *review->game;
    memcpy(then.cells, reviewer->cells, sizeof then.cells);
    if (game_has_mistake(&then) || open_hint(review))
        return;
    TechniqueId easiest = add_easiest(reviewer, turn, MOMENT_HINT);
    tally(review->missed, turn->technique == NO_TECHNIQUE ? easiest : turn->technique);
    reviewer->pause = 0;
}

// A player on paper may still know what an earlier step ruled out.
static void find_reason(Reviewer *reviewer, Moment *moment)
{
    const Position written = moment->position;
    moment->step = find_reason_for(&reviewer->search, &moment->position, moment->claim);
    if (!moment->step && moment->claim.is_placement) {
        FOR_EACH_CELL (cell, written.geometry->all_cells) {
            FOR_EACH_BIT (digit, reviewer->ruled_out[cell])
                position_eliminate(&moment->position, cell, digit);
        }
        moment->step = find_reason_for(&reviewer->search, &moment->position, moment->claim);
    }
    if (!moment->step) {
        moment->position = written;
        return;
    }
    moment->skips_steps = !positions_are_equal(&written, &moment->position);
    FOR_EACH_CELL (cell, written.geometry->all_cells)
        reviewer->ruled_out[cell] |= written.candidates[cell] & ~moment->position.candidates[cell];
    for (int i = 0; i < moment->step->elimination_count; i++) {
        Candidate removed = moment->step->eliminations[i];
        reviewer->ruled_out[candidate_cell(removed)] |= bit(candidate_digit(removed));
    }
}

static MomentKind judge_move(Reviewer *reviewer, const Turn *turn, Moment *moment)
{
    Candidate candidate = moment->claim.candidate;
    bool is_true = reviewer->review->game->solution.values[candidate_cell(candidate)] ==
                   candidate_digit(candidate);
    if (is_true != moment->claim.is_placement)
        return MOMENT_MISTAKE;
    if (turn->kind == TURN_BY_HINT)
        return MOMENT_HELPED;
    find_reason(reviewer, moment);
    if (turn->kind == TURN_BY_PROOF)
        return MOMENT_PROVED;
    if (reviewer->is_helped && (!moment->step || reviewer->hinted == NO_TECHNIQUE ||
                                moment->step->technique == reviewer->hinted))
        return MOMENT_HELPED;
    return moment->step ? MOMENT_FOUND : MOMENT_GUESS;
}

// The removals of one step are made one by one, but found once.
static bool continues_last_step(const Review *review, const Moment *moment)
{
    const Moment *last =
        review->moments->len ? review_moment(review, (int)review->moments->len - 1) : NULL;
    return last && last->kind == MOMENT_FOUND && last->step && !last->claim.is_placement &&
           !moment->claim.is_placement &&
           step_rules_out(last->step, moment->position.geometry, moment->claim.candidate);
}

// A hint and the move that carries it out are one moment.
static bool join_hint(Reviewer *reviewer, const Moment *move)
{
    Moment *hint = open_hint(reviewer->review);
    if (!hint || move->kind != MOMENT_HELPED)
        return false;
    const Step *step = move->step;
    if (!step && move->technique != NO_TECHNIQUE)
        step = find_reason_by(&reviewer->search, &move->position, move->technique, move->claim);
    if (!step)
        return false;
    *hint = *move;
    hint->kind = MOMENT_HINT;
    hint->step = step;
    hint->technique = step->technique;
    return true;
}

static void review_move(Reviewer *reviewer, const Turn *turn)
{
    Review *review = reviewer->review;
    Moment moment = begin_moment(reviewer, turn);
    find_claims(reviewer, turn, &moment);
    if (!moment.claim_count)
        return;
    moment.kind = judge_move(reviewer, turn, &moment);
    bool is_astray = moment.kind == MOMENT_GUESS || moment.kind == MOMENT_MISTAKE;
    if (moment.kind == MOMENT_FOUND && !continues_last_step(review, &moment))
        tally(review->found, moment.step->technique);
    if (reviewer->pause >= reviewer->long_pause && !is_astray && moment.kind != MOMENT_HELPED)
        tally(review->slow, add_easiest(reviewer, turn, MOMENT_PAUSE));
    if (!join_hint(reviewer, &moment))
        add_moment(reviewer, &moment);
    if (is_astray)
        tally(review->missed, add_easiest(reviewer, turn, MOMENT_INSTEAD));
    reviewer->is_helped = reviewer->is_helped && moment.kind == MOMENT_HELPED &&
                          turn->kind == TURN_BY_HAND && !moment.claim.is_placement;
    reviewer->pause = 0;
    reviewer->moves++;
}

// What held the player up most; failing that, the next technique beyond those that were found.
static TechniqueId choose_practice_for(const Review *review)
{
    TechniqueSet usual = techniques_and(default_techniques(), techniques_for_variants(0));
    TechniqueId worst = NO_TECHNIQUE;
    TechniqueId hardest = NO_TECHNIQUE;
    int most = 0;
    FOR_EACH_IN_ORDER (technique, default_techniques(), BY_EASE) {
        int trouble = 2 * review->missed[technique] + review->slow[technique];
        worst = trouble > most ? technique : worst;
        most = MAX(most, trouble);
        hardest = review->found[technique] ? technique : hardest;
    }
    if (worst != NO_TECHNIQUE)
        return worst;
    TechniqueId next = technique_after(usual, hardest, BY_EASE);
    return next == NO_TECHNIQUE ? hardest : next;
}

Review *review_new(const Game *game, const atomic_bool *cancel)
{
    Review *review = g_new0(Review, 1);
    review->game = game;
    review->moments = g_array_new(FALSE, FALSE, sizeof(Moment));
    review->steps = step_list_new();
    g_autoptr(Solver) solver = solver_new();
    Reviewer reviewer = {review, .search = {solver, &game->definition, cancel, review->steps},
                         .long_pause = long_pause_in(game->journal)};
    game_first_cells(game, reviewer.cells);
    for (guint i = 0; i < game->journal->len && !(cancel && *cancel); i++) {
        const Turn *turn = journal_turn(game->journal, i);
        reviewer.pause = MAX(reviewer.pause, pause_before(game->journal, i));
        if (turn->kind == TURN_ASKING)
            review_hint(&reviewer, turn);
        else if (turn->kind == TURN_BACK)
            reviewer.is_helped = false;
        else
            review_move(&reviewer, turn);
        turn_apply(turn, reviewer.cells);
    }
    review->to_practice = choose_practice_for(review);
    return review;
}

void review_free(Review *review)
{
    if (!review)
        return;
    g_array_unref(review->moments);
    step_list_free(review->steps);
    g_free(review);
}

void review_count(const Review *review, SavedGame *saved, Store *store)
{
    if (saved->game->is_counted)
        return;
    saved->game->is_counted = true;
    saved_game_save(saved, store);
    g_autoptr(Progress) progress = progress_open(store);
    FOR_EACH_TECHNIQUE (technique, all_techniques()) {
        if (review->found[technique] || review->missed[technique])
            progress_record_game(progress, techniques[technique]->name.id,
                                 review->found[technique] > review->missed[technique]);
    }
}

bool moment_is_notable(const Moment *moment)
{
    return moment->kind == MOMENT_FOUND ? !is_single(moment->technique)
                                        : moment->kind != MOMENT_HELPED;
}
