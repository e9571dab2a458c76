/* What a finding says beyond its message, as lines of plain text. */
#pragma once

#include "analyzer/base/buffer.h"
#include "analyzer/lint/finding.h"

/* `label` is "note", "route", "replay" or "help". The text may hold any bytes. */
typedef void DetailVisitor(void *context, const char *label, Slice text);

void finding_details(const Finding *finding, DetailVisitor *visit, void *context);

/* The message, then each detail on a line of its own. */
void finding_full_text(Buffer *out, const Finding *finding);

/* GitHub Actions obeys ##[command] anywhere in a line of its log. This spells each such [ from `start` on in
 * another way: as U+FFFD for people, and by its escape in JSON. */
void disarm_log_commands(Buffer *out, size_t start, const char *bracket);
#define BRACKET_IN_TEXT "\xEF\xBF\xBD"
#define BRACKET_IN_JSON "\\u005B"
