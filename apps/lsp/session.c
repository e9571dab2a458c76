#include "apps/lsp/session.h"

#include "apps/lsp/diagnostics.h"

void session_touch(Session *session, Group group)
{
    if (group == GROUP_NONE)
        session->stale[GROUP_SCRIPTS] = session->stale[GROUP_PUZZLES] = true;
    else
        session->stale[group] = true;
}

void session_catch_up(Session *session)
{
    if (files_refresh(session->documents.disk))
        session_touch(session, GROUP_NONE);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        if (!session->stale[group])
            continue;
        session->stale[group] = false;
        analysis_run(&session->analyses[group], &session->documents, group, session->options);
        diagnostics_publish(session, group);
    }
}

void session_free(Session *session)
{
    for (Group group = 0; group < GROUP_COUNT; group++) {
        analysis_free(&session->analyses[group]);
        json_decref(session->published[group].diagnostics);
        json_decref(session->published[group].errors);
    }
    documents_free(&session->documents);
}
