#include "tui/walkthrough/collection.h"

#include "base/gettext.h"
#include "tui/frame/terminal.h"

#include <semaphore.h>

enum {
    MOST_KEPT = 1000,
    GLANCE_MICROSECONDS = 50000
};

struct Collection {
    ItemReader *read;
    void *data;
    GQueue kept; // of CollectionItem
    GList *current;
    // `ahead` and `has_ahead` belong to the thread until `is_fetching` is false again.
    pthread_t thread;
    sem_t fetched;
    bool is_fetching, has_ahead;
    CollectionItem ahead;
};

static void *fetch(void *data)
{
    Collection *collection = data;
    collection->has_ahead = collection->read(collection->data, &collection->ahead);
    sem_post(&collection->fetched);
    return NULL;
}

// Waits a moment for the thread, which is enough unless a pipe keeps it waiting.
static void glance(Collection *collection)
{
    gint64 until = g_get_real_time() + GLANCE_MICROSECONDS;
    struct timespec deadline = {until / G_USEC_PER_SEC, until % G_USEC_PER_SEC * 1000};
    if (collection->is_fetching && sem_timedwait(&collection->fetched, &deadline) == 0) {
        pthread_join(collection->thread, NULL);
        collection->is_fetching = false;
    }
}

static void add_item(Collection *collection, const CollectionItem *item)
{
    g_queue_push_tail(&collection->kept, g_memdup2(item, sizeof *item));
    collection->current = collection->kept.tail;
    if (collection->kept.length > MOST_KEPT)
        g_free(g_queue_pop_head(&collection->kept));
    collection->has_ahead = false;
    collection->is_fetching = start_quiet_thread(&collection->thread, fetch, collection);
    glance(collection);
}

Collection *collection_new(const CollectionItem *first, ItemReader *read, void *data)
{
    Collection *collection = g_new0(Collection, 1);
    collection->read = read;
    collection->data = data;
    sem_init(&collection->fetched, 0, 0);
    add_item(collection, first);
    return collection;
}

void collection_free(Collection *collection)
{
    if (!collection)
        return;
    glance(collection);
    if (collection->is_fetching) {
        pthread_cancel(collection->thread);
        pthread_join(collection->thread, NULL);
    }
    sem_destroy(&collection->fetched);
    g_queue_clear_full(&collection->kept, g_free);
    g_free(collection);
}

const CollectionItem *collection_current(const Collection *collection)
{
    return collection->current->data;
}

bool collection_has_several(const Collection *collection)
{
    return collection_current(collection)->number > 1 || collection->kept.length > 1 ||
           (!collection->is_fetching && collection->has_ahead);
}

static void await_fetch(void *data, const atomic_bool *cancel)
{
    Collection *collection = data;
    while (collection->is_fetching && !atomic_load(cancel))
        glance(collection);
}

bool collection_turn(Collection *collection, Tui *tui, int direction)
{
    GList *neighbor = direction < 0 ? collection->current->prev : collection->current->next;
    long number = collection_current(collection)->number;
    if (neighbor) {
        collection->current = neighbor;
        return true;
    }
    if (direction < 0 && number > 1) {
        tui_notify(tui, _("To go further back, start again with --puzzle %ld."), number - 1);
    } else if (direction < 0) {
        tui_notify(tui, _("This is the first puzzle."));
    } else if (tui_work(tui, await_fetch, collection)) {
        if (collection->has_ahead) {
            add_item(collection, &collection->ahead);
            return true;
        }
        tui_notify(tui, _("This is the last puzzle."));
    }
    return false;
}
