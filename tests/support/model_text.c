/* Writes a model out as the files of a set. */
#include <criterion/criterion.h>
#include <string.h>

#include "tests/support/model.h"
#include "tests/support/world.h"

const char *const model_paths[MODEL_SCRIPTS] = {"home/set.c2g", "home/two.c2g", "home/three.c2g"};

static const char *const folders[MODEL_FOLDERS] = {"home", "away"};
static const char *const variables[M_VARIABLES] = {"reg1", "reg2",   "reg3", "reg4",  "enter", "level",
                                                   "exit", "gender", "keys", "tleft", "score"};
static const char *const signs[M_OPERATORS] = {"==", "!=", "<", ">", "<=", ">=", "&&", "||",
                                               "+",  "-",  "*", "/", "%",  "&",  "|",  "^"};

static void write_term(Buffer *out, const Term *term)
{
    if (term->kind == TERM_OPERATION) {
        write_term(out, term->first);
        write_term(out, term->second);
        buffer_printf(out, "%s ", signs[term->value]);
    } else if (term->kind != TERM_NUMBER) {
        buffer_printf(out, "%s ", term->kind == TERM_RAND ? "rand" : variables[term->value]);
    } else if (term->value == M_MALE || term->value == M_FEMALE) {
        buffer_puts(out, term->value == M_MALE ? "male " : "female ");
    } else {
        buffer_printf(out, "%d ", term->value);
    }
}

/* Paths go by way of the parent, so that they hold in either folder. */
static void write_act(Buffer *out, const Act *act)
{
    switch (act->kind) {
    case ACT_NOTHING:
        break;
    case ACT_LABEL:
    case ACT_GOTO:
        buffer_printf(out, "%s#p%d ", act->kind == ACT_GOTO ? "goto " : "", act->target);
        break;
    case ACT_ASSIGN:
        write_term(out, act->term);
        buffer_printf(out, "%s = %s", variables[act->target], act->also_to_enter ? "enter = " : "");
        break;
    case ACT_DO:
        write_term(out, act->term);
        buffer_puts(out, "do ");
        break;
    case ACT_MAP:
        buffer_printf(out, "map \"%d.c2m\"", act->target);
        break;
    case ACT_CHAIN:
        buffer_printf(out, "chain \"..\\%s\"", model_paths[act->target]);
        break;
    case ACT_CHDIR:
        buffer_printf(out, "chdir \"..\\%s\" ", folders[act->target]);
        break;
    case ACT_MUSIC:
        buffer_puts(out, "music \"+Intro\" ");
        break;
    case ACT_TEXT:
        buffer_puts(out, "script\n\"%d\" ");
        write_term(out, act->term);
        break;
    }
}

static Slice write_script(Arena *arena, Model *model, int script)
{
    Buffer out = {0};
    buffer_puts(&out, script == 0 ? "game \"Model\"\n" : "");
    size_t line_start = out.length;
    vec_each (Act, act, &model->acts) {
        if (act->script != script)
            continue;
        act->span.start = (uint32_t)out.length;
        write_act(&out, act);
        act->span.end = (uint32_t)out.length;
        if (act->ends_line && out.length > line_start) {
            buffer_putc(&out, '\n');
            line_start = out.length;
        }
    }
    return slice_of(buffer_finish(&out, arena));
}

static const char *level_comment(Arena *arena, ModelLevel level)
{
    return level.sets != 0 ? arena_printf(arena, "[COM] %d %s =", level.sets, variables[level.variable]) : "";
}

void model_save(Model *model)
{
    for (int script = 0; script < MODEL_SCRIPTS; script++)
        put_text(model_paths[script], write_script(&world.arena, model, script).data);
    for (int folder = 0; folder < MODEL_FOLDERS; folder++) {
        for (int name = 0; name < MODEL_LEVELS; name++) {
            ModelLevel level = model->levels[folder][name];
            put_level(arena_printf(&world.arena, "%s/%d.c2m", folders[folder], name),
                      (LevelSpec){level.chips, level.melindas, level.exits > 0 ? level.exits : NONE,
                                  level.transmogrifier, .comment = level_comment(&world.arena, level)});
        }
    }
}

const char *model_describe(Arena *arena, Model *model)
{
    Buffer out = {0};
    for (int script = 0; script < MODEL_SCRIPTS; script++) {
        Slice rest = write_script(arena, model, script);
        for (int line = 1; rest.length > 0; line++) {
            Slice text = slice_split(&rest, "\n");
            buffer_printf(&out, "%s:%-3d " SLICE_FMT "\n", model_paths[script], line, SLICE_ARG(text));
        }
    }
    bool named[MODEL_LEVELS] = {0};
    int folder_count = 1;
    vec_each (const Act, act, &model->acts) {
        if (act->kind == ACT_MAP)
            named[act->target] = true;
        if (act->kind == ACT_CHDIR)
            folder_count = MODEL_FOLDERS;
    }
    for (int folder = 0; folder < folder_count; folder++) {
        for (int name = 0; name < MODEL_LEVELS; name++) {
            ModelLevel level = model->levels[folder][name];
            if (named[name])
                buffer_printf(&out, "%s/%d.c2m: %d Chip, %d Melinda, %d exit%s %s\n", folders[folder], name,
                              level.chips, level.melindas, level.exits,
                              level.transmogrifier ? ", transmogrifier" : "", level_comment(arena, level));
        }
    }
    return buffer_finish(&out, arena);
}

size_t model_act_at(const Model *model, Location at)
{
    vec_each (const Act, act, &model->acts) {
        if (act->span.start <= at.span.start && at.span.start < act->span.end &&
            strcmp(model_paths[act->script], at.source->path) == 0)
            return (size_t)(act - model->acts.items);
    }
    cr_assert_fail("%s has no statement at byte %u", at.source->path, at.span.start);
    abort();
}
