/* From a `chain` to the script that it names. */
#pragma once

#include "apps/lsp/request.h"

/* NULL unless the statement is a `chain` whose file is there. */
json_t *chained_uri(Request *request, const Statement *statement);
