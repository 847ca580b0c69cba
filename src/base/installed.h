// Where the program's own files are.
#ifndef NUMPRE_BASE_INSTALLED_H
#define NUMPRE_BASE_INSTALLED_H

typedef struct {
    const char *in_build_tree, *from_bindir; // relative to the program's folder
    const char *as_installed;
} FilePlaces;

// Looks in the build tree, then in an installation wherever it now stands. Free the path.
char *find_installed(FilePlaces places);

#endif
