#include "render/term/grid_layout.h"

enum {
    // Columns are padded to this where there is room, so the grid keeps its shape between steps.
    USUAL_CELL_WIDTH = 7,
    LOOSE_MARGINS = 5, // "▶ r5 " and " ◀", without the label
    TIGHT_MARGINS = 1,
    DENSE_MARK_ROWS = 2,
};

// The columns that a cell's contents take.
typedef struct {
    int width;        // on one line
    int widest_piece; // of those that must not be split between lines
    int widest_line;  // with each candidate on its own line of places
} Extent;

typedef struct {
    GridLayout *layout;
    Extent extents[MAX_CELLS];
    int least[MAX_SIZE]; // the width of each column
} Sizing;

static int total_length(const Span *spans, int count)
{
    int total = 0;
    for (int i = 0; i < count; i++)
        total += spans[i].length;
    return total;
}

static bool has_candidates(const Scene *scene)
{
    return position_digits_in(&scene->position, scene->position.geometry->all_cells);
}

// The houses that have a line round them.
static HouseSet outlined_houses(const Figure *figure)
{
    const Geometry *geometry = figure->scene->position.geometry;
    HouseSet houses = 0;
    for (int house = house_id(geometry, BLOCK, 0); house < geometry->house_count; house++) {
        if (house_kind(geometry, house) == BLOCK || figure->scene->house_roles[house] ||
            (figure->room_for && figure->room_for->house_roles[house]))
            houses |= house_bit(house);
    }
    return houses;
}

// Bit i is set if an outline runs before row or column i, anywhere along it.
static unsigned lines_before(const Figure *figure, HouseKind kind)
{
    const Geometry *geometry = figure->scene->position.geometry;
    HouseSet outlined = outlined_houses(figure);
    // A diagonal would put a line between all rows, for which a compact grid has no room.
    FOR_EACH_HOUSE (house, outlined) {
        if (kind == ROW && house_kind(geometry, house) == DIAGONAL)
            outlined &= ~house_bit(house);
    }
    unsigned lines = bit(0);
    for (int i = 1; i < geometry->size; i++) {
        int line = house_id(geometry, kind, i);
        for (int place = 0; place < geometry->size; place++) {
            if (outlined & (geometry->houses_at[geometry->cell_at[line][place]] ^
                            geometry->houses_at[geometry->cell_at[line - 1][place]]))
                lines |= bit(i);
        }
    }
    return lines;
}

static void measure_cell(Sizing *sizing, const Scene *scene, const Look *look, int cell)
{
    const GridLayout *layout = sizing->layout;
    Pieces pieces;
    list_pieces(scene, look, cell, layout->is_bare ? PIECES_BARE : PIECES_IN_A_ROW, &pieces);
    Extent *extent = &sizing->extents[cell];
    int width = 0;
    int lines[MAX_SIZE] = {0};
    for (const Piece *piece = pieces.items; piece < pieces.items + pieces.count; piece++) {
        int *line = &lines[MAX(piece->digit, 0) / layout->mark_columns];
        *line += piece->digit == NO_DIGIT ? 0 : piece->width;
        width += piece->width;
        extent->widest_piece = MAX(extent->widest_piece, piece->width);
        extent->widest_line = MAX(extent->widest_line, *line);
    }
    extent->width = MAX(extent->width, width);
}

// Enough for any way that the pieces may fall.
static int lines_needed(Extent extent, int room)
{
    if (extent.width <= MAX(room, extent.widest_piece))
        return 1;
    int sure = MAX(room - extent.widest_piece + 1, 1);
    return 1 + (extent.width - room + sure - 1) / sure;
}

// Sets the height of each row, and returns their sum.
static int size_rows(const Sizing *sizing)
{
    GridLayout *layout = sizing->layout;
    int size = layout->geometry->size;
    for (int row = 0; row < size; row++) {
        int *height = &layout->rows[row].length;
        *height = has_places(layout->form) ? layout->mark_rows : 1;
        for (int column = 0; column < size; column++) {
            int room = layout->columns[column].length - layout->padding;
            *height = MAX(*height, lines_needed(sizing->extents[row * size + column], room));
        }
    }
    return total_length(layout->rows, size);
}

