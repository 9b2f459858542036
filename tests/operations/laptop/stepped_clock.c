/* Preloaded, this adds the seconds in the file $CLOCK_STEP_FILE to a process's time of day. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>

static int (*real)(clockid_t, struct timespec *);
static volatile int64_t *seconds;

int clock_gettime(clockid_t clock, struct timespec *now) {
    if (!real) {
        seconds = mmap(0, 8, PROT_READ, MAP_SHARED, open(getenv("CLOCK_STEP_FILE"), O_RDONLY), 0);
        real = dlsym(RTLD_NEXT, "clock_gettime");
    }
    int failed = real(clock, now);
    if (!failed && clock == CLOCK_REALTIME) now->tv_sec += *seconds;
    return failed;
}
