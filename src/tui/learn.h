// The course and its lessons.
#ifndef NUMPRE_TUI_LEARN_H
#define NUMPRE_TUI_LEARN_H

#include "tui/tui.h"
#include "tutor/course.h"

// The list of lessons, open at the next one to read.
void show_course(Tui *tui);
// One lesson, and from its end its exercises and the lessons after it.
void show_lesson(Tui *tui, Topic topic);

#endif
