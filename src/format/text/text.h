// Plain text: every reading of the coming lines is weighed, and the best is taken.
#ifndef NUMPRE_FORMAT_TEXT_TEXT_H
#define NUMPRE_FORMAT_TEXT_TEXT_H

#include "format/scan/scan.h"

// Takes at least the first line: as a puzzle, a fault, a title or nothing.
FormReader read_plain_text;
// A short cut for the lines that nearly every large collection is made of: 81 digits and blanks.
FormReader read_classic_line;

#endif
