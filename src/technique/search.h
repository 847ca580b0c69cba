// What a finder is given: a constant position, and a sink for the steps that it finds.
#ifndef NUMPRE_TECHNIQUE_SEARCH_H
#define NUMPRE_TECHNIQUE_SEARCH_H

#include "board/diagnosis.h"
#include "step/step.h"
#include "technique/id.h"

#include <stdatomic.h>

enum {
    NO_CEILING = 999
};

// Tables that finders share, kept from one search to the next so that rating allocates nothing.
typedef enum {
    SCRATCH_ALMOST_LOCKED_SETS,
    SCRATCH_CHAIN_GRAPH,
    SCRATCH_CHAIN_SEARCH,
    SCRATCH_CUTS,
    SCRATCH_DIGITS,
    SCRATCH_LOCKS,
    SCRATCH_NET,
    SCRATCH_REFUTER,
    SCRATCH_SIGHT,
    SCRATCH_SPLITS,
    SCRATCH_COUNT,
} ScratchId;

typedef struct {
    void *memory[SCRATCH_COUNT];
    unsigned current; // bit i: memory[i] was last used for the position now being searched
} Scratch;

typedef struct Search Search;

struct Search {
    const Position *position;
    const Definition *unique; // NULL unless the puzzle is known to have exactly one solution
    // Steps rated above it are not wanted. The sink lowers it as better steps arrive, so a
    // finder whose ratings vary should prune by it.
    int ceiling;
    // False: only the best step will be kept. True: a named pattern offers every instance, and
    // an open-ended search offers a shortest step for each conclusion that it can reach.
    bool wants_all;
    // No easier technique applies here, so a finder may skip what one of them would have found.
    bool has_no_easier;
    // The step is for a person to read, not to rate the puzzle by.
    bool is_for_reading;
    int most_truths; // larger steps are not wanted
    bool (*sink)(Search *search, const Step *step);
    void *sink_data;
    Scratch *scratch;
    const atomic_bool *cancel; // may be NULL
};

// Offers the steps of one technique. A finder never sees the solution, does bounded work, and
// must not crash on a position that has no solution.
typedef void Finder(Search *search, TechniqueId technique);

// Hands a step to the sink, unless it concludes nothing. Returns false if the finder should stop.
static inline bool offer(Search *search, const Step *step)
{
    return !step_concludes(step) || search->sink(search, step);
}

// Long searches ask this now and then.
static inline bool is_cancelled(const Search *search)
{
    return search->cancel && atomic_load_explicit(search->cancel, memory_order_relaxed);
}

// Memory of a fixed size for each id, zeroed when first handed out. `is_current`, if not NULL,
// says whether it has already been asked for in this position.
void *search_scratch(Search *search, ScratchId id, size_t bytes, bool *is_current);
void scratch_free(Scratch *scratch);

// Sudoku Explainer adds a tenth for each of 4, 6, 8, 12, 16, 24, 32... nodes that a chain exceeds.
int length_surcharge(int nodes);

#endif
