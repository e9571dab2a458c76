/* `c2glint rules` and `c2glint explain RULE`. */
#include "analyzer/base/utf8.h"
#include "apps/cli/commands.h"

static void list_rules(Buffer *out, const RuleBook *book, const Config *config)
{
    vec_each (const Setting, setting, &config->settings) {
        Slice summary = rule_summary(book, setting->rule);
        vec_each (CustomRule *const, custom, &config->custom) {
            if (&(*custom)->rule == setting->rule)
                summary = slice_of((*custom)->message);
        }
        buffer_printf(out, "%-24s %-8s ", setting->rule->id, severity_names[setting->severity]);
        utf8_add_printable(out, summary);
        buffer_putc(out, '\n');
    }
}

int command_rules(const Options *options, const char *const *words, size_t count)
{
    if (count > 0)
        return console_fail("`rules` takes nothing after it; to read about one, use `c2glint explain %s`",
                            words[0]);
    Files *files = console_open_files();
    if (files == NULL)
        return EXIT_TROUBLE;
    Linter *linter = linter_open(files, options->lint, NULL, 0);
    Buffer out = {0};
    const Config *config = configs_for(&linter->configs, files->working_folder);
    if (linter->configs.error == NULL)
        list_rules(&out, options->lint.book, config);
    int status = linter->configs.error != NULL ? console_fail("%s", linter->configs.error) : EXIT_CLEAN;
    linter_free(linter);
    files_free(files);
    return console_finish(&out, status);
}

/* Markdown reads well enough as it is, once headings lose their marks and examples are indented. */
static void print_page(Buffer *out, Slice page, bool colour)
{
    for (bool in_example = false; page.length > 0;) {
        Slice line = slice_split(&page, "\n");
        if (slice_skip_caseless(&line, "```")) {
            in_example = !in_example;
            continue;
        }
        bool is_heading =
            !in_example && (slice_skip_caseless(&line, "# ") || slice_skip_caseless(&line, "## "));
        buffer_puts(out, in_example && line.length > 0 ? "    " : is_heading && colour ? "\x1b[1m" : "");
        buffer_add(out, line);
        buffer_puts(out, is_heading && colour ? "\x1b[0m\n" : "\n");
    }
}

int command_explain(const Options *options, const char *const *words, size_t count)
{
    if (count != 1)
        return console_fail("`explain` takes the id of one rule; `c2glint rules` lists them");
    const RuleBook *book = options->lint.book;
    Slice page = embedded_text(book->pages, slice_of(words[0]));
    if (page.data == NULL) {
        const char *meant = rule_book_nearest(book, slice_of(words[0]));
        return meant != NULL ? console_fail("unknown rule `%s`; did you mean `%s`?", words[0], meant)
                             : console_fail("unknown rule `%s`; `c2glint rules` lists them", words[0]);
    }
    Buffer out = {0};
    print_page(&out, page, console_has_colour(options->colour));
    return console_finish(&out, EXIT_CLEAN);
}
