#include "play/own_level.h"

#include <stdlib.h>
#include <string.h>

#include "base/rng.h"
#include "base/utf8.h"
#include "level/level.h"

_Static_assert(FIRST_OWN_ID + PACK_LEVELS_MAX <= LEVEL_IDS, "each level of a pack has an id");

bool pack_list(FileNames *names, const char *directory, Problem *problem)
{
    const Place place = {directory, 0};
    return level_folder_list(names, directory, false, problem) &&
           (names->count > 0 || FAIL(problem, place, "no levels in this folder")) &&
           (names->count <= PACK_LEVELS_MAX ||
            FAIL(problem, place, "more than the limit of %d levels", PACK_LEVELS_MAX));
}

static void set_title(OwnLevel *own, Span text, const LevelFile *first)
{
    char name[LEVEL_NAME_SIZE];
    const Span given = own->is_pack ? pack_name(text) : span_of(first->name);
    utf8_to_ascii(given.length > 0 ? given : file_base_name(own->path), name, sizeof name);
    format_text(own->title, sizeof own->title, first->author[0] ? "%.26s by %.16s" : "%.40s", name,
                first->author);
}

static void add_level(OwnLevel *own, const Level *level)
{
    const int index = own->list.count++;
    const uint64_t digest = level_digest(level);
    LevelInfo *const info = &own->list.levels[index];
    *info = (LevelInfo){.id = FIRST_OWN_ID + index,
                        .number = index + 1,
                        .stars = level->stars,
                        .par = level->file.par};
    span_copy(span_of(level->file.name), info->name, sizeof info->name);
    own->keys[index] = 1 + (int)(digest % TEXT_NUMBER_MAX);
    own->digest = own->is_pack ? hash_bytes(own->digest ^ digest, "", 0) : digest;
    own->has_boss |= level->bosses > 0;
}

/* `files` names the levels of a pack, for messages; it may be NULL. */
static bool parse(OwnLevel *own, const char *path, Span text, const FileNames *files,
                  Problem *problem)
{
    OwnLevel parsed = {.text = own->text, .is_pack = pack_name(text).length > 0};
    span_copy(span_of(path), parsed.path, sizeof parsed.path);
    if (pack_count(text) > PACK_LEVELS_MAX)
        return FAIL(problem, (Place){path, 0}, "more than the limit of %d levels", PACK_LEVELS_MAX);
    for (int i = 0; i < pack_count(text); i++) {
        const Path name = path_in(path, "%s", files ? files->names[i] : "");
        Level level;
        if (!level_read(&level, files ? name.text : path, pack_level(text, i), problem))
            return false;
        if (i == 0)
            set_title(&parsed, text, &level.file);
        add_level(&parsed, &level);
        level_free(&level);
    }
    parsed.text.length = 0;
    buffer_add(&parsed.text, text);
    *own = parsed;
    return true;
}

bool own_level_parse(OwnLevel *own, const char *path, Span text, Problem *problem)
{
    return parse(own, path, text, NULL, problem);
}

/* A NUL in it is reported as that, rather than taken for the end of a level. */
static bool append_file(Buffer *text, const char *path, Problem *problem)
{
    Buffer bytes = {0};
    Text ignored;
    const bool read = file_read(path, LEVEL_FILE_MEGABYTES, &bytes, problem) &&
                      text_open(&ignored, path, buffer_span(&bytes), problem);
    buffer_add(text, buffer_span(&bytes));
    buffer_free(&bytes);
    return read;
}

static bool read_pack(Buffer *text, const char *directory, FileNames *files, Problem *problem)
{
    char *const absolute = realpath(directory, NULL);
    const Span name = file_base_name(absolute ? absolute : directory);
    buffer_add(text, name.length > 0 ? name : span_of("levels"));
    free(absolute);
    bool read = pack_list(files, directory, problem);
    for (int i = 0; i < files->count && read; i++) {
        buffer_add(text, (Span){"", 1});
        read = append_file(text, path_in(directory, "%s", files->names[i]).text, problem) &&
               (text->length <= (LEVEL_FILE_MEGABYTES << 20) + PATH_SIZE ||
                FAIL(problem, (Place){directory, 0},
                     "its levels are over the limit of %d MB in all", LEVEL_FILE_MEGABYTES));
    }
    return read;
}

bool own_level_load(OwnLevel *own, const char *path, Problem *problem)
{
    const bool is_pack = file_is_directory(path);
    FileNames files = {0};
    Buffer text = {0};
    const bool loaded =
        (is_pack ? read_pack(&text, path, &files, problem) : append_file(&text, path, problem)) &&
        parse(own, path, buffer_span(&text), is_pack ? &files : NULL, problem);
    file_names_free(&files);
    buffer_free(&text);
    return loaded;
}

void own_level_copy(OwnLevel *to, const OwnLevel *from)
{
    Buffer text = to->text;
    text.length = 0;
    buffer_add(&text, buffer_span(&from->text));
    *to = *from;
    to->text = text;
}

void own_level_free(OwnLevel *own)
{
    buffer_free(&own->text);
}

/* Of what a player's own level could hold before, only the queen plays differently. */
int rule_changes_of(const Mode *mode, Difficulty difficulty, const OwnLevel *own)
{
    return own && !own->has_boss ? 0 : mode->rule_changes[difficulty];
}
