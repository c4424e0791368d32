/* A cheap server's disk: every sync takes 20 ms more. */

#define _GNU_SOURCE
#include <sys/syscall.h>
#include <unistd.h>

static int sync_slowly(long call, int file) {
    usleep(20 * 1000);
    return syscall(call, file);
}

int fsync(int file) { return sync_slowly(SYS_fsync, file); }

int fdatasync(int file) { return sync_slowly(SYS_fdatasync, file); }
