// Something told about a position, in beats: each has words, and adds to the picture.
#ifndef NUMPRE_WORDS_EXPLANATION_H
#define NUMPRE_WORDS_EXPLANATION_H

#include "step/step.h"
#include "words/notation.h"
#include "words/prose.h"
#include "words/scene.h"

enum {
    MAX_BEAT_TRUTHS = 8,
    WHOLE_FIGURE = -1
};

typedef struct {
    Prose *words;
    bool is_argument;  // a line of a chain's or a net's argument
    bool shows_result; // its picture is the position after the step
    int depth;         // suppositions within suppositions
    int truth_count;
    int truths[MAX_BEAT_TRUTHS]; // indexes into the step's truths
} Beat;

typedef enum {
    STROKE_HOUSE,
    STROKE_CELLS,
    STROKE_MARK,
    STROKE_NUMBER,
    STROKE_LINK,
    STROKE_LEGEND
} StrokeKind;

// One addition to the picture. Later strokes cover earlier ones.
typedef struct {
    StrokeKind kind;
    Role role;
    int first_beat, last_beat; // a stroke that ends early is left out of the whole figure
    CellSet cells;
    union {
        int house;
        char tag;
        struct {
            int digit, number;
        } mark;
        SceneLink link;
        LegendEntry legend;
    };
} Stroke;

typedef struct {
    char *title;
    Prose *note;         // said first, about where this stands in the walk; often empty
    char *notation;      // a step in one line, as on the forums, without its title; else NULL
    bool shows_notation; // it helps to follow the step, and so is shown with its words
    Position before, after;
    DigitSet drawn_candidates; // the others are left out of its scenes, unless they are marked
    GArray *beats;             // of Beat; never empty
    GArray *strokes;           // of Stroke
    GHashTable *names;         // what its teller has named, for the placeholders of sentences
} Explanation;

Explanation *explanation_new(const char *title, const Position *position);
void explanation_free(Explanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Explanation, explanation_free)

// The picture at one beat, or with WHOLE_FIGURE the one that goes with all the words.
void explanation_scene(const Explanation *explanation, int beat, Scene *scene);
// The words of every beat that is not a line of argument, as one paragraph that reads alone.
Prose *explanation_summary(const Explanation *explanation);

static inline int beat_count(const Explanation *explanation)
{
    return (int)explanation->beats->len;
}

static inline const Beat *beat_at(const Explanation *explanation, int index)
{
    return &g_array_index(explanation->beats, Beat, index);
}

static inline Stroke *stroke_at(const Explanation *explanation, guint index)
{
    return &g_array_index(explanation->strokes, Stroke, index);
}

#endif
