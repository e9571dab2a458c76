/* Strings and labels that are missing or wrongly marked. */
#include "rules/families.h"

/* Only the marks change, so the name's own bytes stay as they are. */
static void fix_marks(Lint *lint, Finding *finding, const Flaw *flaw)
{
    Argument argument = flaw->argument;
    bool is_label = flaw->directive == DIRECTIVE_GOTO;
    lint_fix(lint, finding, FIX_SAFE,
             is_label ? "Write the label with #" : "Put it in straight double quotes");
    if (argument.form != FORM_UNCLOSED)
        lint_edit(lint, finding, (Span){argument.span.start, argument.content.start},
                  is_label ? SLICE("#") : SLICE("\""));
    if (!is_label || argument.span.end > argument.content.end)
        lint_edit(lint, finding, (Span){argument.content.end, argument.span.end},
                  is_label ? SLICE("") : SLICE("\""));
}

static const char *what_follows(Directive directive)
{
    return directive == DIRECTIVE_GOTO    ? "label"
           : directive == DIRECTIVE_GAME  ? "name"
           : directive == DIRECTIVE_CHDIR ? "folder"
                                          : "file name";
}

static const char *what_is_wrong(Lint *lint, const Flaw *flaw)
{
    const char *thing = what_follows(flaw->directive);
    switch (flaw->argument.form) {
    case FORM_CURLY:
        return "these are curly quotes, as a word processor makes";
    case FORM_BARE:
        return arena_printf(lint->arena,
                            flaw->directive == DIRECTIVE_GOTO ? "its %s needs a # right before it"
                                                              : "its %s needs double quotes",
                            thing);
    case FORM_MISPLACED:
        return arena_printf(lint->arena, "its %s must come straight after it, on the same line", thing);
    default:
        return arena_printf(lint->arena, "no %s follows it", thing);
    }
}

static void check_missing_argument(Lint *lint, const Script *script)
{
    vec_each (const Flaw, flaw, &script->flaws) {
        if (flaw->kind != FLAW_BAD_ARGUMENT || flaw->argument.form == FORM_UNCLOSED)
            continue;
        Slice content = source_slice(script->source, flaw->argument.content);
        const char *name = directive_name(flaw->directive);
        Finding *finding;
        if (flaw->directive == DIRECTIVE_SCRIPT) {
            finding = lint_report(lint, flaw->span, "the game does not show this line: %s",
                                  flaw->argument.form == FORM_CURLY ? what_is_wrong(lint, flaw)
                                                                    : "its opening quote is missing");
            lint_help(lint, finding, "write \"" SLICE_FMT "\"", SLICE_ARG(content));
        } else {
            finding = lint_report(lint, flaw->span, "the game ignores this `%s`: %s", name,
                                  what_is_wrong(lint, flaw));
            if (flaw->argument.form == FORM_MISPLACED && flaw->directive == DIRECTIVE_MUSIC &&
                script->source->text.data[flaw->span.start] == '+')
                content = slice_of(arena_printf(lint->arena, "+" SLICE_FMT, SLICE_ARG(content)));
            content = flaw->argument.form == FORM_ABSENT ? slice_of(what_follows(flaw->directive)) : content;
            lint_help(lint, finding,
                      flaw->directive == DIRECTIVE_GOTO ? "write `%s #" SLICE_FMT "`"
                                                        : "write `%s \"" SLICE_FMT "\"`",
                      name, SLICE_ARG(content));
        }
        if (flaw->argument.form == FORM_BARE || flaw->argument.form == FORM_CURLY)
            fix_marks(lint, finding, flaw);
    }
}

static void check_unterminated_string(Lint *lint, const Script *script)
{
    vec_each (const Flaw, flaw, &script->flaws) {
        if (flaw->kind != FLAW_BAD_ARGUMENT || flaw->argument.form != FORM_UNCLOSED)
            continue;
        Finding *finding =
            lint_report(lint, flaw->span,
                        "the closing quote is missing, so the game takes all that follows as part of this");
        lint_help(lint, finding, "write \"" SLICE_FMT "\"",
                  SLICE_ARG(source_slice(script->source, flaw->argument.content)));
        fix_marks(lint, finding, flaw);
    }
}

const Rule argument_rules[] = {
    {"missing-argument", .code = check_missing_argument},
    {"unterminated-string", .code = check_unterminated_string},
    {0},
};
