#include "generate/order.h"

#include "format/save.h"
#include "generate/generate.h"
#include "solve/rating.h"

enum {
    // In a row; by then there can be few puzzles left to find.
    MOST_DISGUISES = 200,
    MOST_REPEATS = 1000,
    SHARE_SEED_SHIFT = 48,
};

static void add_share(Order *order, const Request *request, const char *name)
{
    g_autofree char *refusal = request_refusal(request);
    if (!refusal)
        order->shares[order->share_count++] = (Share){.request = *request, .name = name};
}

static void share_among_techniques(Order *order, Request request)
{
    TechniqueSet targets = request_targets(&request);
    // A nested net takes a minute to make, so it has no turn merely as one of its family.
    const TechniqueSet others = techniques_minus(targets, techniques_of(NESTED_NET));
    if (techniques_any(others) &&
        techniques_within(family_techniques(techniques[NESTED_NET]->family), request.wanted))
        targets = others;
    FOR_EACH_TECHNIQUE (technique, targets) {
        request.wanted = techniques_of(technique);
        add_share(order, &request, techniques[technique]->name.title);
    }
}

static void share_among_levels(Order *order, const Request *request)
{
    Request part = *request;
    for (Level level = level_of(request->min_rating); level <= level_of(request->max_rating);
         level++) {
        part.max_rating = MIN(request->max_rating, level_top_rating(level));
        add_share(order, &part, level_name(level));
        part.min_rating = part.max_rating + 1;
    }
}

Order *order_new(const Request *request, bool is_graded, uint64_t seed)
{
    Order *order = g_malloc0(sizeof(Order) + sizeof(Share) * TECHNIQUE_COUNT);
    order->seed = seed;
    order->seen = fingerprints_new();
    if (techniques_any(request->wanted))
        share_among_techniques(order, *request);
    else if (is_graded)
        share_among_levels(order, request);
    else
        add_share(order, request, NULL);
    return order;
}

void order_free(Order *order)
{
    if (order)
        g_hash_table_unref(order->seen);
    g_free(order);
}

void offer_clear(Offer *offer)
{
    if (offer->is_made)
        geometry_release(offer->puzzle.geometry);
    offer->is_made = false;
}

void order_search(Order *order, Solver *solver, Offer *offer)
{
    const uint64_t turn = offer->index % (uint64_t)order->share_count;
    const Share *share = &order->shares[turn];
    const Watch watch = {&share->is_closed, offer->index ? NULL : &order->first_percent};
    offer_clear(offer);
    offer->is_made =
        generate_puzzle(solver, &share->request, order->seed ^ turn << SHARE_SEED_SHIFT,
                        offer->index / (uint64_t)order->share_count, watch, &offer->puzzle);
    if (!offer->is_made)
        return;
    g_autofree char *line = save_puzzle(&offer->puzzle, SAVE_LIBRARY_LINE, NULL);
    offer->as_written = fingerprint_of_text(line);
    offer->in_disguise = fingerprint_of(&offer->puzzle);
}

static bool is_ahead(const Order *order, const Share *share)
{
    for (int i = 0; i < order->share_count; i++) {
        if (!order->shares[i].is_closed && order->shares[i].made < share->made)
            return true;
    }
    return false;
}

static bool is_new_enough(Order *order, const Share *share, const Offer *offer)
{
    const bool is_distinct = fingerprints_add(order->seen, offer->in_disguise);
    if ((!is_distinct && !share->takes_disguises) ||
        !fingerprints_add(order->seen, offer->as_written))
        return false;
    order->disguises += !is_distinct;
    return true;
}

bool order_accept(Order *order, const Offer *offer)
{
    Share *share = &order->shares[offer->index % (uint64_t)order->share_count];
    if (share->is_closed || is_ahead(order, share))
        return false;
    if (!offer->is_made) {
        // One failure among successes only means that the kind is rare.
        share->is_closed = ++share->failures > share->made;
        return false;
    }
    if (!is_new_enough(order, share, offer)) {
        share->takes_disguises |= ++share->repeats >= MOST_DISGUISES;
        share->is_closed = share->repeats >= MOST_REPEATS;
        order->is_exhausted |= share->is_closed;
        return false;
    }
    share->repeats = 0;
    share->made++;
    order->made++;
    return true;
}

bool order_is_open(const Order *order)
{
    for (int i = 0; i < order->share_count; i++) {
        if (!order->shares[i].is_closed)
            return true;
    }
    return false;
}

void order_close(Order *order)
{
    for (int i = 0; i < order->share_count; i++)
        order->shares[i].is_closed = true;
}
