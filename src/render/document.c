#include "render/document.h"

#include "base/gettext.h"

static void clear_paragraph(void *paragraph)
{
    prose_free(((Paragraph *)paragraph)->words);
}

static GArray *paragraphs_new(void)
{
    GArray *paragraphs = g_array_new(FALSE, FALSE, sizeof(Paragraph));
    g_array_set_clear_func(paragraphs, clear_paragraph);
    return paragraphs;
}

static void free_panel(void *element)
{
    Panel *panel = element;
    g_free(panel->heading);
    g_free(panel->aside);
    g_free(panel->scene);
    g_array_unref(panel->paragraphs);
    g_free(panel);
}

static void free_section(void *element)
{
    Section *section = element;
    g_free(section->title);
    g_free(section->subtitle);
    g_ptr_array_unref(section->panels);
    g_free(section);
}

Document *document_new(const char *unit)
{
    Document *document = g_new(Document, 1);
    // TRANSLATORS: the tag of your language, by which pictures choose their fonts.
    *document = (Document){_("en"), unit, g_ptr_array_new_with_free_func(free_section),
                           g_ptr_array_new_with_free_func((GDestroyNotify)explanation_free)};
    return document;
}

void document_free(Document *document)
{
    if (!document)
        return;
    g_ptr_array_unref(document->sections);
    g_ptr_array_unref(document->explanations);
    g_free(document);
}

const Explanation *document_keep(Document *document, Explanation *explanation)
{
    g_ptr_array_add(document->explanations, explanation);
    return explanation;
}

Section *add_section(Document *document, const char *title, Arrangement arrangement)
{
    Section *section = g_new(Section, 1);
    *section = (Section){.title = g_strdup(title),
                         .arrangement = arrangement,
                         .panels = g_ptr_array_new_with_free_func(free_panel)};
    g_ptr_array_add(document->sections, section);
    return section;
}

Panel *add_panel(Section *section, const char *heading, const Notation *notation)
{
    Panel *panel = g_new(Panel, 1);
    *panel = (Panel){
        .heading = g_strdup(heading), .notation = *notation, .paragraphs = paragraphs_new()};
    g_ptr_array_add(section->panels, panel);
    return panel;
}

Panel *add_puzzle_panel(Section *section, const char *heading, const Puzzle *puzzle,
                        bool needs_candidates, const Notation *notation)
{
    Position position;
    position_start(&position, puzzle);
    Panel *panel = add_panel(section, heading, notation);
    panel->scene = g_new(Scene, 1);
    const DigitSet drawn = candidates_to_draw(notation, needs_candidates);
    panel->hides_candidates = !drawn;
    scene_start(panel->scene, &position);
    scene_keep_candidates(panel->scene, drawn);
    return panel;
}

static Paragraph *append_paragraph(GArray *paragraphs, Paragraph paragraph)
{
    paragraph.words = prose_new();
    g_array_append_val(paragraphs, paragraph);
    return &g_array_index(paragraphs, Paragraph, paragraphs->len - 1);
}

Prose *add_paragraph(Panel *panel, int indent)
{
    return append_paragraph(panel->paragraphs, (Paragraph){.indent = indent, .beat = NO_BEAT})
        ->words;
}

// On the screen, a house may be tinted for one beat only. On paper that tint would match nothing.
static void drop_stray_tints(Prose *words, const Scene *scene)
{
    unsigned shown = scene ? legend_roles(scene) : 0;
    for (int cell = 0; scene && cell < scene->position.geometry->cell_count; cell++)
        shown |= bit(scene->tints[cell]);
    for (guint at = 0; at < words->roles->len; at++) {
        if (has_bit(TINT_ROLES & ~shown, prose_role_at(words, at)))
            words->roles->data[at] = ROLE_PLAIN;
    }
}

void fill_panel(Panel *panel, const Explanation *explanation, bool has_figure)
{
    panel->explanation = explanation;
    if (has_figure) {
        panel->scene = g_new(Scene, 1);
        explanation_scene(explanation, WHOLE_FIGURE, panel->scene);
    }
    if (explanation->note->text->len)
        prose_append(add_paragraph(panel, 0), explanation->note);
    for (int i = 0; i < beat_count(explanation); i++) {
        const Beat *beat = beat_at(explanation, i);
        const Paragraph like = {.indent = beat->is_argument ? beat->depth + 1 : 0, .beat = i};
        Prose *words = append_paragraph(panel->paragraphs, like)->words;
        prose_append(words, beat->words);
        drop_stray_tints(words, panel->scene);
    }
    if (explanation->shows_notation) {
        const Paragraph like = {.beat = beat_count(explanation) - 1, .is_notation = true};
        prose_add(append_paragraph(panel->paragraphs, like)->words, explanation->notation, -1,
                  ROLE_PLAIN);
    }
}

GPtrArray *document_figures(const Document *document)
{
    GPtrArray *figures = g_ptr_array_new();
    for (guint i = 0; i < document->sections->len; i++) {
        const Section *section = section_at(document, i);
        for (guint j = 0; j < section->panels->len; j++) {
            if (panel_at(section, j)->scene)
                g_ptr_array_add(figures, panel_at(section, j));
        }
    }
    return figures;
}

bool document_pick(Document *document, int number)
{
    g_autoptr(GPtrArray) figures = document_figures(document);
    const Panel *picked = NULL;
    for (guint i = 0; i < figures->len; i++) {
        if (((const Panel *)figures->pdata[i])->number == number)
            picked = figures->pdata[i];
    }
    for (guint i = picked ? document->sections->len : 0; i-- > 0;) {
        GPtrArray *panels = section_at(document, i)->panels;
        for (guint j = panels->len; j-- > 0;) {
            if (panels->pdata[j] != picked && panels->pdata[j] != picked->answer)
                g_ptr_array_remove_index(panels, j);
        }
        if (!panels->len)
            g_ptr_array_remove_index(document->sections, i);
    }
    return picked;
}

static bool is_running_beat(const Paragraph *paragraph)
{
    return paragraph->beat != NO_BEAT && !paragraph->indent && !paragraph->is_notation;
}

GArray *running_paragraphs(const Panel *panel, long enough)
{
    GArray *running = paragraphs_new();
    const Paragraph *last = NULL;
    for (guint i = 0; i < panel->paragraphs->len; i++) {
        const Paragraph *next = paragraph_at(panel->paragraphs, i);
        if (!last || !is_running_beat(last) || !is_running_beat(next) ||
            g_utf8_strlen(last->words->text->str, -1) >= enough)
            last = append_paragraph(running, *next);
        prose_append(last->words, next->words);
    }
    return running;
}
