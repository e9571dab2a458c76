#include "analyzer/lint/lint.h"

#include <string.h>

#include "analyzer/base/nearest.h"

enum { FINDING_LIMIT = 250000 };

/* Formats a variadic function's own arguments. */
#define FORMAT_INTO(text, lint, format)                           \
    do {                                                          \
        va_list arguments;                                        \
        va_start(arguments, format);                              \
        (text) = arena_vprintf((lint)->arena, format, arguments); \
        va_end(arguments);                                        \
    } while (0)

static const char *in_level(Lint *lint, const char *message)
{
    return arena_printf(lint->arena, "in this level's [COM] script: %s", message);
}

static Finding *add_finding(Lint *lint, Location at, const char *message)
{
    /* Past the limit the run is refused, so rules may as well go on writing over the last finding. */
    bool is_full = lint->findings.count >= FINDING_LIMIT;
    if (is_full)
        lint->error = "there are more than 250,000 findings, too many to report";
    Finding *finding = is_full ? vec_pop(&lint->findings) : arena_new(lint->arena, Finding);
    *finding = (Finding){lint->rule, SEVERITY_ERROR, at, .message = message};
    if (lint->anchor.source != NULL && at.source != lint->anchor.source) {
        finding->at = lint->anchor;
        finding->message = in_level(lint, message);
        Slice line =
            source_slice(at.source, source_line(at.source, source_line_at(at.source, at.span.start)));
        lint_relate(lint, finding, lint->anchor, "the level's comment says: " SLICE_FMT,
                    SLICE_ARG(slice_trim(line)));
    }
    vec_push(lint->arena, &lint->findings, finding);
    return finding;
}

Finding *lint_report(Lint *lint, Span span, const char *format, ...)
{
    const char *message;
    FORMAT_INTO(message, lint, format);
    return add_finding(lint, (Location){lint->source, span}, message);
}

Finding *lint_report_at(Lint *lint, Location at, const char *format, ...)
{
    const char *message;
    FORMAT_INTO(message, lint, format);
    return add_finding(lint, at, message);
}

Finding *lint_report_node(Lint *lint, const Node *node, const char *format, ...)
{
    const char *message;
    FORMAT_INTO(message, lint, format);
    return add_finding(lint, node_location(node), node_is_in_level(node) ? in_level(lint, message) : message);
}

void lint_help(Lint *lint, Finding *finding, const char *format, ...)
{
    FORMAT_INTO(finding->help, lint, format);
}

void lint_relate(Lint *lint, Finding *finding, Location at, const char *format, ...)
{
    Remark remark = {.at = at};
    FORMAT_INTO(remark.message, lint, format);
    vec_push(lint->arena, &finding->related, remark);
}

static const char *copy_text(Lint *lint, const char *text)
{
    return text != NULL ? slice_copy(lint->arena, slice_of(text)).data : NULL;
}

void lint_route(Lint *lint, Finding *finding, const Route *route)
{
    vec_each (const RouteStep, step, &route->steps)
        vec_push(lint->arena, &finding->route,
                 (Remark){node_location(step->node), copy_text(lint, step->text)});
    finding->entry = lint->source;
    finding->choices = copy_text(lint, route->choices);
}

void lint_fix(Lint *lint, Finding *finding, FixKind kind, const char *title_format, ...)
{
    /* Levels are never changed. */
    finding->fix.kind = lint->anchor.source == NULL ? kind : FIX_NONE;
    FORMAT_INTO(finding->fix.title, lint, title_format);
}

void lint_edit(Lint *lint, Finding *finding, Span span, Slice text)
{
    if (finding->fix.kind != FIX_NONE)
        vec_push(lint->arena, &finding->fix.edits, (Edit){span, slice_copy(lint->arena, text)});
}

void lint_reassign(Lint *lint, Finding *finding, const char *rule_id)
{
    finding->rule = rule_book_find(lint->configs->book, slice_of(rule_id));
}

int lint_option(Lint *lint, const Source *source, const char *name)
{
    const Option *options = configs_setting(lint->configs, source->file, lint->rule)->options;
    for (size_t i = 0; i < OPTION_LIMIT && options[i].name != NULL; i++) {
        if (strcmp(options[i].name, name) == 0)
            return options[i].value;
    }
    return 0;
}

bool lint_may_suggest(Lint *lint)
{
    return lint->suggestions_made++ < SUGGESTION_LIMIT;
}

const char *lint_place(Lint *lint, Location at, const Source *from)
{
    uint32_t line = source_line_at(at.source, at.span.start);
    if (at.source == from)
        return arena_printf(lint->arena, "line %u", line);
    return arena_printf(lint->arena, "line %u of %s", line, at.source->file->name.data);
}
