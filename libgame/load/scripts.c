/* <script>, script files, and the tags that tell of what a host adds to them: <word> and <message>. */
#include "files/files.h"
#include "load/attributes.h"
#include "world/world.h"

enum { MAX_HOST_WORDS = 1024 };

bool load_word(GameDef *game, const char *usage, Error *error) {
    if (!word_check_usage(usage += strspn(usage, " "), error)) return false;
    for (int32_t i = 0; i < game->word_count; i++)
        if (strcmp(game->words[i].usage, usage) == 0) return true;
    if (game->word_count == MAX_HOST_WORDS)
        return FAIL(error, ERROR_LIMIT, "a host adds at most %d words", MAX_HOST_WORDS);
    if (!game->words) game->words = arena_alloc(&game->arena, MAX_HOST_WORDS, sizeof *game->words);
    usage = game->words ? arena_text(&game->arena, usage) : NULL;
    if (usage) game->words[game->word_count++] = (Word){usage, WORD_HOSTS | WORD_WAITS | WORD_GIVES};
    return usage || FAIL_MEMORY(error);
}

void read_host_tags(Loader *loader, const Element *root) {
    EACH_CHILD(child, root, loader) {
        const Attribute *usage = element_attribute(child, "usage");
        Error error;
        if (element_is(child, "word") && usage && !load_word(loader->game, usage->value, &error))
            loader_fault_from(loader, usage->place, &error);
        if (element_is(child, "message") && check_name(loader, child))
            (void)loader_got(
                loader, table_set(&loader->game->host_messages, element_attribute(child, "name")->value, 0));
    }
}

Program *load_keep_program(const Loading *loading, Program *program) {
    GameDef *game = loading->game;
    game->release_program = program_release;
    if (program && ARRAY_PUSH(&game->programs, program)) {
        for (int32_t i = 0; i < FIELD_SET_WORDS; i++)
            game->assigned_fields.words[i] |= program->assigned_fields.words[i];
        return program;
    }
    program_release(program);
    fault_memory(loading->faults);
    return NULL;
}

static Program *read_program(const Loading *loading, const char *text, Place place, const char *owner) {
    Vocabulary vocabulary = world_vocabulary(loading->game);
    return load_keep_program(loading, program_read(text, place, owner, &vocabulary, loading->faults));
}

int32_t scripts_next_level(const Scripts *scripts) {
    return scripts->count ? scripts->items[scripts->count - 1].level + 1 : 0;
}

static bool add(const Loading *loading, Program *program, Scripts *scripts, int32_t level) {
    if (program && !ARRAY_PUSH(scripts, (ScriptDef){program, level})) fault_memory(loading->faults);
    return program && !program->broken && !loading->faults->out_of_memory;
}

bool load_script(const Loading *loading, const char *text, Place place, const char *owner, Scripts *scripts,
                 int32_t level) {
    return add(loading, read_program(loading, text, place, owner), scripts, level);
}

/* A file is read once, however many objects name it. */
static Program *script_file(Loader *loader, const Attribute *attribute) {
    const char *path;
    FileKey key;
    Error error;
    if (!read_path(loader, attribute, &loader->scratch, &path)) return NULL;
    if (!files_key(loader->loading->files, path, &key, &error)) {
        loader_fault_from(loader, attribute->place, &error);
        return NULL;
    }
    int32_t index = table_get(&loader->script_keys, key.text);
    if (index != NONE) return loader->script_files.items[index];

    const char *text = markup_read_text(loader->loading->files, &loader->scratch, path, attribute->place,
                                        loader->loading->faults),
               *slash = strrchr(path, '/');
    Program *program =
        text ? read_program(loader->loading, text, (Place){path, 1, 1}, slash ? slash + 1 : path) : NULL;
    (void)loader_got(loader, ARRAY_PUSH(&loader->script_files, program) &&
                                 table_set(&loader->script_keys, key.text, loader->script_files.count - 1));
    return program;
}

void read_scripts(Loader *loader, const Element *owner, Scripts *scripts) {
    if (loader->loading->scriptless) return;
    const Attribute *file = element_attribute(owner, "script"), *name = element_attribute(owner, "name");
    int32_t level = scripts_next_level(scripts);
    Program *program = script_file(loader, file);
    loader->unsure_of_scripts |= file && !program;
    (void)add(loader->loading, program, scripts, level);
    EACH_CHILD(child, owner, loader) {
        /* A file that is included twice has its faults reported once. */
        if (!element_is(child, "script") || loader_has_blamed(loader, child->text_place)) continue;
        if (!load_script(loader->loading, child->text, child->text_place,
                         name && *name->value ? name->value : owner->tag, scripts, level))
            (void)loader_blame(loader, child->text_place);
    }
}