// Takes one from the column that costs the fewest lines, the widest among equals.
static bool narrow_a_column(const Sizing *sizing)
{
    GridLayout *layout = sizing->layout;
    int best = -1;
    int best_cost = G_MAXINT;
    for (int column = 0; column < layout->geometry->size; column++) {
        int *length = &layout->columns[column].length;
        if (*length <= sizing->least[column])
            continue;
        --*length;
        int cost = size_rows(sizing) * 2 - (*length)++;
        if (cost < best_cost) {
            best = column;
            best_cost = cost;
        }
    }
    if (best >= 0)
        layout->columns[best].length--;
    return best >= 0;
}

static void widen_columns(GridLayout *layout, int usual, int room)
{
    int size = layout->geometry->size;
    for (int floor = 1; floor <= usual; floor++) {
        int total = 0;
        for (int column = 0; column < size; column++)
            total += MAX(layout->columns[column].length, floor);
        for (int column = 0; column < size && total <= room; column++)
            layout->columns[column].length = MAX(layout->columns[column].length, floor);
    }
}

typedef struct {
    int least, usual;
} Widths;

static Widths cell_widths(const GridLayout *layout, const Look *look)
{
    const Geometry *geometry = layout->geometry;
    int symbol = symbol_width(look, geometry);
    int filled = symbol + 2;
    int spaced = layout->mark_columns * (symbol + 1) - 1;
    if (layout->form == GRID_DENSE && !needs_commas(look, geometry))
        return (Widths){MAX(layout->mark_columns * symbol, filled), spaced + 2};
    if (has_places(layout->form))
        return (Widths){MAX(spaced, filled), spaced + 2};
    if (!layout->is_bare)
        return (Widths){MAX(filled, 3 + layout->padding), USUAL_CELL_WIDTH};
    // With no lines to carry them, the signs of diagonals and windows need room beside an entry.
    bool has_signs = geometry->house_count > 3 * geometry->size && !layout->has_cell_lines;
    return (Widths){
        filled, has_signs && !is_jigsaw(geometry) && !frames_windows(layout) ? filled + 2 : filled};
}

// Without wrapping, or moving a candidate from its line of places.
static int wanted_width(const Sizing *sizing, int cell)
{
    const GridLayout *layout = sizing->layout;
    Extent extent = sizing->extents[cell];
    if (has_places(layout->form))
        return layout->form == GRID_DENSE ? extent.widest_line : 0;
    bool is_on_diagonal = false;
    FOR_EACH_HOUSE (house, layout->geometry->houses_at[cell])
        is_on_diagonal |= house_kind(layout->geometry, house) == DIAGONAL;
    return extent.width + layout->padding + (is_on_diagonal && !layout->is_bare);
}

// `room` is for the cells and the margins.
static void size_cells(GridLayout *layout, const Figure *figure, const Look *look, int room)
{
    const Geometry *geometry = layout->geometry;
    Sizing sizing = {.layout = layout};
    Widths widths = cell_widths(layout, look);
    bool leaves_room = figure->room_for && !(layout->is_bare && has_candidates(figure->room_for));
    for (int cell = 0; cell < geometry->cell_count; cell++) {
        measure_cell(&sizing, figure->scene, look, cell);
        if (leaves_room)
            measure_cell(&sizing, figure->room_for, look, cell);
        int *least = &sizing.least[cell_column(geometry, cell)];
        int *length = &layout->columns[cell_column(geometry, cell)].length;
        *least = MAX(*least, MAX(widths.least, sizing.extents[cell].widest_piece));
        *length = MAX(*length, MAX(*least, wanted_width(&sizing, cell)));
    }
    // The margins give way before the cells are cramped.
    int wanted = total_length(layout->columns, geometry->size);
    if (has_places(layout->form))
        wanted = MAX(wanted, geometry->size * (widths.least + 1));
    else if (layout->form == GRID_RULED)
        wanted = MAX(wanted, geometry->size * widths.usual);
    layout->is_tight = wanted > room - LOOSE_MARGINS;
    room -= layout->is_tight ? TIGHT_MARGINS : LOOSE_MARGINS;
    widen_columns(layout, widths.usual, room);
    while (total_length(layout->columns, geometry->size) > room && narrow_a_column(&sizing))
        continue;
    size_rows(&sizing);
    int wrapped = 0;
    for (int row = 0; row < geometry->size; row++)
        wrapped += layout->rows[row].length > 1;
    layout->has_row_rules = 2 * wrapped > geometry->size;
}

