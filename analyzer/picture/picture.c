#include "analyzer/picture/picture.h"

#include <string.h>

#include "analyzer/base/utf8.h"

enum { LONGEST_LINE = 72, ELLIPSIS = 0x2026, WORD_JOINER = 0x2060 };

static const struct {
    const char *name;
    const char *fill;
    const char *ink;
    int pen;
    bool dashed;
    const char *dot_shape;
    const char *mermaid_open;
    const char *mermaid_close;
} looks[LOOK_COUNT] = {
    [LOOK_PLAIN] = {"plain", "#eef4fc", "#33475e", 1, false, "shape=box", "[", "]"},
    [LOOK_TERMINAL] = {"terminal", "#e2f3e4", "#24592e", 1, false, "shape=oval", "([", "])"},
    [LOOK_MARKED] = {"marked", "#fff4cf", "#6e5200", 1, false, "shape=box, peripheries=2", "[[", "]]"},
    [LOOK_DEAD] = {"dead", "#f5f5f5", "#666666", 1, true, "shape=box", "[", "]"},
    [LOOK_FAULTY] = {"faulty", "#ffe0de", "#a8160c", 3, false, "shape=octagon, margin=0.02", "{{", "}}"},
    [LOOK_JUNCTION] = {"junction", "#ffffff", "#33475e", 1, false, "shape=diamond, margin=0, fontsize=10",
                       "{", "}"},
};

typedef struct {
    const char *line_break;
    void (*put)(Buffer *out, uint32_t character);
} Quoting;

static void put_line(Buffer *out, Slice line, const Quoting *quoting)
{
    Buffer printable = {0};
    utf8_add_printable(&printable, line);
    Slice rest = buffer_slice(&printable);
    for (size_t count = 0; rest.length > 0 && count < LONGEST_LINE; count++) {
        uint32_t character = utf8_take(&rest);
        /* An SVG file cannot hold these two. */
        quoting->put(out, character == 0xFFFE || character == 0xFFFF ? UTF8_REPLACEMENT : character);
    }
    if (rest.length > 0)
        utf8_put(out, ELLIPSIS);
    buffer_free(&printable);
}

static void put_quoted(Buffer *out, const char *label, const Quoting *quoting)
{
    buffer_putc(out, '"');
    size_t start = out->length;
    for (Slice rest = slice_of(label); rest.length > 0;) {
        put_line(out, slice_split(&rest, "\n"), quoting);
        buffer_puts(out, rest.length > 0 ? quoting->line_break : "");
    }
    /* Mermaid refuses an empty string. */
    buffer_puts(out, out->length == start ? " \"" : "\"");
}

/* The boxes of each cluster, in order, as linked lists. Places count from 1, and 0 ends a list. */
typedef struct {
    size_t *first;
    size_t *next;
} Members;

static Members members_of(Arena *arena, const Picture *picture)
{
    Members members = {arena_array(arena, size_t, picture->clusters.count + 1),
                       arena_array(arena, size_t, picture->boxes.count + 1)};
    for (size_t place = picture->boxes.count; place > 0; place--) {
        size_t *first = &members.first[picture->boxes.items[place - 1].cluster];
        members.next[place] = *first;
        *first = place;
    }
    return members;
}

typedef struct {
    void (*open_cluster)(Buffer *out, size_t number, const char *name);
    const char *close_cluster;
    void (*box)(Buffer *out, size_t index, const Box *box);
    void (*arrow)(Buffer *out, const Arrow *arrow);
} Language;

static void put_contents(Buffer *out, const Picture *picture, const Language *language)
{
    Arena scratch = {0};
    Members members = members_of(&scratch, picture);
    for (size_t cluster = 0; cluster <= picture->clusters.count; cluster++) {
        bool is_framed = cluster > 0 && members.first[cluster] != 0;
        if (is_framed)
            language->open_cluster(out, cluster, picture->clusters.items[cluster - 1]);
        for (size_t place = members.first[cluster]; place != 0; place = members.next[place]) {
            buffer_puts(out, is_framed ? "    " : "  ");
            language->box(out, place - 1, &picture->boxes.items[place - 1]);
        }
        buffer_puts(out, is_framed ? language->close_cluster : "");
    }
    vec_each (const Arrow, arrow, &picture->arrows)
        language->arrow(out, arrow);
    arena_free(&scratch);
}

/* Graphviz reads backslash escapes and HTML entities in a string. */
static void put_dot_character(Buffer *out, uint32_t character)
{
    if (character == '"' || character == '\\')
        buffer_putc(out, '\\');
    utf8_put(out, character);
    buffer_puts(out, character == '&' ? "amp;" : "");
}

static const Quoting dot_quoting = {"\\n", put_dot_character};

static void open_dot_cluster(Buffer *out, size_t number, const char *name)
{
    buffer_printf(out, "  subgraph cluster_%zu {\n    label=", number);
    put_quoted(out, name, &dot_quoting);
    buffer_puts(out, "; labeljust=l; fontsize=12; style=rounded; color=\"#9aa7b5\";\n");
}

