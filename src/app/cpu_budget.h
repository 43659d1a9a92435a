/* Holds a kiosk guest to a share of a core, by making the game rest after it has worked. */
#ifndef BACKYARD_APP_CPU_BUDGET_H
#define BACKYARD_APP_CPU_BUDGET_H

#define GUEST_CPU_SHARE 0.18

/* Starts as {0}. Times are in seconds. */
typedef struct {
    double at, cpu; /* when it was last charged, and the CPU time used by then */
    double debt;    /* CPU time beyond the share */
} CpuBudget;

/* Returns how long to rest. */
double cpu_budget_charge(CpuBudget *budget, double now, double cpu);

/* Reads the clocks if it is time to, and rests if it must. */
void cpu_budget_keep(CpuBudget *budget, double now);

#endif
