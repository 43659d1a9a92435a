#include "term/decoder.h"

#include <string.h>

#include "base/memory.h"
#include "base/utf8.h"
#include "base/vec.h"

enum { ESC = 0x1b, BEL = 7, FIELDS = 3, PARTS = 3, LARGEST_NUMBER = 0x10ffff };

/* The bits of the kitty protocol's modifiers and flags, and of a mouse report's first number. */
enum { SHIFT = 1, CONTROL = 4, CAPS_LOCK = 64, LOCKS = 64 | 128, REPORTS_EVENTS = 2 };
enum { BUTTON_BITS = 3, NO_BUTTON = 3, MOVED = 32, WHEEL = 64, EXTRA_BUTTON = 128 };

static const double SEQUENCE_PATIENCE = 2;

/* "1:2;3" is fields[0] = {1, 2} and fields[1] = {3}. What is missing is 0. */
typedef struct {
    char mark; /* '<', '?' and the like, or 0 */
    int fields[FIELDS][PARTS];
} Parameters;

static int key_press(Input *input, Key key)
{
    const int typed = is_character(key) ? key : 0;
    const Key small = typed ? utf8_lower(key) : key;
    *input = (Input){.kind = INPUT_KEY, .key = small, .physical = small, .typed = typed};
    return key != NO_KEY;
}

/* The middle of the number pad with Num Lock off. It does what 5 does, but writes nothing. */
static int pad_centre_press(Input *input)
{
    *input = (Input){.kind = INPUT_KEY, .key = '5', .physical = '5'};
    return 1;
}

static int notice(Input *input, InputKind kind)
{
    *input = (Input){.kind = kind};
    return 1;
}

static bool read_parameters(const Decoder *decoder, Parameters *parameters)
{
    int field = 0, part = 0;
    *parameters = (Parameters){0};
    for (int i = 0; i < decoder->length; i++) {
        const unsigned char byte = decoder->sequence[i];
        if (i == 0 && byte >= '<') {
            parameters->mark = (char)byte;
        } else if (byte == ';' || byte == ':') {
            field += byte == ';';
            part = byte == ';' ? 0 : part + 1;
        } else if (byte < '0' || byte > '9') {
            return false;
        } else if (field < FIELDS && part < PARTS) {
            int *const number = &parameters->fields[field][part];
            *number = min_int(*number * 10 + (byte - '0'), LARGEST_NUMBER);
        }
    }
    return true;
}

static int mouse_report(Input *input, int code, int col, int row, bool released)
{
    const int button = code & BUTTON_BITS;
    *input = (Input){.spot = {col - 1, row - 1}};
    if (col < 1 || row < 1 || code < 0 || code & EXTRA_BUTTON)
        return 0;
    if (code & WHEEL) {
        input->kind = INPUT_WHEEL;
        input->key = button == 0 ? UP_KEY : DOWN_KEY;
        return button < 2 && !released;
    }
    input->kind = code & MOVED                      ? INPUT_MOUSE_DRAG
                  : released || button == NO_BUTTON ? INPUT_MOUSE_RELEASE
                                                    : INPUT_MOUSE_PRESS;
    return button == 0 || (button == NO_BUTTON && !(code & MOVED));
}

/* The keys that end in a letter, after ESC [ or ESC O. */
static Key lettered_key(unsigned char letter)
{
    if (letter >= 'A' && letter <= 'D')
        return UP_KEY + (letter - 'A');
    if (letter >= 'P' && letter <= 'S')
        return F1_KEY + (letter - 'P');
    return letter == 'H' ? HOME_KEY : letter == 'F' ? END_KEY : NO_KEY;
}

static Key numbered_key(int number)
{
    static const Key editing[] = {NO_KEY,      HOME_KEY,      INSERT_KEY, DELETE_KEY, END_KEY,
                                  PAGE_UP_KEY, PAGE_DOWN_KEY, HOME_KEY,   END_KEY};
    static const int function_keys[] = {11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24};
    for (int i = 0; i < COUNT_OF(function_keys); i++)
        if (function_keys[i] == number)
            return F1_KEY + i;
    return number < COUNT_OF(editing) ? editing[number] : NO_KEY;
}

