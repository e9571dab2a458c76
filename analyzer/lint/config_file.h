/* Reads `.c2glint.yaml`. */
#pragma once

#include "analyzer/flow/loader.h"
#include "analyzer/lint/config.h"

/* The default profile with `file`, which may be NULL, on top. Returns NULL and sets `*error` if it is bad. */
Config *config_load(Loader *loader, const RuleBook *book, Entry *file, const char **error);
