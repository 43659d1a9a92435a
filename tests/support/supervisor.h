/* Runs a function in a child process, and then ends every process that it left running. */
#ifndef BACKYARD_TESTS_SUPPORT_SUPERVISOR_H
#define BACKYARD_TESTS_SUPPORT_SUPERVISOR_H

/* Forks, and returns in the child, which is the supervisor. The parent passes signals on to it and
 * exits as it does, so the supervisor can still clean up if the parent or its group is killed. */
void supervisor_start(void);

/* Returns the function's result, or 128 and above for a signal. On Linux, daemons that left the
 * process group and the session are ended too. Nothing is signalled but descendants. */
int supervisor_run(int (*function)(const void *), const void *argument);

/* Does not return if a signal has asked the program to stop. */
void supervisor_exit_if_interrupted(void);

#endif
