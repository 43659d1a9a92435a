/*
 * Commands as bytes, the same on every machine. A command has exactly one encoding, which takes one
 * to three bytes in the usual tick and shows where it ends, so commands can follow one another.
 */
#ifndef BACKYARD_CONTROL_COMMAND_BYTES_H
#define BACKYARD_CONTROL_COMMAND_BYTES_H

#include <stdint.h>

#include "control/command.h"

enum { COMMAND_BYTES_MAX = 108 };

/* Encodes the command as command_bounded leaves it. Returns the number of bytes written. */
int command_encode(const Command *command, uint8_t bytes[COMMAND_BYTES_MAX]);

/* Reads the command at the start of `bytes`, and returns how many it took. Returns 0, and leaves
 * `command` alone, if they are cut short or are not what command_encode writes. */
int command_decode(const uint8_t *bytes, int length, Command *command);

#endif
