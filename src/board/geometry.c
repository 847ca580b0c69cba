#include "board/geometry.h"

#include "board/lanes.h"

#include <glib.h>
#include <stdatomic.h>
#include <string.h>

static void add_house(Geometry *geometry, House house)
{
    const int id = geometry->house_count++;
    if (id == 0 || house.kind != house_kind(geometry, id - 1))
        geometry->first_house[house.kind] = (uint8_t)id;
    geometry->kind_of[id] = (uint8_t)house.kind;
    geometry->house_cells[id] = house.cells;
    geometry->all_cells = cells_or(geometry->all_cells, house.cells);
    int place = 0;
    FOR_EACH_CELL (cell, house.cells) {
        const int slot = geometry->slot_count[cell]++;
        g_assert(slot < MAX_SLOTS);
        geometry->house_of[cell][slot] = (uint8_t)id;
        geometry->place_in[cell][slot] = (uint8_t)place;
        geometry->cell_at[id][place++] = (uint8_t)cell;
        geometry->houses_at[cell] |= house_bit(id);
    }
}

static void link_houses_at(Geometry *geometry, int cell)
{
    const uint8_t *houses = geometry->house_of[cell];
    CellSet peers = {0};
    FOR_EACH_SLOT (slot, geometry, cell) {
        const PlaceSet place = bit_table[geometry->place_in[cell][slot]];
        peers = cells_or(peers, geometry->house_cells[houses[slot]]);
        FOR_EACH_SLOT (other, geometry, cell)
            geometry->covered[houses[other]][houses[slot]] |= place;
    }
    geometry->peers[cell] = peers;
    cells_remove(&geometry->peers[cell], cell);
}

static void add_crossing(Geometry *geometry, int first, int second)
{
    g_assert(geometry->crossing_count < MAX_CROSSINGS);
    geometry->crossings[geometry->crossing_count++] =
        (Crossing){(uint8_t)first, (uint8_t)second, geometry->covered[second][first],
                   geometry->covered[first][second]};
}

static void add_crossings_after(Geometry *geometry, int one)
{
    HouseSet crossing = 0;
    for (int first = 0; first < geometry->house_count; first += LANE_COUNT)
        crossing |=
            (HouseSet)(uint16_t)~lanes_with_at_most(lanes_load(&geometry->covered[one][first]), 1)
            << first;
    FOR_EACH_HOUSE (other, crossing & -house_bit(one + 1)) {
        const bool swaps = is_line(geometry, other) && !is_line(geometry, one);
        add_crossing(geometry, swaps ? other : one, swaps ? one : other);
    }
}

static void join_lines(Geometry *geometry, int line)
{
    const int first = house_id(geometry, house_kind(geometry, line), 0);
    Lanes joined = {0};
    for (int index = 0; index < geometry->size; index++) {
        const int block = house_id(geometry, BLOCK, index);
        joined = lanes_union(joined, lanes_and(lanes_load(&geometry->covered[block][first]),
                                               geometry->covered[block][line]));
    }
    memcpy(geometry->joined[line], &joined, sizeof(PlaceSet) * geometry->size);
}

static void build(Geometry *geometry, const Rules *rules)
{
    geometry->rules = *rules;
    geometry->size = rules->size;
    geometry->cell_count = rules->size * rules->size;
    geometry->all_digits = (DigitSet)(bit(rules->size) - 1);
    geometry->mark_columns = is_jigsaw(geometry) ? 2 + (rules->size > 4) : rules->box_columns;
    geometry->mark_rows = (rules->size + geometry->mark_columns - 1) / geometry->mark_columns;
    House houses[MAX_HOUSES];
    for (int i = 0, count = list_houses(rules, houses); i < count; i++)
        add_house(geometry, houses[i]);
    for (int cell = 0; cell < geometry->cell_count; cell++)
        link_houses_at(geometry, cell);
    for (int house = 0; house < geometry->house_count; house++)
        add_crossings_after(geometry, house);
    for (int line = 0; line < house_id(geometry, BLOCK, 0); line++)
        join_lines(geometry, line);
}

// The geometries that have been asked for, by their rules.
typedef struct {
    Geometry geometry;
    long holds;
} Kept;

