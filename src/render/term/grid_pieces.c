#include "render/term/grid_pieces.h"

int symbol_width(const Look *look, const Geometry *geometry)
{
    int width = 1;
    for (int digit = 0; digit < geometry->size; digit++)
        width = MAX(width, text_width(look->notation.symbols.text[digit]));
    return width;
}

// A chain node's number as it follows its digit.
static Label node_label(const Look *look, int number)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    if (!number)
        return (Label){""};
    if (look->ascii)
        return label_printf("{%d}", number);
    return label_printf("%s%s%s", number > 99 ? raised[number / 100] : "",
                        number > 9 ? raised[number / 10 % 10] : "", raised[number % 10]);
}

bool needs_commas(const Look *look, const Geometry *geometry)
{
    return look->notation.symbols.kind == SYMBOLS_DIGITS && geometry->size > 9;
}

static void add_brackets(Piece *piece, const Position *position, int cell)
{
    if (position->values[cell] != piece->digit)
        return;
    piece->open = cells_has(position->givens, cell) ? "[" : "(";
    piece->close = cells_has(position->givens, cell) ? "]" : ")";
}

// Here a digit in a cell is taken for its value, so one that is only possible is queried.
static void word_barely(Piece *piece, const Scene *scene, int cell)
{
    const Position *position = &scene->position;
    // A sign takes the place of the brackets, unless it matters whose digit is wrong.
    if ((!piece->mark || piece->mark == ROLE_MISTAKE) && !cells_has(position->givens, cell))
        add_brackets(piece, position, cell);
    if (piece->mark == ROLE_BLOCKED && is_one_bit(digits_marked(scene, ROLE_BLOCKED)))
        piece->text = (Label){""};
    else if (position->values[cell] != piece->digit && piece->mark != ROLE_BLOCKED &&
             piece->mark != ROLE_PLACED && piece->mark != ROLE_ELIMINATED)
        piece->close = "?";
}

static Piece digit_piece(const Scene *scene, const Look *look, int cell, int digit, Wording wording,
                         bool follows)
{
    Piece piece = {digit, scene->marks[cell][digit], .open = "", .close = "",
                   .number = node_label(look, scene->numbers[cell][digit])};
    g_strlcpy(piece.text.text, look->notation.symbols.text[digit], sizeof piece.text.text);
    piece.has_comma = !piece.mark && follows && needs_commas(look, scene->position.geometry);
    piece.sign = piece.has_comma ? "," : mark_sign(look, piece.mark);
    if (wording == PIECES_BARE)
        word_barely(&piece, scene, cell);
    else
        add_brackets(&piece, &scene->position, cell);
    piece.width = text_width(piece.sign) + text_width(piece.open) + text_width(piece.text.text) +
                  text_width(piece.close) + text_width(piece.number.text);
    return piece;
}

static bool stands_last(const Piece *piece)
{
    return piece->mark == ROLE_BLOCKED || piece->mark == ROLE_PLACED;
}

// "458×1" rather than "×1458", in which the 1 would pass for a candidate; and "1579=2" rather
// than "1=2579".
static void move_verdicts_last(Pieces *pieces)
{
    for (int i = pieces->count - 2; i >= 0; i--) {
        Piece verdict = pieces->items[i];
        if (!stands_last(&verdict))
            continue;
        int end = i + 1;
        for (; end < pieces->count && !stands_last(&pieces->items[end]); end++)
            pieces->items[end - 1] = pieces->items[end];
        pieces->items[end - 1] = verdict;
    }
}

void list_pieces(const Scene *scene, const Look *look, int cell, Wording wording, Pieces *pieces)
{
    const Position *position = &scene->position;
    bool in_a_row = wording != PIECES_IN_PLACES;
    pieces->count = 0;
    if (in_a_row && scene->tags[cell])
        pieces->items[pieces->count++] = (Piece){
            NO_DIGIT, .sign = "", .open = "", .close = "", {{scene->tags[cell], ':'}}, .width = 2};
    bool follows = false;
    for (int digit = 0; digit < position->geometry->size; digit++) {
        bool is_there = position->values[cell] == NO_DIGIT ? position_has(position, cell, digit)
                                                           : position->values[cell] == digit;
        if (!is_there && !scene->marks[cell][digit])
            continue;
        pieces->items[pieces->count++] = digit_piece(scene, look, cell, digit, wording, follows);
        follows = in_a_row;
    }
    if (in_a_row)
        move_verdicts_last(pieces);
}
