#include "tests/fuzz/reports.h"

#include <jansson.h>

#include "analyzer/base/utf8.h"
#include "analyzer/report/report.h"
#include "rules/rules.h"
#include "tests/fuzz/targets.h"

static void check_finding(const Finding *finding)
{
    require_within(finding->at.source, finding->at.span);
    require(finding->message != NULL && finding->message[0] != '\0');
    uint32_t edited = 0;
    vec_each (const Edit, edit, &finding->fix.edits) {
        require_within(finding->at.source, edit->span);
        require(edit->span.start >= edited);
        edited = edit->span.end;
    }
}

static void check_json(Slice text, const Results *results)
{
    (void)results;
    json_t *parsed = json_loadb(text.data, text.length, JSON_ALLOW_NUL | JSON_REJECT_DUPLICATES, NULL);
    require(parsed != NULL);
    json_decref(parsed);
}

/* No user's text may steer a terminal. */
static void check_printable(Slice text, const Results *results)
{
    (void)results;
    while (text.length > 0) {
        size_t before = text.length;
        uint32_t character = utf8_take(&text);
        require(character == '\n' || (character >= ' ' && character < 0x7F) || character >= 0xA0);
        require(character != UTF8_REPLACEMENT || before - text.length > 1);
    }
}

/* Nor may it start a line of its own, which a runner could take for a command. */
static void check_line_each(Slice text, const Results *results)
{
    check_printable(text, results);
    size_t lines = 0;
    for (size_t i = 0; i < text.length; i++)
        lines += text.data[i] == '\n';
    require(lines == results->findings.count);
}

void check_reports(const Results *results)
{
    static const struct {
        Reporter *report;
        void (*check)(Slice text, const Results *results);
    } formats[] = {
        {report_text, check_printable}, {report_gcc, check_line_each}, {report_github, check_line_each},
        {report_json, check_json},      {report_sarif, check_json},
    };
    vec_each (Finding *const, finding, &results->findings)
        check_finding(*finding);
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        Buffer out = {0};
        formats[i].report(&out, results, &(ReportStyle){.book = &rule_book});
        formats[i].check(buffer_slice(&out), results);
        buffer_free(&out);
    }
}