/* After ESC O. In application mode the number pad sends its characters moved up by 64. */
static int ss3_key(Input *input, unsigned char letter)
{
    if (letter == 'E')
        return pad_centre_press(input);
    if (letter == 'M' || (letter >= 'j' && letter <= 'y'))
        return key_press(input, letter - 64);
    return key_press(input, letter == 'X' ? '=' : lettered_key(letter));
}

/* The kitty protocol gives the number pad codes of its own: with Num Lock, and then without. */
enum { PAD_FIRST = 57399, PAD_UNLOCKED_FIRST = 57417, PAD_CENTRE = 57427 };

static int kitty_pad_key(Input *input, int code)
{
    static const char locked[] = "0123456789./*-+\r=,";
    static const Key unlocked[][2] = {{LEFT_KEY, '4'},  {RIGHT_KEY, '6'},   {UP_KEY, '8'},
                                      {DOWN_KEY, '2'},  {PAGE_UP_KEY, '9'}, {PAGE_DOWN_KEY, '3'},
                                      {HOME_KEY, '7'},  {END_KEY, '1'},     {INSERT_KEY, '0'},
                                      {DELETE_KEY, '.'}};
    if (code == PAD_CENTRE)
        return pad_centre_press(input);
    if (code < PAD_UNLOCKED_FIRST)
        return key_press(input, locked[code - PAD_FIRST]);
    key_press(input, unlocked[code - PAD_UNLOCKED_FIRST][0]);
    input->physical = unlocked[code - PAD_UNLOCKED_FIRST][1];
    return 1;
}

/* ESC [ code:shifted:latin ; modifiers:event ; text u */
static int kitty_key(Input *input, const Parameters *parameters, int modifiers)
{
    const int *const codes = parameters->fields[0];
    const int code = codes[0], text = parameters->fields[2][0];
    const bool plain = !(modifiers & ~(SHIFT | LOCKS));
    if (code >= PAD_FIRST && code <= PAD_CENTRE)
        return kitty_pad_key(input, code) && plain;

    int written = modifiers & SHIFT && codes[1] ? codes[1] : code;
    if (written > 0x7f && !is_character(written))
        return 0;
    if (modifiers & (SHIFT | CAPS_LOCK))
        written = utf8_upper(written);
    key_press(input, is_character(text) ? text : written);
    input->physical = code ? utf8_lower(code) : input->key;
    /* Not on Dvorak or AZERTY, where a letter that does nothing would act as another. */
    if (code > 0x7f && codes[2] < 0x7f)
        input->place = utf8_lower(codes[2]);
    const Key latin = input_latin_key(input);
    if (modifiers & CONTROL && latin >= 'a' && latin <= 'z') {
        *input = (Input){.kind = INPUT_KEY, .key = CONTROL_KEY(latin), .physical = input->physical};
        return 1;
    }
    return input->key != NO_KEY && plain;
}

static int key_sequence(Input *input, const Parameters *parameters, unsigned char final)
{
    enum { REPEAT = 2, RELEASE = 3 };
    const int first = parameters->fields[0][0], event = parameters->fields[1][1];
    /* Ignore the modifiers of a release: Ctrl may have been pressed since the key was. */
    const int modifiers = event == RELEASE ? 0 : max_int(parameters->fields[1][0] - 1, 0);
    int found;
    if (final == 'u')
        found = kitty_key(input, parameters, modifiers);
    else if (final == '~')
        found =
            first == PAD_CENTRE ? pad_centre_press(input) : key_press(input, numbered_key(first));
    else if (final == 'E' || final == 'G') /* the Linux console sends G */
        found = first <= 1 && pad_centre_press(input);
    else
        found = key_press(input, first <= 1 ? lettered_key(final) : NO_KEY);
    input->repeat = event == REPEAT;
    if (event == RELEASE)
        input->kind = INPUT_KEY_RELEASE;
    return found;
}

/* A VT220 with no extensions. Other emulators list some, or at least end in a semicolon. */
static bool is_mosh_identity(const Decoder *decoder)
{
    return decoder->length == 3 && memcmp(decoder->sequence, "?62", 3) == 0;
}

