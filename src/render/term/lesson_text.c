#include "render/term/lesson_text.h"

static void add_paragraphs(GString *out, const LessonPage *page, const TextOptions *options)
{
    text_heading(out, page->heading, options);
    for (int i = 0; i < beat_count(page->explanation); i++) {
        const Beat *beat = beat_at(page->explanation, i);
        if (i > 0 && !beat->is_argument)
            g_string_append_c(out, '\n');
        text_prose(out, beat->words, options);
    }
}

static void add_pages(GString *out, const char *title, const GPtrArray *pages,
                      const TextOptions *options)
{
    text_heading(out, title, options);
    for (guint i = 0; i < pages->len; i++) {
        const LessonPage *page = pages->pdata[i];
        g_string_append_c(out, '\n');
        if (page->kind == PAGE_WORDS)
            add_paragraphs(out, page, options);
        else
            text_figure_page(out, page->explanation, page->kind == PAGE_DIAGRAM, options);
    }
}

void text_lesson(GString *out, const Lesson *lesson, const TextOptions *options)
{
    add_pages(out, lesson->title, lesson->pages, options);
    if (lesson->answers->len) {
        g_string_append_c(out, '\n');
        add_pages(out, answers_title(), lesson->answers, options);
    }
}
