#include "store/settings.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "base/difficulty.h"
#include "base/file.h"
#include "base/memory.h"
#include "base/utf8.h"
#include "store/lock.h"

static const char *const CHOICE_KEYS[CHOICE_COUNT] = {
    [SET_DIFFICULTY] = "difficulty",
    [SET_THEME] = "theme",
    [SET_MOUSE] = "mouse",
    [SET_BELL] = "bell",
    [SET_REDUCED_MOTION] = "reduced-motion",
    [SET_TOUCH] = "touch",
    [SET_TIMER] = "timer",
    [SET_GHOST] = "ghost",
    [SET_WATCHERS] = "watchers",
};
static const char *const SWITCH_WORDS[] = {"off", "on"};
static const char *const TOUCH_WORDS[] = {
    [TOUCH_OFF] = "off", [TOUCH_ON] = "on", [TOUCH_AUTO] = "auto"};
static const char *const GHOST_WORDS[] = {
    [GHOST_OWN] = "own", [GHOST_HOST] = "host", [GHOST_OFF] = "off"};
static const char KEY_PREFIX[] = "key-";

Settings settings_default(Words themes)
{
    return (Settings){.themes = themes,
                      .choices = {[SET_DIFFICULTY] = NORMAL,
                                  [SET_MOUSE] = true,
                                  [SET_TOUCH] = TOUCH_AUTO,
                                  [SET_WATCHERS] = true},
                      .keymap = DEFAULT_KEYMAP};
}

Words settings_words(const Settings *settings, Choice choice)
{
    if (choice == SET_DIFFICULTY)
        return (Words){DIFFICULTY_NAMES, DIFFICULTY_COUNT};
    if (choice == SET_GHOST)
        return (Words){GHOST_WORDS, COUNT_OF(GHOST_WORDS)};
    if (choice == SET_TOUCH)
        return (Words){TOUCH_WORDS, COUNT_OF(TOUCH_WORDS)};
    return choice == SET_THEME ? settings->themes : (Words){SWITCH_WORDS, 2};
}

static bool read_choice(Settings *settings, Choice choice, const Line *line, Problem *problem)
{
    const Words words = settings_words(settings, choice);
    const int synonym = switch_named(line->value);
    settings->theme_chosen |= choice == SET_THEME;
    const int off = span_pick(span_of("off"), words.words, words.count);
    if (off < 0 || synonym < 0)
        return line_choice(line, words.words, words.count, &settings->choices[choice], problem);
    const int on = choice == SET_TOUCH ? TOUCH_ON : choice == SET_GHOST ? GHOST_OWN : true;
    settings->choices[choice] = synonym ? on : off;
    return true;
}

static Action action_of(Span key)
{
    const int length = (int)strlen(KEY_PREFIX);
    const bool prefixed = key.length > length && span_is((Span){key.start, length}, KEY_PREFIX);
    return prefixed ? span_pick(span_after(key, length), ACTION_NAMES, ACTION_COUNT) : NO_ACTION;
}

/* Each of several keys may have quotes of its own, so this reads the value as it was written. */
static Key take_key(Span *words, Span *word)
{
    *word = span_take_word(words);
    if (word->length > 1 && strchr("\"'", word->start[0]))
        *word = span_after(*word, 1);
    if (word->length > 1 && strchr("\"'", word->start[word->length - 1]))
        word->length--;
    return key_named(*word);
}

/* `lines` says where each action was given keys of its own. */
static bool read_keys(Keymap *keymap, Action action, const Line *line, int *lines, Problem *problem)
{
    Span words = line->written, word;
    lines[action] = line->place.line;
    memset(keymap->keys[action], 0, sizeof keymap->keys[action]);
    if (line->value.length == 0)
        return FAIL(problem, line->place, "key-%s needs a key", ACTION_NAMES[action]);
    if (line->value.length == 1 &&
        strchr(" ,", line->value.start[0])) /* elsewhere these separate keys */
        words = span_of(line->value.start[0] == ' ' ? "Space" : "Comma");
    for (int count = 0; words.length > 0;) {
        const Key key = take_key(&words, &word);
        const Action owner = keymap_action(keymap, key);
        if (word.length == 0 || owner == action)
            continue;
        if (key == NO_KEY)
            return FAIL(problem, line->place, "no key that can be bound is called '%.*s'",
                        SPAN_QUOTE(word));
        if (owner != NO_ACTION && lines[owner] > 0)
            return FAIL(problem, line->place, "%s is bound to %s already, on line %d",
                        name_of_key(key).text, ACTION_NAMES[owner], lines[owner]);
        if (count == KEYS_PER_ACTION)
            return FAIL(problem, line->place, "more than %d keys for one action", KEYS_PER_ACTION);
        keymap_unbind(keymap, key);
        keymap->keys[action][count++] = key;
    }
    return true;
}

