/*
 * A command is a row of unsigned LEB128 numbers: seven bits to a byte, lowest first, with the top
 * bit set on all but the last. Signed values are zigzag coded (0, -1, 1, -2 as 0, 1, 2, 3).
 *
 * The first number holds the flags below, and above them the pressed buttons. Then come, each only
 * if its flag is set: pace, lag, held buttons, and the extras. The extras are the order,
 * `interrupted`, the count of letters and their slots, and the count of taps and their fields.
 */
#include "control/command_bytes.h"

#include <string.h>

enum {
    GOES_LEFT = 1 << 0,
    GOES_RIGHT = 1 << 1,
    IS_GUESS = 1 << 2,
    IS_BETWEEN_REPEATS = 1 << 3,
    HOLDS_JUMP_ONLY = 1 << 4, /* as in every tick on a terminal that reports no releases */
    HAS_PACE = 1 << 5,        /* other than usual_pace */
    HAS_LAG = 1 << 6,
    HAS_HELD = 1 << 7, /* other than usual_held */
    HAS_EXTRAS = 1 << 8,
    FLAG_BITS = 9,
};

enum { DIGIT_BITS = 7, MORE_DIGITS = 1 << DIGIT_BITS };

typedef struct {
    uint8_t *bytes;
    int length;
} Writer;

typedef struct {
    const uint8_t *bytes;
    int length, next;
} Reader;

static int usual_pace(int dir)
{
    return dir ? FULL_PACE : 0;
}

static unsigned usual_held(int dir, bool jump_only)
{
    if (jump_only)
        return JUMP_BITS;
    return dir ? BUTTON_BIT(dir < 0 ? BUTTON_LEFT : BUTTON_RIGHT) : 0;
}

static void put_unsigned(Writer *writer, uint32_t value)
{
    for (; value >= MORE_DIGITS; value >>= DIGIT_BITS)
        writer->bytes[writer->length++] = (uint8_t)(value | MORE_DIGITS);
    writer->bytes[writer->length++] = (uint8_t)value;
}

static void put_int(Writer *writer, int value)
{
    put_unsigned(writer, value < 0 ? ~(2 * (uint32_t)value) : 2 * (uint32_t)value);
}

static void put_extras(Writer *writer, const Command *command)
{
    put_int(writer, (int)command->order);
    put_int(writer, command->interrupted);
    put_int(writer, command->letter_count);
    for (int i = 0; i < command->letter_count; i++)
        put_int(writer, command->letters[i]);
    put_int(writer, command->tap_count);
    for (const Tap *tap = command->taps; tap < command->taps + command->tap_count; tap++) {
        put_int(writer, (int)tap->kind);
        put_int(writer, tap->target);
        put_int(writer, tap->on_target.x);
        put_int(writer, tap->on_target.y);
        put_int(writer, tap->at.x);
        put_int(writer, tap->at.y);
        put_int(writer, tap->age);
        put_int(writer, tap->view_span);
    }
}

static unsigned flags_of(const Command *command)
{
    const bool jump_only = command->held == JUMP_BITS;
    const bool extras = command->order != ORDER_NONE || command->interrupted ||
                        command->letter_count > 0 || command->tap_count > 0;
    unsigned flags = 0;
    flags |= command->dir < 0 ? GOES_LEFT : 0;
    flags |= command->dir > 0 ? GOES_RIGHT : 0;
    flags |= command->guess ? IS_GUESS : 0;
    flags |= command->between_repeats ? IS_BETWEEN_REPEATS : 0;
    flags |= jump_only ? HOLDS_JUMP_ONLY : 0;
    flags |= command->pace != usual_pace(command->dir) ? HAS_PACE : 0;
    flags |= command->lag > 0 ? HAS_LAG : 0;
    flags |= command->held != usual_held(command->dir, jump_only) ? HAS_HELD : 0;
    flags |= extras ? HAS_EXTRAS : 0;
    return flags;
}

int command_encode(const Command *command, uint8_t bytes[COMMAND_BYTES_MAX])
{
    const Command bounded = command_bounded(command);
    const unsigned flags = flags_of(&bounded);
    Writer writer = {0};
    writer.bytes = bytes;
    put_unsigned(&writer, flags | bounded.pressed << FLAG_BITS);
    if (flags & HAS_PACE)
        put_unsigned(&writer, (uint32_t)bounded.pace);
    if (flags & HAS_LAG)
        put_unsigned(&writer, (uint32_t)bounded.lag);
    if (flags & HAS_HELD)
        put_unsigned(&writer, bounded.held);
    if (flags & HAS_EXTRAS)
        put_extras(&writer, &bounded);
    return writer.length;
}

/* Gives some value for any bytes, even none. command_decode finds the faults afterwards. */
static uint32_t get_unsigned(Reader *reader)
{
    uint32_t value = 0;
    for (int shift = 0; shift < 32 && reader->next < reader->length; shift += DIGIT_BITS) {
        const uint32_t byte = reader->bytes[reader->next++];
        value |= (byte % MORE_DIGITS) << shift;
        if (byte < MORE_DIGITS)
            break;
    }
    return value;
}

static int get_int(Reader *reader)
{
    const uint32_t value = get_unsigned(reader);
    return value % 2 ? -1 - (int)(value / 2) : (int)(value / 2);
}

static int get_natural(Reader *reader)
{
    return (int)(get_unsigned(reader) & INT32_MAX);
}

static void get_extras(Reader *reader, Command *command)
{
    command->order = (Order)get_int(reader);
    command->interrupted = get_int(reader) != 0;
    command->letter_count = clamp_int(get_int(reader), 0, TAPS_MAX);
    for (int i = 0; i < command->letter_count; i++)
        command->letters[i] = get_int(reader);
    command->tap_count = clamp_int(get_int(reader), 0, TAPS_MAX);
    for (Tap *tap = command->taps; tap < command->taps + command->tap_count; tap++) {
        tap->kind = (TapKind)get_int(reader);
        tap->target = get_int(reader);
        tap->on_target.x = get_int(reader);
        tap->on_target.y = get_int(reader);
        tap->at.x = get_int(reader);
        tap->at.y = get_int(reader);
        tap->age = get_int(reader);
        tap->view_span = get_int(reader);
    }
}

int command_decode(const uint8_t *bytes, int length, Command *command)
{
    Reader reader = {bytes, length, 0};
    const uint32_t flags = get_unsigned(&reader);
    Command read = {.dir = ((flags & GOES_RIGHT) != 0) - ((flags & GOES_LEFT) != 0),
                    .guess = flags & IS_GUESS,
                    .between_repeats = flags & IS_BETWEEN_REPEATS,
                    .pressed = flags >> FLAG_BITS};
    read.pace = flags & HAS_PACE ? get_natural(&reader) : usual_pace(read.dir);
    read.lag = flags & HAS_LAG ? get_natural(&reader) : 0;
    read.held =
        flags & HAS_HELD ? get_unsigned(&reader) : usual_held(read.dir, flags & HOLDS_JUMP_ONLY);
    if (flags & HAS_EXTRAS)
        get_extras(&reader, &read);

    /* Bytes that are cut short, padded or out of range do not encode back to themselves. */
    uint8_t again[COMMAND_BYTES_MAX];
    if (command_encode(&read, again) != reader.next ||
        memcmp(again, bytes, (size_t)reader.next) != 0)
        return 0;
    *command = read;
    return reader.next;
}
