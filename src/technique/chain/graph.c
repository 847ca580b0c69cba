#include "technique/chain/graph.h"

#include <string.h>

enum {
    NO_NODE = 0xffff
};

// Nodes are filed under their digit and first cell: a node can be weakly linked only to those
// whose first cell is one of its seers.
typedef struct {
    ChainGraph graph;
    uint16_t candidate_nodes[MAX_CELLS][MAX_SIZE];
    uint16_t first_filed[MAX_CELLS][MAX_SIZE], next_filed[MAX_NODES];
} Builder;

static uint16_t node_for(Builder *builder, int house, int digit, unsigned places)
{
    ChainGraph *graph = &builder->graph;
    const Geometry *geometry = graph->position->geometry;
    int first = geometry->cell_at[house][lowest_bit(places)];
    bool is_candidate = !without_lowest(places);
    if (is_candidate && builder->candidate_nodes[first][digit] != NO_NODE)
        return builder->candidate_nodes[first][digit];
    CellSet seers = cells_seeing(geometry, graph->position->holders[digit], house, places);
    CellSet cells = cells_minus(position_homes(graph->position, house, digit), seers);
    for (uint16_t id = builder->first_filed[first][digit]; id != NO_NODE;
         id = builder->next_filed[id]) {
        if (cells_equal(graph->nodes[id].cells, cells))
            return id;
    }
    uint16_t id = (uint16_t)graph->node_count++;
    graph->nodes[id] = (GraphNode){{(uint8_t)house, (uint8_t)digit, (PlaceSet)places},
                                   is_candidate ? first : NO_CELL,
                                   cells,
                                   seers};
    builder->next_filed[id] = builder->first_filed[first][digit];
    builder->first_filed[first][digit] = id;
    if (is_candidate)
        builder->candidate_nodes[first][digit] = id;
    return id;
}

// NULL once the graph is full.
static Hub *new_hub(ChainGraph *graph, LinkKind kind, int house, unsigned places)
{
    if (graph->hub_count == MAX_HUBS || graph->node_count + MAX_SET_CELLS >= MAX_NODES)
        return NULL;
    Hub *hub = &graph->hubs[graph->hub_count++];
    hub->kind = (uint8_t)kind;
    hub->house = (uint8_t)house;
    hub->places = (PlaceSet)places;
    hub->count = 0;
    return hub;
}

static void link_digits(Builder *builder, LinkKind kind, int house, unsigned places,
                        unsigned digits)
{
    Hub *hub = new_hub(&builder->graph, kind, house, places);
    FOR_EACH_BIT (digit, hub ? digits : 0)
        hub->nodes[hub->count++] =
            node_for(builder, house, digit, builder->graph.position->places[house][digit] & places);
}

static void link_places(Builder *builder, int house, int digit, unsigned one, unsigned other)
{
    Hub *hub = new_hub(&builder->graph, LINK_IN_HOUSE, house, one | other);
    if (hub) {
        hub->nodes[hub->count++] = node_for(builder, house, digit, one);
        hub->nodes[hub->count++] = node_for(builder, house, digit, other);
    }
}

static void add_cell_links(Builder *builder, const Position *position)
{
    FOR_EACH_CELL (cell, position_bivalue_cells(position))
        link_digits(builder, LINK_IN_CELL, position->geometry->house_of[cell][ROW],
                    bit(cell_column(position->geometry, cell)), position->candidates[cell]);
}

static void add_house_links(Builder *builder, const Position *position)
{
    for (int house = 0; house < position->geometry->house_count; house++) {
        FOR_EACH_BIT (digit, position->missing[house]) {
            unsigned places = position->places[house][digit];
            if (is_two_bits(places))
                link_places(builder, house, digit, places & ~without_lowest(places),
                            without_lowest(places));
        }
    }
}

