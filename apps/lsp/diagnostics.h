/* Findings as the editor shows them. */
#pragma once

#include "apps/lsp/session.h"

/* Sends the diagnostics of each file that was edited or whose findings have changed, and any new error. */
void diagnostics_publish(Session *session, Group group);

json_t *diagnostic_json(const Session *session, const Finding *finding);

/* The linter checks any file that it is given by name, but opening a file does not lift `exclude`. */
static inline bool diagnostics_shown_for(Linter *linter, Entry *file)
{
    return !configs_exclude(&linter->configs, file);
}
