#include "cli/command.h"

#include <sys/wait.h>

static const char preamble[] =
    "HOME=$(mktemp -d) && cd \"$HOME\" || exit 99; trap 'rm -rf \"$HOME\"' EXIT\n"
    "export PATH=\"$PROGRAM_FOLDER:$PATH\" LC_ALL=C.UTF-8\n"
    "unset LANGUAGE NO_COLOR XDG_STATE_HOME\n"
    "FIGURE=" FIGURE_PUZZLE "\n"
    "SEVERAL=1234....2143....\n"
    "IMPOSSIBLE=2${FIGURE#?}\n";

Outcome *run_command(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *script = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autofree char *whole = g_strconcat(preamble, script, NULL);
    char shell[] = "/bin/sh", flag[] = "-c";
    Outcome *outcome = g_new0(Outcome, 1);
    int wait_status;
    ck_assert(g_spawn_sync(NULL, (char *[]){shell, flag, whole, NULL}, NULL, G_SPAWN_DEFAULT, NULL,
                           NULL, &outcome->out, &outcome->err, &wait_status, NULL));
    ck_assert_msg(WIFEXITED(wait_status), "killed: %s", script);
    outcome->status = WEXITSTATUS(wait_status);
    return outcome;
}

void outcome_free(Outcome *outcome)
{
    g_free(outcome->out);
    g_free(outcome->err);
    g_free(outcome);
}

char *output_of(int status, const char *script)
{
    g_autoptr(Outcome) outcome = run_command("%s", script);
    ck_assert_msg(outcome->status == status, "status %d from: %s\n%.1000s", outcome->status, script,
                  outcome->err);
    return g_steal_pointer(&outcome->out);
}

json_t *records_of(int status, const char *script)
{
    g_autofree char *out = output_of(status, script);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(out), "\n", -1);
    json_t *records = json_array();
    for (char **line = lines; *line; line++) {
        json_error_t error;
        json_t *record = json_loads(*line, JSON_REJECT_DUPLICATES, &error);
        ck_assert_msg(record, "%s", error.text);
        json_array_append_new(records, record);
    }
    return records;
}