// `segments` are the stretches of the house that lie in one other house too.
static void add_group_links_in(Builder *builder, int house, const PlaceSet *segments, int count)
{
    const Position *position = builder->graph.position;
    FOR_EACH_BIT (digit, position->missing[house]) {
        unsigned places = position->places[house][digit];
        if (!without_lowest(without_lowest(places)))
            continue;
        for (int i = 0; i < count; i++) {
            unsigned rest = places & ~segments[i];
            if (!rest || !without_lowest(places & segments[i]))
                continue;
            for (int k = 0; k < count; k++) {
                bool is_mirror = k < i && without_lowest(rest) && (places & segments[k]) == rest;
                if (!(rest & ~segments[k])) {
                    if (!is_mirror)
                        link_places(builder, house, digit, places & segments[i], rest);
                    break;
                }
            }
        }
    }
}

static void add_group_links(Builder *builder, const Geometry *geometry)
{
    PlaceSet segments[MAX_HOUSES][MAX_HOUSES] = {0};
    int counts[MAX_HOUSES] = {0};
    for (int i = 0; i < geometry->crossing_count; i++) {
        Crossing crossing = geometry->crossings[i];
        segments[crossing.first][counts[crossing.first]++] = crossing.in_first;
        segments[crossing.second][counts[crossing.second]++] = crossing.in_second;
    }
    for (int house = 0; house < geometry->house_count; house++)
        add_group_links_in(builder, house, segments[house], counts[house]);
}

static void add_set_links(Builder *builder, SetList list)
{
    for (int i = 0; i < list.count; i++) {
        const AlmostLockedSet *set = &list.sets[i];
        if (set->size > 1 && without_lowest(set->exposed))
            link_digits(builder, LINK_IN_SET, set->group.house, set->group.places, set->exposed);
    }
}

static void add_weak_links(Builder *builder)
{
    ChainGraph *graph = &builder->graph;
    int count = 0;
    for (int id = 0; id < graph->node_count; id++) {
        const GraphNode *node = &graph->nodes[id];
        int digit = node->claim.digit;
        graph->first_weak[id] = count;
        if (count >= MAX_WEAK_LINKS)
            continue;
        FOR_EACH_CELL (seer, node->seers) {
            for (uint16_t other = builder->first_filed[seer][digit]; other != NO_NODE;
                 other = builder->next_filed[other]) {
                graph->weak[count] = other;
                count += cells_within(graph->nodes[other].cells, node->seers);
            }
        }
        if (!graph->recipe.within_cells || node->cell == NO_CELL)
            continue;
        FOR_EACH_BIT (rival, graph->position->candidates[node->cell] & ~bit(digit)) {
            graph->weak[count] = builder->candidate_nodes[node->cell][rival];
            count += graph->weak[count] != NO_NODE;
        }
    }
    graph->first_weak[graph->node_count] = count;
}

static bool is_same_recipe(GraphRecipe a, GraphRecipe b)
{
    return a.cells == b.cells && a.houses == b.houses && a.groups == b.groups &&
           a.most_set_cells == b.most_set_cells && a.within_cells == b.within_cells;
}

const ChainGraph *chain_graph(Search *search, GraphRecipe recipe)
{
    const Position *position = search->position;
    bool is_current = false;
    Builder *builder = search_scratch(search, SCRATCH_CHAIN_GRAPH, sizeof *builder, &is_current);
    ChainGraph *graph = &builder->graph;
    if (is_current && is_same_recipe(graph->recipe, recipe))
        return graph;
    graph->position = position;
    graph->recipe = recipe;
    graph->node_count = graph->hub_count = 0;
    memset(builder->candidate_nodes, 0xff,
           sizeof builder->candidate_nodes[0] * position->geometry->cell_count);
    memset(builder->first_filed, 0xff,
           sizeof builder->first_filed[0] * position->geometry->cell_count);
    if (recipe.cells)
        add_cell_links(builder, position);
    if (recipe.houses)
        add_house_links(builder, position);
    if (recipe.groups)
        add_group_links(builder, position->geometry);
    if (recipe.most_set_cells)
        add_set_links(builder, almost_locked_sets(search, recipe.most_set_cells));
    add_weak_links(builder);
    return graph;
}
