/* The clock and the memory gauge: all that the command asks of the operating system. */
#ifndef TOOLS_METER_H
#define TOOLS_METER_H

#include <stdint.h>

/* Nanoseconds on a clock that never goes back. */
int64_t meter_now(void);

/* The most memory that this process has had resident, in bytes. */
int64_t meter_peak_memory(void);

#endif
