// --hint, as text or JSON.
#include "base/gettext.h"
#include "cli/modes/modes.h"
#include "cli/run/screen.h"
#include "render/json.h"

static void write_words(GString *out, const Hint *hint, HintLevel level, const TextOptions *how)
{
    g_autoptr(Explanation) explanation = explain_hint(hint, level, &how->look.notation);
    text_explanation(out, explanation, how);
    if (level < hint_last_level(hint)) {
        g_autofree char *more = g_strdup_printf(_("To be told more, use --hint=%d."), level + 1);
        text_paragraph(out, more, how);
    }
    g_string_truncate(out, out->len - 1); // the batch ends the last line
}

Ending write_hint(const Options *options, Entry *entry, G_GNUC_UNUSED Solver *solver, GString *out)
{
    HintLevel level = HINT_WHERE + options->choice[OPTION_HINT];
    g_autoptr(Hint) hint = hint_for_puzzle(&entry->puzzle, &options->walk);
    hint_search(hint, NULL);
    TextOptions how = text_options(options);
    how.look.notation = entry_notation(entry, options);
    if (options->format == FORMAT_JSON) {
        json_write_hint(out, hint, level, &how.look.notation);
    } else {
        head_later_puzzle(out, entry, options, &how);
        write_words(out, hint, level, &how);
    }
    return hint_ending(hint);
}