bool line_name(const Line *line, char name[NAME_SIZE], Problem *problem)
{
    if (utf8_count((Span){line->value.start, min_int(line->value.length, NAME_SIZE)}) >
        NAME_CHARACTERS)
        return FAIL(problem, line->place, "%.*s is longer than %d characters",
                    SPAN_QUOTE(line->key), NAME_CHARACTERS);
    return line_string(line, name, NAME_SIZE, problem);
}

static bool read_line(Settings *settings, const Line *line, int *key_lines, Problem *problem)
{
    if (line->kind != LINE_PAIR)
        return line->kind == LINE_BLANK || line->kind == LINE_COMMENT || line_reject(line, problem);
    const int choice = span_pick(line->key, CHOICE_KEYS, CHOICE_COUNT);
    const Action action = action_of(line->key);
    if (choice >= 0)
        return read_choice(settings, (Choice)choice, line, problem);
    if (action != NO_ACTION)
        return read_keys(&settings->keymap, action, line, key_lines, problem);
    return span_is(line->key, "name") ? line_name(line, settings->name, problem)
                                      : line_reject(line, problem);
}

bool settings_parse(Settings *settings, const char *file, Span bytes, Problem *problem)
{
    int key_lines[ACTION_COUNT] = {0};
    Text text;
    Line line;
    if (!text_open(&text, file, bytes, problem))
        return false;
    while (text_next(&text, &line))
        if (!read_line(settings, &line, key_lines, problem))
            return false;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (settings->keymap.keys[action][0] != NO_KEY)
            continue;
        const Action taker = keymap_action(&settings->keymap, DEFAULT_KEYMAP.keys[action][0]);
        return FAIL(
            problem,
            (Place){file, key_lines[taker == NO_ACTION || key_lines[action] ? action : taker]},
            "this leaves %s without a key; give key-%s one", ACTION_NAMES[action],
            ACTION_NAMES[action]);
    }
    return true;
}

bool settings_load(Settings *settings, const char *path, bool must_exist, Problem *problem)
{
    Buffer bytes = {0};
    /* A directory that cannot be looked into, as a hosting account's may be, holds no settings. */
    const bool fine = (!must_exist && access(path, F_OK) != 0) ||
                      (file_read(path, CONFIG_FILE_MEGABYTES, &bytes, problem) &&
                       settings_parse(settings, path, buffer_span(&bytes), problem));
    buffer_free(&bytes);
    return fine;
}

/* Applies each line that makes sense, and copies it to `kept`. */
static void read_guest_file(Settings *settings, const char *path, Buffer *kept)
{
    int key_lines[ACTION_COUNT] = {0};
    Buffer bytes = {0};
    Problem ignored;
    Text text;
    Line line;
    if (!file_is_regular(path) || !file_read(path, CONFIG_FILE_MEGABYTES, &bytes, &ignored))
        bytes.length = 0;
    text_open(&text, path, buffer_span(&bytes), &ignored);
    while (text_next(&text, &line)) {
        Settings tried = *settings;
        int tried_lines[ACTION_COUNT];
        memcpy(tried_lines, key_lines, sizeof key_lines);
        if (memchr(line.raw.start, '\0', (size_t)line.raw.length) ||
            !read_line(&tried, &line, tried_lines, &ignored))
            continue;
        *settings = tried;
        memcpy(key_lines, tried_lines, sizeof key_lines);
        buffer_printf(kept, "%.*s\n", line.raw.length, line.raw.start);
    }
    buffer_free(&bytes);
}

