/* Turns the bytes that a terminal sends into input. They may be split anywhere, or be garbage. */
#ifndef BACKYARD_TERM_DECODER_H
#define BACKYARD_TERM_DECODER_H

#include "base/key.h"
#include "base/vec.h"

typedef enum {
    INPUT_KEY, /* a press or a repeat */
    INPUT_KEY_RELEASE,
    INPUT_MOUSE_PRESS, /* of the left button, as are the next two */
    INPUT_MOUSE_DRAG,
    INPUT_MOUSE_RELEASE,
    INPUT_WHEEL, /* `key` is UP_KEY or DOWN_KEY */
    INPUT_FOCUS_LOST,
    INPUT_SHOWN,        /* the answer to ESC [ 5 n */
    INPUT_IDENTITY,     /* the answer to ESC [ c */
    INPUT_RELEASES_OFF, /* the answers to ESC [ ? u: it could report them, or it does */
    INPUT_RELEASES_ON,
    INPUT_CURSOR,        /* the answer to ESC [ 6 n, in `spot`; in the top row it reads as F3 */
    INPUT_MOSH_IDENTITY, /* the answer that mosh gives to ESC [ c */
    INPUT_PASTE,         /* one character of it, in `typed`; a line break or a tab is a space */
} InputKind;

typedef struct {
    InputKind kind;
    Key key;      /* what was typed, in lower case */
    Key place;    /* for a key outside ASCII: what a US keyboard has there, if the terminal tells */
    Key physical; /* the same for a press and its release, whatever Shift and Num Lock do */
    int typed;    /* the character that it writes, or 0 */
    bool repeat;  /* the terminal says that the key is being held */
    Spot spot;    /* from 0 */
} Input;

/* The Latin key in that place, for flies' letters and prompts, so that any layout can type them. */
static inline Key input_latin_key(const Input *input)
{
    return input->key > 0x7f && input->place ? input->place : input->key;
}

typedef enum {
    DECODING_TEXT,
    DECODING_UTF8,
    DECODING_ESCAPE,
    DECODING_CSI,
    DECODING_SS3,
    DECODING_LINUX_KEY,
    DECODING_OLD_MOUSE,
    DECODING_STRING,
    DECODING_STRING_END,
} DecoderState;

enum { SEQUENCE_MAX = 48, INPUTS_PER_BYTE = 3 };

/* Starts as {0}. */
typedef struct {
    DecoderState state;
    bool pasting;
    bool esc_before; /* an ESC came just before the sequence that is being read */
    int length;      /* it goes on counting when a sequence is too long to keep */
    unsigned char sequence[SEQUENCE_MAX];
    int code, missing; /* of a UTF-8 character */
} Decoder;

/* Returns how many inputs the byte completes. */
int decoder_feed(Decoder *decoder, unsigned char byte, Input inputs[INPUTS_PER_BYTE]);

/* Seconds of silence after which to call decoder_give_up, or 0 if no sequence is unfinished. */
double decoder_patience(const Decoder *decoder, double esc_wait);

/* An ESC that nothing followed was the Esc key. Anything else unfinished is dropped. */
int decoder_give_up(Decoder *decoder, Input inputs[INPUTS_PER_BYTE]);

#endif
