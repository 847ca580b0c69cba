#include "words/explanation.h"

#include <limits.h>
#include <string.h>

static void clear_beat(void *beat)
{
    prose_free(((Beat *)beat)->words);
}

Explanation *explanation_new(const char *title, const Position *position)
{
    Explanation *explanation = g_new0(Explanation, 1);
    explanation->title = g_strdup(title);
    explanation->note = prose_new();
    explanation->drawn_candidates = UINT16_MAX;
    explanation->before = explanation->after = *position;
    explanation->beats = g_array_new(FALSE, FALSE, sizeof(Beat));
    explanation->strokes = g_array_new(FALSE, FALSE, sizeof(Stroke));
    explanation->names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    g_array_set_clear_func(explanation->beats, clear_beat);
    return explanation;
}

void explanation_free(Explanation *explanation)
{
    if (!explanation)
        return;
    g_free(explanation->title);
    g_free(explanation->notation);
    prose_free(explanation->note);
    g_array_unref(explanation->beats);
    g_array_unref(explanation->strokes);
    g_hash_table_unref(explanation->names);
    g_free(explanation);
}

static void paint_cell(Scene *scene, const Stroke *stroke, int cell)
{
    if (stroke->kind == STROKE_HOUSE || stroke->kind == STROKE_CELLS)
        scene->tints[cell] = (uint8_t)stroke->role;
    if (stroke->kind == STROKE_CELLS && stroke->tag)
        scene->tags[cell] = stroke->tag;
    if (stroke->kind == STROKE_MARK)
        scene->marks[cell][stroke->mark.digit] = (uint8_t)stroke->role;
    if (stroke->kind == STROKE_NUMBER)
        scene->numbers[cell][stroke->mark.digit] = (uint8_t)stroke->mark.number;
}

// A sign has one meaning at a time, the latest. Sets that share a tint differ by their tags.
static void add_to_legend(Scene *scene, const LegendEntry *entry)
{
    int at = 0;
    while (at < scene->legend_count &&
           (scene->legend[at].role != entry->role || scene->legend[at].tag != entry->tag))
        at++;
    g_assert(at < MAX_LEGEND_ENTRIES);
    scene->legend[at] = *entry;
    scene->legend_count = MAX(scene->legend_count, at + 1);
}

static bool has_role(const Scene *scene, Role role)
{
    for (int i = 0; i < scene->link_count; i++) {
        if (scene->links[i].role == role)
            return true;
    }
    return is_tint(role) || memchr(scene->marks, (int)role, sizeof scene->marks);
}

// Later marks may cover all the earlier ones of a kind.
static void drop_unused_legend(Scene *scene)
{
    int kept = 0;
    for (int i = 0; i < scene->legend_count; i++) {
        if (has_role(scene, scene->legend[i].role))
            scene->legend[kept++] = scene->legend[i];
    }
    scene->legend_count = kept;
}

static void paint(Scene *scene, const Stroke *stroke)
{
    FOR_EACH_CELL (cell, stroke->cells)
        paint_cell(scene, stroke, cell);
    if (stroke->kind == STROKE_HOUSE)
        scene->house_roles[stroke->house] = (uint8_t)stroke->role;
    if (stroke->kind == STROKE_LINK) {
        g_assert(scene->link_count < MAX_SCENE_LINKS);
        scene->links[scene->link_count++] = stroke->link;
    }
    if (stroke->kind == STROKE_LEGEND)
        add_to_legend(scene, &stroke->legend);
}

static bool is_shown(const Explanation *explanation, const Stroke *stroke, int beat)
{
    if (beat == WHOLE_FIGURE)
        return stroke->last_beat == INT_MAX;
    if (beat < stroke->first_beat || beat > stroke->last_beat)
        return false;
    // The result keeps the tints, but the marks of the argument have done their work.
    return !beat_at(explanation, beat)->shows_result || stroke->first_beat == beat ||
           is_tint(stroke->role);
}

void explanation_scene(const Explanation *explanation, int beat, Scene *scene)
{
    bool is_result = beat != WHOLE_FIGURE && beat_at(explanation, beat)->shows_result;
    scene_start(scene, is_result ? &explanation->after : &explanation->before);
    scene_keep_candidates(scene, explanation->drawn_candidates);
    int newest_beat = -1;
    for (guint i = 0; i < explanation->strokes->len; i++) {
        const Stroke *stroke = stroke_at(explanation, i);
        if (!is_shown(explanation, stroke, beat))
            continue;
        paint(scene, stroke);
        if (cells_any(stroke->cells)) {
            scene->newest = stroke->first_beat == newest_beat
                                ? cells_or(scene->newest, stroke->cells)
                                : stroke->cells;
            newest_beat = stroke->first_beat;
        }
    }
    drop_unused_legend(scene);
}

Prose *explanation_summary(const Explanation *explanation)
{
    Prose *summary = prose_new();
    for (int i = 0; i < beat_count(explanation); i++) {
        if (!beat_at(explanation, i)->is_argument)
            prose_append(summary, beat_at(explanation, i)->words);
    }
    return summary;
}
