#include "play/own_level.h"

#include "base/file.h"

bool level_load(Level *level, Buffer *text, const char *path, Problem *problem)
{
    return file_read(path, LEVEL_FILE_MEGABYTES, text, problem) &&
           level_read(level, path, buffer_span(text), problem);
}

static void set(OwnLevel *own, Span text, uint64_t digest)
{
    own->digest = digest;
    own->text.length = 0;
    buffer_add(&own->text, text);
}

/* Frees the level. */
static void set_from_level(OwnLevel *own, Span text, Level *level)
{
    set(own, text, level_digest(level));
    own->has_boss = level->bosses > 0;
    level_free(level);
}

bool own_level_load(OwnLevel *own, const char *path, Problem *problem)
{
    Level level;
    Buffer text = {0};
    const bool loaded = level_load(&level, &text, path, problem);
    if (loaded)
        set_from_level(own, buffer_span(&text), &level);
    buffer_free(&text);
    return loaded;
}

bool own_level_parse(OwnLevel *own, const char *name, Span text, Problem *problem)
{
    Level level;
    if (!level_read(&level, name, text, problem))
        return false;
    set_from_level(own, text, &level);
    return true;
}

void own_level_copy(OwnLevel *to, const OwnLevel *from)
{
    set(to, buffer_span(&from->text), from->digest);
    to->has_boss = from->has_boss;
}