static GMutex kept_lock;
static GHashTable *kept_by_rules;
static uint64_t last_serial;

static guint hash_rules(gconstpointer rules)
{
    g_autoptr(GBytes) bytes =
        g_bytes_new_static(rules, offsetof(Rules, regions) + sizeof((Rules){0}).regions);
    return g_bytes_hash(bytes);
}

static gboolean rules_are_equal(gconstpointer a, gconstpointer b)
{
    const Rules *one = a;
    const Rules *other = b;
    return one->size == other->size && one->box_rows == other->box_rows &&
           one->variants == other->variants &&
           memcmp(one->regions, other->regions, sizeof one->regions) == 0;
}

static Rules normalised(const Rules *rules)
{
    if (!(rules->variants & VARIANT_JIGSAW))
        return (Rules){rules->size, rules->box_rows, rules->box_columns, rules->variants, {0}};
    Rules normal = {.size = rules->size, .variants = rules->variants};
    uint8_t numbers[MAX_JIGSAW_SIZE] = {0}; // from 1
    for (int cell = 0, count = 0; cell < rules->size * rules->size; cell++) {
        uint8_t *number = &numbers[rules->regions[cell]];
        *number = *number ? *number : (uint8_t)++count;
        normal.regions[cell] = *number - 1;
    }
    return normal;
}

const Geometry *geometry_for_rules(const Rules *rules)
{
    if (!rules_are_playable(rules))
        return NULL;
    const Rules normal = normalised(rules);
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    if (!kept_by_rules)
        kept_by_rules = g_hash_table_new_full(hash_rules, rules_are_equal, NULL, g_free);
    Kept *kept = g_hash_table_lookup(kept_by_rules, &normal);
    if (!kept) {
        kept = g_new0(Kept, 1);
        build(&kept->geometry, &normal);
        kept->geometry.holds = &kept->holds;
        kept->geometry.serial = ++last_serial;
        g_hash_table_insert(kept_by_rules, &kept->geometry.rules, kept);
    }
    kept->holds++;
    return &kept->geometry;
}

void geometry_hold(const Geometry *geometry)
{
    if (!geometry || !is_jigsaw(geometry))
        return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    ++*geometry->holds;
}

void geometry_release(const Geometry *geometry)
{
    if (!geometry || !is_jigsaw(geometry))
        return;
    G_GNUC_UNUSED g_autoptr(GMutexLocker) locker = g_mutex_locker_new(&kept_lock);
    if (--*geometry->holds == 0)
        g_hash_table_remove(kept_by_rules, &geometry->rules);
}

const Geometry *geometry_for_box(int box_rows, int box_columns)
{
    // Each line of a collection asks, so the answer is remembered outside the lock.
    static const Geometry *_Atomic known[MAX_BOX_SIDE + 1][MAX_BOX_SIDE + 1];
    if (MIN(box_rows, box_columns) < MIN_BOX_SIDE || MAX(box_rows, box_columns) > MAX_BOX_SIDE)
        return NULL;
    if (!known[box_rows][box_columns])
        known[box_rows][box_columns] =
            geometry_for_rules(&(Rules){box_rows * box_columns, box_rows, box_columns, 0, {0}});
    return known[box_rows][box_columns];
}

const Geometry *geometry_for_size(int size)
{
    for (int rows = MAX_BOX_SIDE; rows >= MIN_BOX_SIDE; rows--) {
        if (size % rows == 0 && rows <= size / rows)
            return geometry_for_box(rows, size / rows);
    }
    return NULL;
}

HouseSet common_houses(const Geometry *geometry, CellSet cells)
{
    HouseSet houses = cells_any(cells) ? UINT64_MAX : 0;
    for (int cell = 0; houses && (cell = cells_pop(&cells)) >= 0;)
        houses &= geometry->houses_at[cell];
    return houses;
}

int common_house(const Geometry *geometry, CellSet cells)
{
    const int first = cells_first(cells);
    FOR_EACH_HOUSE (house, first < 0 ? 0 : geometry->houses_at[first]) {
        if (cells_within(cells, geometry->house_cells[house]))
            return house;
    }
    return NO_HOUSE;
}