static void put_dot_box(Buffer *out, size_t index, const Box *box)
{
    buffer_printf(out, "b%zu [label=", index);
    put_quoted(out, box->label, &dot_quoting);
    if (box->look != LOOK_PLAIN)
        buffer_printf(out, ", %s, fillcolor=\"%s\", color=\"%s\", fontcolor=\"%s\", penwidth=%d%s",
                      looks[box->look].dot_shape, looks[box->look].fill, looks[box->look].ink,
                      looks[box->look].ink, looks[box->look].pen,
                      looks[box->look].dashed ? ", style=\"filled,dashed\"" : "");
    buffer_puts(out, "];\n");
}

static void put_dot_arrow(Buffer *out, const Arrow *arrow)
{
    buffer_printf(out, "  b%zu -> b%zu", arrow->from, arrow->to);
    if (arrow->label != NULL) {
        buffer_puts(out, " [label=");
        put_quoted(out, arrow->label, &dot_quoting);
        buffer_putc(out, ']');
    }
    if (arrow->look != LOOK_PLAIN)
        buffer_printf(out, " [color=\"%s\", fontcolor=\"%s\", penwidth=%d%s]", looks[arrow->look].ink,
                      looks[arrow->look].ink, looks[arrow->look].pen,
                      looks[arrow->look].dashed ? ", style=dashed" : "");
    buffer_puts(out, ";\n");
}

void picture_dot(Buffer *out, const Picture *picture)
{
    buffer_puts(out, "digraph {\n");
    if (picture->title != NULL) {
        buffer_puts(out, "  label=");
        put_quoted(out, picture->title, &dot_quoting);
        buffer_puts(out, ";\n");
    }
    buffer_printf(
        out,
        "  rankdir=%s; labelloc=t; fontname=Helvetica; fontsize=18; nodesep=0.35; ranksep=0.35; pad=0.2;\n"
        "  node [%s, style=filled, fillcolor=\"%s\", color=\"%s\", fontname=Helvetica, fontsize=12];\n"
        "  edge [color=\"%s\", fontname=Helvetica, fontsize=11];\n",
        picture->runs_sideways ? "LR" : "TB", looks[LOOK_PLAIN].dot_shape, looks[LOOK_PLAIN].fill,
        looks[LOOK_PLAIN].ink, looks[LOOK_PLAIN].ink);
    put_contents(out, picture, &(Language){open_dot_cluster, "  }\n", put_dot_box, put_dot_arrow});
    buffer_puts(out, "}\n");
}

/* Mermaid reads HTML, Markdown, icons and formulas even between quotes, so most marks go by their number. So
 * do the two letters with which it marks such numbers for itself. */
static void put_mermaid_character(Buffer *out, uint32_t character)
{
    char letter = ascii_lower((char)character);
    bool is_plain = character >= 0x80
                        ? character != 0xFB02 && character != 0xB6
                        : (letter >= 'a' && letter <= 'z') || strchr("0123456789 ,'?", letter) != NULL;
    if (is_plain)
        utf8_put(out, character);
    else
        buffer_printf(out, "#%u;", (unsigned)character);
    /* Two of these start a formula even so, unless something invisible parts them. */
    if (character == '$')
        buffer_printf(out, "#%d;", WORD_JOINER);
}

static const Quoting mermaid_quoting = {"<br/>", put_mermaid_character};

static void open_mermaid_cluster(Buffer *out, size_t number, const char *name)
{
    buffer_printf(out, "  subgraph c%zu [", number);
    put_quoted(out, name, &mermaid_quoting);
    buffer_printf(out, "]\n    style c%zu fill:none,stroke:#9aa7b5\n", number);
}

static void put_mermaid_box(Buffer *out, size_t index, const Box *box)
{
    buffer_printf(out, "b%zu%s", index, looks[box->look].mermaid_open);
    put_quoted(out, box->label, &mermaid_quoting);
    buffer_printf(out, "%s:::%s\n", looks[box->look].mermaid_close, looks[box->look].name);
}

static void put_mermaid_arrow(Buffer *out, const Arrow *arrow)
{
    buffer_printf(out, "  b%zu %s", arrow->from,
                  looks[arrow->look].dashed    ? "-.->"
                  : looks[arrow->look].pen > 1 ? "==>"
                                               : "-->");
    if (arrow->label != NULL) {
        buffer_putc(out, '|');
        put_quoted(out, arrow->label, &mermaid_quoting);
        buffer_putc(out, '|');
    }
    buffer_printf(out, " b%zu\n", arrow->to);
}

void picture_mermaid(Buffer *out, const Picture *picture)
{
    buffer_printf(out, "flowchart %s\n", picture->runs_sideways ? "LR" : "TB");
    /* A box, since Mermaid's own title cannot hold every text. */
    if (picture->title != NULL) {
        buffer_puts(out, "  heading[");
        put_quoted(out, picture->title, &mermaid_quoting);
        buffer_puts(out, "]\n  style heading fill:none,stroke:none,font-weight:bold\n");
    }
    put_contents(out, picture,
                 &(Language){open_mermaid_cluster, "  end\n", put_mermaid_box, put_mermaid_arrow});
    if (picture->title != NULL && picture->boxes.count > 0)
        buffer_puts(out, "  heading ~~~ b0\n");
    for (size_t look = 0; look < LOOK_COUNT; look++)
        buffer_printf(out, "  classDef %s fill:%s,stroke:%s,color:%s,stroke-width:%dpx%s\n", looks[look].name,
                      looks[look].fill, looks[look].ink, looks[look].ink, looks[look].pen,
                      looks[look].dashed ? ",stroke-dasharray:5 4" : "");
}
