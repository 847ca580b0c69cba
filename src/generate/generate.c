// Few random puzzles need a rare technique, but many nearly do. So the search changes a few
// givens at a time, keeps each change that scores no worse, and starts afresh when it stalls.
#include "generate/generate.h"

#include "generate/attempt.h"
#include "generate/givens.h"
#include "generate/judge.h"
#include "generate/regions.h"
#include "generate/resistance.h"

enum {
    PATIENCE = 1500, // variations without a gain
    LEAST_POLISH = 150000,
    MOST_POLISH = 3000000,
};

typedef struct {
    Judge judge;
    Random random;
    const Geometry *geometry; // held
    Attempt attempt;
    int score;
} Climb;

// A small grid has few puzzles to search, and on a large one each takes longer than is reckoned.
static int64_t work_limit(const Judge *judge)
{
    static const int millions[MAX_SIZE + 1] = {
        [4] = 1, [5] = 3, [6] = 5, [7] = 10, [8] = 20, [9] = 60, [12] = 20, [16] = 8};
    const int size = judge->request.geometry->size;
    return (int64_t)millions[size] * (judge->wants_nesting && size == 9 ? 3000000 : 1000000);
}

// Returns true if the attempt was an improvement.
static bool keep_unless_worse(Climb *climb, const Attempt *attempt)
{
    const int before = climb->score;
    const int score = judge_score(&climb->judge, attempt, NULL);
    if (score >= before) {
        climb->attempt = *attempt;
        climb->score = score;
    }
    return score > before;
}

static bool try_variation(Climb *climb)
{
    Attempt varied = climb->attempt;
    climb->judge.budget.work += VARIATION_WORK;
    const bool wants_givens = climb->score >= SCORE_TOO_BARE ||
                              (climb->score >= SCORE_TOO_HARD && climb->score < SCORE_TOO_EASY);
    const bool gives = random_below(&climb->random, wants_givens ? 2 : 16) == 0;
    return (gives ? attempt_give_more(&varied, &climb->random)
                  : attempt_vary(&varied, &climb->random, &climb->judge.budget)) &&
           keep_unless_worse(climb, &varied);
}

// False if there is nothing to climb from.
static bool start_afresh(Climb *climb)
{
    Judge *judge = &climb->judge;
    const Shape shape = {judge->request.symmetry, judge->request.stencil};
    if (judge->request.draws_regions) {
        geometry_release(climb->geometry);
        climb->geometry = random_jigsaw(judge->request.geometry, &climb->random);
    }
    if (!attempt_start(&climb->attempt, climb->geometry, shape, &climb->random, &judge->budget))
        return false;
    if (judge->wants_nesting && !breed_resistant(&climb->attempt, &climb->random, &judge->budget))
        return false;
    climb->score = judge_score(judge, &climb->attempt, NULL);
    return true;
}

static bool find_match(Climb *climb)
{
    climb->judge.budget.limit = work_limit(&climb->judge);
    climb->score = 0;
    for (int patience = 0; climb->score < SCORE_MET && may_go_on(&climb->judge.budget);) {
        if (patience == 0)
            patience = start_afresh(climb) ? PATIENCE : 0;
        else
            patience = try_variation(climb) ? PATIENCE : patience - 1;
    }
    return climb->score >= SCORE_MET;
}

static void polish_exercise(Climb *climb)
{
    Budget *budget = &climb->judge.budget;
    budget->watch.percent = NULL;
    budget->limit = budget->work + MIN(LEAST_POLISH + budget->work / 2, MOST_POLISH);
    while (may_go_on(budget))
        try_variation(climb);
}

static void blank_spare_givens(Climb *climb)
{
    int cells[MAX_CELLS];
    int count = attempt_list_givens(&climb->attempt, &climb->random, cells);
    for (int i = 0; i < count && !is_called_off(&climb->judge.budget); i++) {
        Attempt sparser = climb->attempt;
        if (attempt_blank(&sparser, cells[i]))
            keep_unless_worse(climb, &sparser);
    }
}

// Mixed twice, so that neighbouring seeds share no puzzles.
Random random_for(uint64_t seed, uint64_t index)
{
    Random mixer = {seed};
    mixer.state = random_next(&mixer) + index;
    return (Random){random_next(&mixer)};
}

static bool make_puzzle(Climb *climb, Puzzle *puzzle)
{
    const bool as_exercise = climb->judge.request.as_exercise;
    if (!find_match(climb))
        return false;
    if (as_exercise)
        polish_exercise(climb);
    blank_spare_givens(climb);
    *puzzle = climb->attempt.puzzle;
    Position shown;
    if (as_exercise && judge_score(&climb->judge, &climb->attempt, &shown) >= SCORE_MET)
        position_to_puzzle(&shown, puzzle);
    return !is_called_off(&climb->judge.budget);
}

bool generate_puzzle(Solver *solver, const Request *request, uint64_t seed, uint64_t index,
                     Watch watch, Puzzle *puzzle)
{
    Climb climb = {.judge = judge_for(request, solver, watch),
                   .random = random_for(seed, index),
                   .geometry = request->geometry};
    climb.judge.turn = index;
    geometry_hold(climb.geometry);
    climb.judge.request.min_givens = choose_least_givens(request, &climb.random);
    bool is_made = false;
    do
        is_made = make_puzzle(&climb, puzzle);
    while (is_made && !judge_finds_in_walkthrough(&climb.judge, puzzle));
    if (!is_made)
        geometry_release(climb.geometry);
    return is_made;
}
