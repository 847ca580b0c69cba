// The puzzles of a file or a pipe, read one ahead of the user. Only the latest are kept.
#ifndef NUMPRE_TUI_WALKTHROUGH_COLLECTION_H
#define NUMPRE_TUI_WALKTHROUGH_COLLECTION_H

#include "format/reader.h"
#include "tui/frame/tui.h"

typedef struct {
    long number; // from 1
    bool is_readable;
    Puzzle puzzle;
    Symbols symbols;   // to show it in
    Question question; // for a route that has one: what it means in this puzzle
    ReadReport report;
} CollectionItem;

// False at the end. It runs on a thread of its own, which is cancelled if it still waits for
// input when the collection is freed.
typedef bool ItemReader(void *data, CollectionItem *item);

typedef struct Collection Collection;

Collection *collection_new(const CollectionItem *first, ItemReader *read, void *data);
void collection_free(Collection *collection);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Collection, collection_free)

const CollectionItem *collection_current(const Collection *collection);
// As far as is known yet.
bool collection_has_several(const Collection *collection);
// Turns to the next puzzle, or with -1 the previous. If it cannot, it tells the user why.
bool collection_turn(Collection *collection, Tui *tui, int direction);

#endif
