// Where things stand in a grid, in units of which a cell's side has CELL.
#ifndef NUMPRE_WRITE_CAIRO_PLACES_H
#define NUMPRE_WRITE_CAIRO_PLACES_H

#include "explain/scene.h"
#include "write/cairo/pen.h"

static const double CELL = 48;
static const double CELL_PADDING = 2.5;
static const double VALUE_RADIUS = 17;

static inline Point cell_corner(const Geometry *geometry, int cell)
{
    return (Point){cell_column(geometry, cell) * CELL, cell_row(geometry, cell) * CELL};
}

static inline Point cell_centre(const Geometry *geometry, int cell)
{
    Point corner = cell_corner(geometry, cell);
    return (Point){corner.x + CELL / 2, corner.y + CELL / 2};
}

// The radius of a candidate's sign. Candidates stand in a cell as cells do in a block.
static inline double candidate_radius(const Geometry *geometry)
{
    int across = MAX(3, MAX(geometry->box_rows, geometry->box_columns));
    return (CELL - 2 * CELL_PADDING) / across * 0.45;
}

static inline bool is_value(const Position *position, Candidate candidate)
{
    return position->values[candidate_cell(candidate)] == candidate_digit(candidate);
}

static inline double radius_of(const Position *position, Candidate candidate)
{
    return is_value(position, candidate) ? VALUE_RADIUS : candidate_radius(position->geometry);
}

static inline Point centre_of(const Position *position, Candidate candidate)
{
    const Geometry *geometry = position->geometry;
    if (is_value(position, candidate))
        return cell_centre(geometry, candidate_cell(candidate));
    Point corner = cell_corner(geometry, candidate_cell(candidate));
    int row = candidate_digit(candidate) / geometry->box_columns;
    int column = candidate_digit(candidate) % geometry->box_columns;
    double inner = CELL - 2 * CELL_PADDING;
    return (Point){corner.x + CELL_PADDING + inner * (column + 0.5) / geometry->box_columns,
                   corner.y + CELL_PADDING + inner * (row + 0.5) / geometry->box_rows};
}

#endif