void settings_load_guest(Settings *settings, const char *path)
{
    Buffer kept = {0};
    read_guest_file(settings, path, &kept);
    buffer_free(&kept);
    /* The host may since have moved an action to a key that the guest uses for another. */
    for (Action action = 0; action < ACTION_COUNT; action++)
        keymap_give_spare(&settings->keymap, action);
}

/* Replaces the value of each line with that key, or adds a line. */
static void set_value(Buffer *file, const char *key, const char *value)
{
    const Span old = buffer_span(file);
    const char *const ending = strstr(old.start, "\r\n") ? "\r\n" : "\n";
    const char *copied = old.start;
    Buffer edited = {0};
    Problem ignored;
    Text text;
    Line line;
    text_open(&text, NULL, old, &ignored);
    while (text_next(&text, &line)) {
        if (line.kind != LINE_PAIR || !span_is(line.key, key))
            continue;
        buffer_add(&edited, (Span){copied, (int)(line.written.start - copied)});
        copied = line.written.start + line.written.length;
        buffer_printf(&edited, "%s%s", value, *copied == ';' || *copied == '#' ? " " : "");
    }
    buffer_add(&edited, span_after(old, (int)(copied - old.start)));
    if (copied == old.start) {
        const bool unfinished = old.length > 0 && !strchr("\r\n", old.start[old.length - 1]);
        buffer_printf(&edited, "%s%s = %s%s", unfinished ? ending : "", key, value, ending);
    }
    buffer_free(file);
    *file = edited;
}

static void write_changes(Buffer *file, const Settings *before, const Settings *after)
{
    char key[32], value[NAME_SIZE + 2];
    for (Choice choice = 0; choice < CHOICE_COUNT; choice++)
        if (before->choices[choice] != after->choices[choice] ||
            (choice == SET_THEME && before->theme_chosen != after->theme_chosen))
            set_value(file, CHOICE_KEYS[choice],
                      settings_words(after, choice).words[after->choices[choice]]);
    if (strcmp(before->name, after->name) != 0)
        set_value(file, "name", format_text(value, sizeof value, "\"%s\"", after->name));
    for (Action action = 0; action < ACTION_COUNT; action++)
        if (memcmp(before->keymap.keys[action], after->keymap.keys[action],
                   sizeof after->keymap.keys[action]) != 0)
            set_value(file, format_text(key, sizeof key, "%s%s", KEY_PREFIX, ACTION_NAMES[action]),
                      keymap_describe(&after->keymap, action, name_of_key, value, sizeof value));
}

/* A holder that is stopped is not waited for: the worst that can follow is that its change wins. */
static bool lock_settings(const char *path, int *lock, Problem *problem)
{
    char lock_path[PATH_SIZE + 8];
    if (!file_make_parents(path, problem))
        return false;
    *lock = lock_take(format_text(lock_path, sizeof lock_path, "%s.lock", path));
    return true;
}

bool settings_save(const Settings *before, const Settings *after, const char *path,
                   Problem *problem)
{
    int lock;
    if (!lock_settings(path, &lock, problem))
        return false;
    Buffer file = {0};
    Settings check = settings_default(after->themes);
    bool saved = file_read(path, CONFIG_FILE_MEGABYTES, &file, problem) || errno == ENOENT;
    if (saved) {
        write_changes(&file, before, after);
        /* It may have been edited since it was loaded. Never leave one that stops
         * the next start. */
        saved = settings_parse(&check, path, buffer_span(&file), problem) &&
                file_replace(path, buffer_span(&file), problem);
    }
    buffer_free(&file);
    lock_release(lock);
    return saved;
}

bool settings_save_guest(const Settings *before, const Settings *after, const char *path,
                         Problem *problem)
{
    int lock;
    if (!lock_settings(path, &lock, problem))
        return false;
    Buffer file = {0};
    Settings scratch = settings_default(after->themes);
    read_guest_file(&scratch, path, &file);
    write_changes(&file, before, after);
    const bool saved = file_replace(path, buffer_span(&file), problem);
    buffer_free(&file);
    lock_release(lock);
    return saved;
}