/* A mouse report, or the answer about key releases. */
static int marked_sequence(Input *input, const Parameters *parameters, unsigned char final)
{
    const int first = parameters->fields[0][0];
    if (parameters->mark == '<' && (final == 'M' || final == 'm'))
        return mouse_report(input, first, parameters->fields[1][0], parameters->fields[2][0],
                            final == 'm');
    return parameters->mark == '?' && final == 'u' &&
           notice(input, first & REPORTS_EVENTS ? INPUT_RELEASES_ON : INPUT_RELEASES_OFF);
}

static int control_sequence(Decoder *decoder, unsigned char final, Input *input)
{
    Parameters parameters;
    const bool bare = decoder->length == 0;
    decoder->state = DECODING_TEXT;
    if (final == 'c' && !bare && decoder->sequence[0] == '?')
        return notice(input, is_mosh_identity(decoder) ? INPUT_MOSH_IDENTITY : INPUT_IDENTITY);
    if (decoder->length > SEQUENCE_MAX || !read_parameters(decoder, &parameters))
        return 0;
    const int first = parameters.fields[0][0];
    if (parameters.mark)
        return marked_sequence(input, &parameters, final);
    if (bare && (final == 'M' || final == '[')) {
        decoder->state = final == 'M' ? DECODING_OLD_MOUSE : DECODING_LINUX_KEY;
        return 0;
    }
    if (final == '~' && (first == 200 || first == 201)) {
        decoder->pasting = first == 200;
        return 0;
    }
    if (final == 'R' && first > 1 && parameters.fields[1][0] > 0) {
        *input = (Input){.kind = INPUT_CURSOR, .spot = {parameters.fields[1][0] - 1, first - 1}};
        return 1;
    }
    if (final == 'n' || final == 'O')
        return first == 0 && notice(input, final == 'n' ? INPUT_SHOWN : INPUT_FOCUS_LOST);
    return key_sequence(input, &parameters, final);
}

static int plain_byte(Decoder *decoder, unsigned char byte, Input *input)
{
    decoder->state = byte == ESC ? DECODING_ESCAPE : DECODING_TEXT;
    decoder->length = 0;
    if (byte >= 0xc2 && byte <= 0xf4) {
        decoder->state = DECODING_UTF8;
        decoder->missing = 1 + (byte >= 0xe0) + (byte >= 0xf0);
        decoder->code = byte & (0x3f >> decoder->missing);
    }
    if (byte == ESC || byte >= 0x80)
        return 0;
    return key_press(input, byte == '\n' ? ENTER_KEY : byte == '\b' ? BACKSPACE_KEY : byte);
}

static int after_escape(Decoder *decoder, unsigned char byte, Input *inputs)
{
    if (byte == '[' || byte == 'O')
        decoder->state = byte == '[' ? DECODING_CSI : DECODING_SS3;
    else if (byte == ']' || byte == 'P' || byte == '_' || byte == '^')
        decoder->state = DECODING_STRING;
    else
        return key_press(inputs, ESC_KEY) + plain_byte(decoder, byte, inputs + 1);
    return 0;
}

static void keep(Decoder *decoder, unsigned char byte)
{
    if (decoder->length < SEQUENCE_MAX)
        decoder->sequence[decoder->length] = byte;
    decoder->length = min_int(decoder->length + 1, SEQUENCE_MAX + 1);
}

static int in_sequence(Decoder *decoder, unsigned char byte, Input *input)
{
    const DecoderState state = decoder->state;
    const unsigned char *const kept = decoder->sequence;
    if (state == DECODING_OLD_MOUSE || byte < '@') {
        keep(decoder, byte);
        if (state != DECODING_OLD_MOUSE || decoder->length < 3)
            return 0;
    }
    if (state == DECODING_CSI)
        return control_sequence(decoder, byte, input);
    decoder->state = DECODING_TEXT;
    if (state == DECODING_OLD_MOUSE)
        return mouse_report(input, kept[0] - ' ', kept[1] - ' ', kept[2] - ' ', false);
    if (state == DECODING_SS3)
        return ss3_key(input, byte);
    return key_press(input, byte >= 'A' && byte <= 'E' ? F1_KEY + (byte - 'A') : NO_KEY);
}

