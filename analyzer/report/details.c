#include "analyzer/report/details.h"

#include <string.h>

#include "analyzer/base/utf8.h"

/* A longer route shows only its last steps, and a longer list of choices is left to the JSON. */
enum { STEPS_SHOWN = 8, CHOICES_SHOWN = 400 };

static void add_remark(Buffer *out, const Finding *finding, const Remark *remark)
{
    uint32_t line = source_line_at(remark->at.source, remark->at.span.start);
    buffer_puts(out, remark->message);
    if (remark->at.source != finding->at.source)
        buffer_printf(out, " (%s:%u)", remark->at.source->path, line);
    else if (remark->at.span.start != finding->at.span.start)
        buffer_printf(out, " (line %u)", line);
}

static void add_route(Buffer *out, const Finding *finding)
{
    size_t first = finding->route.count > STEPS_SHOWN ? finding->route.count - STEPS_SHOWN + 1 : 0;
    if (first > 0)
        buffer_puts(out, "after earlier choices, ");
    for (size_t i = first; i < finding->route.count; i++) {
        buffer_puts(out, i > first ? ", " : "");
        add_remark(out, finding, &finding->route.items[i]);
    }
}

void finding_details(const Finding *finding, DetailVisitor *visit, void *context)
{
    Buffer text = {0};
    vec_each (const Remark, remark, &finding->related) {
        /* The message has named the cause's line already. */
        if (remark->at.source == finding->cause.source && remark->at.span.start == finding->cause.span.start)
            continue;
        text.length = 0;
        add_remark(&text, finding, remark);
        visit(context, "note", buffer_slice(&text));
    }
    if (finding->route.count > 0) {
        text.length = 0;
        add_route(&text, finding);
        visit(context, "route", buffer_slice(&text));
    }
    if (finding->choices != NULL && finding->choices[0] != '\0' &&
        strlen(finding->choices) <= CHOICES_SHOWN) {
        text.length = 0;
        /* The line is there to be pasted, so it holds nothing that a shell would act on. */
        const char *path = strpbrk(finding->entry->path, "\"$`!%\\") == NULL ? finding->entry->path : "SET";
        const char *quote = strpbrk(path, " '&();|<>*?#~[{^") != NULL ? "\"" : "";
        buffer_printf(&text, "c2glint play %s%s%s --choices %s", quote, path, quote, finding->choices);
        visit(context, "replay", buffer_slice(&text));
    }
    if (finding->help != NULL)
        visit(context, "help", slice_of(finding->help));
    buffer_free(&text);
}

static void add_line(void *out, const char *label, Slice text)
{
    buffer_printf(out, "\n%s: ", label);
    utf8_add_printable(out, text);
}

void finding_full_text(Buffer *out, const Finding *finding)
{
    utf8_add_printable(out, slice_of(finding->message));
    finding_details(finding, add_line, out);
}

void disarm_log_commands(Buffer *out, size_t start, const char *bracket)
{
    const char *rest = buffer_string(out) + start;
    const char *command = strstr(rest, "##[");
    if (command == NULL)
        return;
    Buffer safe = {0};
    for (; command != NULL; command = strstr(rest, "##[")) {
        buffer_add(&safe, slice_between(rest, command));
        buffer_printf(&safe, "##%s", bracket);
        rest = command + strlen("##[");
    }
    buffer_puts(&safe, rest);
    out->length = start;
    buffer_add(out, buffer_slice(&safe));
    buffer_free(&safe);
}
