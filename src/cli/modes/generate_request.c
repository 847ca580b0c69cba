#include "cli/modes/generate_request.h"

#include "base/gettext.h"
#include "cli/report.h"
#include "generate/givens.h"
#include "generate/regions.h"
#include "generate/stencil_text.h"

#include <errno.h>
#include <stdio.h>

enum {
    USUAL_SIZE = 9,
    LONGEST_PATTERN = 1 << 16, // bytes
};

static char *read_pattern(FILE *file, Stencil *stencil)
{
    g_autofree char *text = g_malloc0(LONGEST_PATTERN + 1);
    const size_t length = fread(text, 1, LONGEST_PATTERN, file);
    if (ferror(file))
        return g_strdup_printf(_("cannot open this file: %s"), g_strerror(errno));
    if (length == LONGEST_PATTERN)
        return g_strdup(_("this is too long for a pattern, which is a single grid"));
    if (!g_utf8_validate_len(text, length, NULL))
        return g_strdup(_("a pattern is text in UTF-8; save it as that"));
    char *refusal = stencil_read(text, stencil);
    return refusal || cells_any(stencil->cells)
               ? refusal
               : g_strdup(_("the pattern has no given; write a mark such as X for each"));
}

static bool load_pattern(const char *path, Stencil *stencil)
{
    const bool is_piped = g_str_equal(path, "-");
    FILE *file = is_piped ? stdin : fopen(path, "re");
    g_autofree char *refusal =
        file ? read_pattern(file, stencil)
             : g_strdup_printf(_("cannot open this file: %s"), g_strerror(errno));
    if (file && !is_piped)
        fclose(file);
    if (refusal)
        report_at(is_piped ? "<stdin>" : path, 0, "%s", refusal);
    return !refusal;
}

static int requested_size(const Options *options, const Stencil *stencil)
{
    const Symbols *symbols = &options->notation.symbols;
    if (options->box || options->jigsaw_size)
        return options->box ? options->box->size : options->jigsaw_size;
    if (stencil->size)
        return stencil->size;
    return symbols->kind == SYMBOLS_CUSTOM ? symbols->count : USUAL_SIZE;
}

// A puzzle that serves as the pattern also lends its rules. NULL if no grid has all that is asked.
static const Geometry *requested_geometry(const Options *options, const Stencil *stencil,
                                          bool draws_regions)
{
    const int size = requested_size(options, stencil);
    const Geometry *base = stencil->geometry ? stencil->geometry : geometry_for_size(size);
    const unsigned variants = options->variants | (base ? base->rules.variants : 0);
    if (draws_regions)
        return any_jigsaw(size, variants);
    if (!base)
        return NULL;
    Rules rules = options->box && !is_jigsaw(base) ? options->box->rules : base->rules;
    rules.variants = variants;
    return geometry_for_rules(&rules);
}

static const char *why_no_grid(const Options *options)
{
    if (options->variants & VARIANT_WINDOKU)
        return _("a windoku is a 9x9 grid with the usual blocks");
    return options->variants & VARIANT_JIGSAW ? _("a jigsaw is from 4x4 to 9x9")
                                              : _("no grid with blocks has this size; a jigsaw "
                                                  "can, up to 9x9, with --variant jigsaw");
}

// To ask for a technique that the usual solve leaves out is to allow it, but not to ask for its
// family.
static TechniqueSet allowed_techniques(const Options *options)
{
    const WalkOptions *walk = &options->walk;
    TechniqueSet named = options->has[OPTION_ALLOW] ? NO_TECHNIQUES : walk->focus;
    for (FamilyId family = 0; family < FAMILY_COUNT; family++) {
        const TechniqueSet members = family_techniques(family);
        if (techniques_within(members, named) && techniques_meet(members, walk->allowed))
            named = techniques_minus(named, members);
    }
    return techniques_or(walk->allowed, named);
}

static char *refusal_of(const Options *options, const Request *request, const Stencil *stencil)
{
    const int size = requested_size(options, stencil);
    if (stencil->size && stencil->size != size)
        return g_strdup_printf(_("the pattern is %dx%d, but --box asks for %dx%d"), stencil->size,
                               stencil->size, size, size);
    if (!request->geometry)
        return g_strdup(why_no_grid(options));
    if (options->notation.symbols.count < size)
        return g_strdup_printf(_("--symbols has %d symbols, but the grid needs %d"),
                               options->notation.symbols.count, size);
    char *refusal = givens_refusal(request);
    return refusal ? refusal : request_refusal(request);
}

bool requested_puzzles(const Options *options, Request *request)
{
    Stencil stencil = {0};
    if (options->pattern && !load_pattern(options->pattern, &stencil))
        return false;
    const bool draws_regions =
        (options->variants & VARIANT_JIGSAW) && !(stencil.geometry && is_jigsaw(stencil.geometry));
    *request = (Request){
        .geometry = requested_geometry(options, &stencil, draws_regions),
        .draws_regions = draws_regions,
        .symmetry = (Symmetry)options->choice[OPTION_SYMMETRY],
        .stencil = stencil.cells,
        .min_givens = options->min_givens,
        .max_givens = options->max_givens == MAX_CELLS ? 0 : MAX(options->max_givens, 1),
        .allowed = allowed_techniques(options),
        .wanted = options->walk.focus,
        .min_rating = options->min_rating,
        .max_rating = options->max_rating,
        .as_exercise = options->has[OPTION_EXERCISES],
    };
    return is_no_problem(refusal_of(options, request, &stencil));
}
