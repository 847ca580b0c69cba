// Lessons and exercises as text.
#ifndef NUMPRE_WRITE_LESSON_TEXT_H
#define NUMPRE_WRITE_LESSON_TEXT_H

#include "tutor/lesson.h"
#include "write/text.h"

void text_lesson(GString *out, const Lesson *lesson, const TextOptions *options);

#endif
