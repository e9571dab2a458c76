/* Findings about the linting itself: what it could not settle, and suppressions that do nothing. */
#include "analyzer/lint/check.h"
#include "analyzer/lint/suppressions.h"
#include "rules/families.h"

static void report_operand_order(Lint *lint, const OrderVerdict *verdict)
{
    const Node *node = verdict->dispute.node;
    const Expr *operation = verdict->dispute.operation;
    const Source *source = node->part->script->source;
    const char *sign = operators[operation->op].spelling;
    bool crashes = verdict->finding->rule->means_crash;
    Finding *finding =
        lint_report_at(lint, (Location){source, operator_span(node, operation)},
                       "%s depends on which way round `%s` takes its values, and the sources disagree",
                       crashes ? "whether the game crashes or hangs" : "what the set does", sign);
    finding->severity = crashes ? SEVERITY_ERROR : SEVERITY_NOTE;
    lint_relate(lint, finding, verdict->finding->at, "as %s reads it: %s",
                verdict->under_wiki ? "the wiki" : "NotCC", verdict->finding->message);
    lint_help(lint, finding,
              "`a b %s` is b %s a to the wiki and a %s b to NotCC; try it in the game and set "
              "`operand-order` in .c2glint.yaml, or do without `%s`",
              sign, sign, sign, sign);
}

static void check_analysis_limit(Lint *lint, Flow *flow)
{
    const Node *node = flow->search->gave_up_at;
    if (node == NULL)
        return;
    const Source *source = node->part->script->source;
    Finding *finding = lint_report_at(
        lint, node->statement != NULL ? node_location(node) : (Location){source, source_line(source, 1)},
        "`%s` takes too many values here to follow them one by one",
        variable_name(flow->search->first_merged));
    lint_help(lint, finding,
              "nothing needs changing: what c2glint reports still holds, but it may miss a mistake that "
              "turns on an exact value");
}

/* A line with only a comment ends a text block and an empty one does not, so its ; stays. */
static Span removal_of_all(const Suppression *suppression)
{
    const Source *source = suppression->source;
    Span span = suppression->directive;
    uint32_t line_start = source_line(source, source_line_at(source, span.start)).start;
    while (span.start > line_start && ascii_is_space(source->text.data[span.start - 1]))
        span.start--;
    if (span.start > line_start)
        return span;
    return (Span){suppression->comment.start + (source->text.data[suppression->comment.start] == ';' ? 1 : 2),
                  span.end};
}

static Span removal_of(const Suppression *suppression)
{
    if (suppression->next != NULL)
        return (Span){suppression->name.start, suppression->next->name.start};
    return suppression->previous != NULL ? (Span){suppression->previous->name.end, suppression->name.end}
                                         : removal_of_all(suppression);
}

/* Whether this run could not have found what the suppression hides. */
static bool was_not_checked(const Lint *lint, const Source *source, const Rule *rule)
{
    bool needs_routes = rule->set != NULL || (rule->script == NULL && rule->code == NULL);
    return rule == lint->rule || lint->configs->loader->script_only ||
           (needs_routes && table_has(&lint->partly_followed, source)) ||
           (slice_is(slice_of(rule->id), "moved-map") && !table_has(&lint->compared, source));
}

static bool is_meant_for_next_line(Lint *lint, const Suppression *suppression, Slice name)
{
    const Source *source = suppression->source;
    uint32_t line = source_line_at(source, suppression->comment.start);
    Slice before = source_slice(source, (Span){source_line(source, line).start, suppression->comment.start});
    if (slice_trim(before).length > 0 || !lint_may_suggest(lint))
        return false;
    vec_each (Finding *const, finding, &lint->findings) {
        if ((*finding)->at.source == source && slice_is_caseless(name, (*finding)->rule->id) &&
            source_line_at(source, (*finding)->at.span.start) == line + 1)
            return true;
    }
    return false;
}

static void report_unused_suppression(Lint *lint, const Suppression *suppression)
{
    Slice name = source_slice(suppression->source, suppression->name);
    const Config *config = configs_for(lint->configs, suppression->source->file);
    size_t place;
    if (name.length == 0) {
        lint_help(lint, lint_report(lint, suppression->comment, "this hides nothing: it names no rule"),
                  "write the rule's id after it, as in `c2glint: ignore unused-label`");
    } else if (!config_find_rule(config, name, &place)) {
        Finding *finding = lint_report(
            lint, suppression->name, "this hides nothing: there is no rule `" SLICE_FMT "`", SLICE_ARG(name));
        const char *meant = lint_may_suggest(lint) ? config_nearest_rule(config, name) : NULL;
        if (meant == NULL) {
            lint_help(lint, finding, "`c2glint rules` lists them; a reason goes after ` -- `");
            lint_fix(lint, finding, FIX_UNSAFE, "Take it out");
            lint_edit(lint, finding, removal_of(suppression), SLICE(""));
            return;
        }
        lint_help(lint, finding, "did you mean `%s`?", meant);
        lint_fix(lint, finding, FIX_UNSAFE, "Change it to `%s`", meant);
        lint_edit(lint, finding, suppression->name, slice_of(meant));
    } else if (is_meant_for_next_line(lint, suppression, name)) {
        lint_help(lint,
                  lint_report(lint, suppression->name, "this hides nothing: it covers only its own line"),
                  "move it to the end of the next line");
    } else if (!was_not_checked(lint, suppression->source, config->settings.items[place].rule)) {
        Finding *finding =
            lint_report(lint, suppression->name, "this hides nothing: `" SLICE_FMT "` finds nothing %s",
                        SLICE_ARG(name), suppression->whole_file ? "in this file" : "on this line");
        lint_help(lint, finding, "take it out%s",
                  suppression->whole_file ? "" : ", or move it to the end of the line that it is meant for");
        lint_fix(lint, finding, FIX_SAFE, "Take it out");
        lint_edit(lint, finding, removal_of(suppression), SLICE(""));
    }
}

const Rule linter_rules[] = {
    {"operand-order", .order_matters = report_operand_order},
    {"analysis-limit", .set = check_analysis_limit, .ignores_order = true},
    {"unused-suppression", .idle_suppression = report_unused_suppression},
    {0},
};
