/* A command behind a real ssh and sshd, with a slow and counted network between the two. */
#ifndef BACKYARD_TESTS_LAB_SSH_LINK_H
#define BACKYARD_TESTS_LAB_SSH_LINK_H

#include "lab/lab.h"

/* Shared with the process that carries the packets. The bytes include TCP's and IP's headers. */
typedef struct {
    _Atomic double kbps; /* downwards; it may be changed */
    _Atomic long long down, up, packets;
} SshLink;

/* Once, in the scratch directory. Says whether ssh and sshd are there. */
bool ssh_link_prepare(void);

/* The setup's rate and round trip are those of the network. The command's id is put in the file
 * `pid_file`. */
SshLink *ssh_link_start(Lab *lab, LabSetup setup, const char *ssh_options, const char *command,
                        const char *pid_file);

#endif