static int decode(Decoder *decoder, unsigned char byte, Input *inputs)
{
    switch (decoder->state) {
    case DECODING_TEXT:
        return plain_byte(decoder, byte, inputs);
    case DECODING_UTF8:
        if ((byte & 0xc0) != 0x80)
            return plain_byte(decoder, byte, inputs);
        decoder->code = decoder->code << 6 | (byte & 0x3f);
        if (--decoder->missing > 0)
            return 0;
        decoder->state = DECODING_TEXT;
        return decoder->code > 0x7f && is_character(decoder->code) &&
               key_press(inputs, decoder->code);
    case DECODING_ESCAPE:
        return after_escape(decoder, byte, inputs);
    case DECODING_STRING:
        decoder->state = byte == ESC   ? DECODING_STRING_END
                         : byte == BEL ? DECODING_TEXT
                                       : DECODING_STRING;
        return 0;
    case DECODING_STRING_END:
        decoder->state = DECODING_TEXT;
        return byte == '\\' ? 0 : after_escape(decoder, byte, inputs);
    default:
        /* A control character breaks a sequence off. The old mouse says "too far" with a NUL. */
        if (byte < ' ' && !(decoder->state == DECODING_OLD_MOUSE && byte == 0))
            return plain_byte(decoder, byte, inputs);
        return in_sequence(decoder, byte, inputs);
    }
}

/* Turns keys into pasted text. Returns how many inputs are left. */
static int as_pasted(Input *inputs, int count)
{
    int kept = 0;
    for (int i = 0; i < count; i++) {
        const Input input = inputs[i];
        const int typed = input.key == ENTER_KEY || input.key == TAB_KEY ? ' ' : input.typed;
        if (input.kind != INPUT_KEY)
            inputs[kept++] = input;
        else if (typed)
            inputs[kept++] = (Input){.kind = INPUT_PASTE, .typed = typed};
    }
    return kept;
}

/* An answer may come between a key's ESC and its rest, where a relay passes both on separately.
 * Before anything else, that ESC was the Esc key. Returns how many inputs there are then. */
static int settle_esc_before(Decoder *decoder, Input *inputs, int count)
{
    decoder->esc_before = false;
    if (count == 1 && (inputs[0].kind == INPUT_SHOWN || inputs[0].kind == INPUT_CURSOR)) {
        decoder->state = DECODING_ESCAPE;
        return count;
    }
    memmove(inputs + 1, inputs, (size_t)count * sizeof *inputs);
    return key_press(inputs, ESC_KEY) + count;
}

int decoder_feed(Decoder *decoder, unsigned char byte, Input inputs[INPUTS_PER_BYTE])
{
    if (byte == CONTROL_KEY('c')) { /* whatever state the decoder is in */
        *decoder = (Decoder){0};
        return key_press(inputs, byte);
    }
    if (byte == ESC && decoder->state == DECODING_ESCAPE && !decoder->esc_before &&
        !decoder->pasting) {
        decoder->esc_before = true;
        return 0;
    }
    const int count = decode(decoder, byte, inputs);
    if (decoder->esc_before && (count > 0 || decoder->state == DECODING_TEXT))
        return settle_esc_before(decoder, inputs, count);
    return decoder->pasting ? as_pasted(inputs, count) : count;
}

double decoder_patience(const Decoder *decoder, double esc_wait)
{
    if (decoder->state == DECODING_ESCAPE && !decoder->pasting)
        return esc_wait;
    return decoder->state != DECODING_TEXT || decoder->pasting ? SEQUENCE_PATIENCE : 0;
}

int decoder_give_up(Decoder *decoder, Input inputs[INPUTS_PER_BYTE])
{
    const int count =
        decoder->esc_before + (decoder->state == DECODING_ESCAPE && !decoder->pasting);
    *decoder = (Decoder){0};
    for (int i = 0; i < count; i++)
        key_press(&inputs[i], ESC_KEY);
    return count;
}
