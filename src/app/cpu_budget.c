#include "app/cpu_budget.h"

#include <poll.h>
#include <time.h>

#include "base/clock.h"
#include "base/vec.h"
#include "term/signals.h"

/* Seconds. */
static const double BURST = 0.05;      /* of CPU time, that may be used ahead of the share */
static const double CHARGE_GAP = 0.05; /* reading that clock is a system call */

double cpu_budget_charge(CpuBudget *budget, double now, double cpu)
{
    const double used = cpu - budget->cpu, earned = (now - budget->at) * GUEST_CPU_SHARE;
    *budget = (CpuBudget){now, cpu, greater(budget->debt + used - earned, 0)};
    return greater(budget->debt - BURST, 0) / GUEST_CPU_SHARE;
}

void cpu_budget_keep(CpuBudget *budget, double now)
{
    struct timespec cpu;
    if (now - budget->at < CHARGE_GAP || clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &cpu) != 0)
        return;
    const double end =
        now + cpu_budget_charge(budget, now, (double)cpu.tv_sec + (double)cpu.tv_nsec / 1e9);
    /* Any signal ends a sleep, and a guest can send one by resizing the window. */
    for (; now < end && !signals_say_leave(); now = clock_now())
        poll(NULL, 0, (int)ceil((end - now) * 1000));
}