// Lays the spans end to end, with a line before those in `lines` and after the last.
static int place_spans(Span *spans, int count, unsigned lines, int start)
{
    for (int i = 0; i < count; i++) {
        spans[i].start = start + has_bit(lines, i);
        start = spans[i].start + spans[i].length;
    }
    return start + 1;
}

GridLayout grid_layout(const Figure *figure, const Look *look, GridForm form, int width)
{
    const Geometry *geometry = figure->scene->position.geometry;
    GridLayout layout = {.geometry = geometry, .form = form};
    layout.is_bare = !has_candidates(figure->scene);
    // A jigsaw's borders, a windoku's frames, and any in ASCII stand out best as the only lines.
    layout.has_cell_lines = has_places(form) || (form == GRID_RULED && !is_jigsaw(geometry) &&
                                                 !frames_windows(&layout) && !look->ascii);
    layout.mark_rows = form == GRID_DENSE ? DENSE_MARK_ROWS : geometry->mark_rows;
    layout.mark_columns = (geometry->size + layout.mark_rows - 1) / layout.mark_rows;
    bool is_ruled = form != GRID_COMPACT || is_jigsaw(geometry);
    unsigned uprights = is_ruled ? geometry->all_digits : lines_before(figure, COLUMN);
    layout.padding = uprights != geometry->all_digits && !layout.is_bare;

    int label = text_width(house_label(&look->notation, geometry, geometry->size - 1).text);
    size_cells(&layout, figure, look, width - label - __builtin_popcount(uprights) - 1);
    int right = layout.is_tight ? 0 : 2;
    int left = label + (layout.is_tight ? TIGHT_MARGINS : LOOSE_MARGINS) - right;
    unsigned levels =
        is_ruled || layout.has_row_rules ? geometry->all_digits : lines_before(figure, ROW);
    layout.width = right + place_spans(layout.columns, geometry->size, uprights, left);
    layout.height = place_spans(layout.rows, geometry->size, levels, 1);
    return layout;
}

void grid_fold_labels(GridLayout *layout)
{
    for (int row = 0; row < layout->geometry->size; row++)
        layout->rows[row].start--;
    layout->height--;
}

Area grid_cell_area(const GridLayout *layout, int cell)
{
    Span column = layout->columns[cell_column(layout->geometry, cell)];
    Span row = layout->rows[cell_row(layout->geometry, cell)];
    return (Area){column.start, row.start, column.length, row.length};
}

Area grid_cells_area(const GridLayout *layout, CellSet cells)
{
    int left = layout->width;
    int top = layout->height;
    int right = 0;
    int bottom = 0;
    FOR_EACH_CELL (cell, cells) {
        Area area = grid_cell_area(layout, cell);
        left = MIN(left, area.x);
        top = MIN(top, area.y);
        right = MAX(right, area.x + area.width);
        bottom = MAX(bottom, area.y + area.height);
    }
    return (Area){left, top, right - left, bottom - top};
}

int grid_cell_at(const GridLayout *layout, int x, int y)
{
    for (int cell = 0; cell < layout->geometry->cell_count; cell++) {
        if (area_has(grid_cell_area(layout, cell), x, y))
            return cell;
    }
    return NO_CELL;
}
