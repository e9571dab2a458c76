/* Runs the rules that users write in their configuration. */
#pragma once

#include "analyzer/lint/lint.h"

void custom_check_script(Lint *lint, const Script *script);
void custom_check_level(Lint *lint, const Level *level);

/* `comment` is a span of `lint->source`, with its ; or //. */
void custom_check_comment(Lint *lint, Span comment);
