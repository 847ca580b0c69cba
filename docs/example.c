// Prints the steps beyond singles of the puzzle in its argument.
#include <numpre/numpre.h>

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv)
{
    char error[256];
    NumprePuzzle *puzzle = numpre_puzzle_read(argc > 1 ? argv[1] : "", error, sizeof error);
    if (!puzzle) {
        fprintf(stderr, "%s\n", error);
        return 2;
    }
    NumpreWalk *walk = numpre_solve(puzzle, NULL, NULL, 0);
    for (int i = 0; i < numpre_walk_step_count(walk); i++) {
        const NumpreStep *step = numpre_walk_step(walk, i);
        if (strcmp(numpre_step_family(step), "singles") == 0)
            continue;
        printf("%s\n%s\n", numpre_step_title(step), numpre_step_text(step));
        NumpreCandidate gone;
        for (int k = 0; numpre_step_elimination(step, k, &gone); k++)
            printf("  r%dc%d is not %d\n", gone.row, gone.column, gone.digit);
    }
    puts(numpre_walk_text(walk));
    int status = numpre_walk_ending(walk) == NUMPRE_SOLVED ? 0 : 1;
    numpre_walk_free(walk);
    numpre_puzzle_free(puzzle);
    return status;
}
