#include "read/reader.h"
#include "write/json.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>

static TechniqueSet parse_techniques(const char *list)
{
    g_auto(GStrv) names = g_strsplit(list, ",", -1);
    TechniqueSet set = 0;
    for (char **name = names; *name; name++) {
        FOR_EACH_TECHNIQUE (technique, ALL_TECHNIQUES) {
            if (strcmp(*name, techniques[technique].name.id) == 0 ||
                strcmp(*name, families[techniques[technique].family].id) == 0)
                set |= technique_bit(technique);
        }
    }
    return set;
}

static char *record_of(const Puzzle *puzzle, const WalkOptions *options, bool all)
{
    Notation notation = default_notation();
    g_autoptr(Walk) walk = walk_new(puzzle, options);
    if (!all) {
        walk_finish(walk, NULL);
        return json_of_walk(walk, &notation);
    }
    g_autoptr(StepList) steps = step_list_new();
    const StepQuery query = {.techniques = options->focus ? options->focus : ALL_TECHNIQUES,
                             .unique = unique_definition(&walk->diagnosis)};
    if (walk->ending == ENDING_NOT_YET)
        solver_list(walk->solver, &walk->start, &query, steps);
    return json_of_available(walk, steps, &notation);
}

int main(int argc, char **argv)
{
    WalkOptions options = {.allowed = default_techniques()};
    bool all = false;
    for (int i = 2; i < argc; i++) {
        all |= strcmp(argv[i], "--all") == 0;
        if (strcmp(argv[i - 1], "--technique") == 0)
            options.focus = parse_techniques(argv[i]);
        if (strcmp(argv[i - 1], "--allow") == 0)
            options.allowed = parse_techniques(argv[i]);
    }
    int fd = argc > 1 && strcmp(argv[1], "-") != 0 ? open(argv[1], O_RDONLY) : 0;
    if (fd < 0)
        return 2;
    g_autoptr(Reader) reader = reader_from_fd(fd, &(ReadOptions){0});
    Puzzle puzzle;
    ReadReport report;
    for (ReadStatus status; (status = reader_next(reader, &puzzle, &report)) != READ_END;) {
        if (status != READ_PUZZLE) {
            fprintf(stderr, "%s:%ld: %s\n", argv[1], report.line, report.message);
            return 2;
        }
        char *record = record_of(&puzzle, &options, all);
        puts(record);
        free(record);
    }
    return 0;
}
