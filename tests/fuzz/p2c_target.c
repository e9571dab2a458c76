/* The puzzle reader, with its rules and the reports of what they find. */
#include "rules/rules.h"
#include "tests/fuzz/reports.h"
#include "tests/fuzz/targets.h"

void fuzz_p2c(Slice input)
{
    Files *files = files_in_memory();
    const char *path = "room.p2c";
    files_set_contents(files, path, input);
    Linter *linter = linter_open(files, (LintOptions){.book = &rule_book}, &path, 1);
    const Results *results = linter_run(linter);
    require(results->puzzle_count == 1 || results->errors.count > 0);
    check_reports(results);
    linter_free(linter);
    files_free(files);
}
