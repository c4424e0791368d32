/* Preloaded into the bot: each sync of the database or its log saves that file as NAME.synced.
 * The copies are what a disk would hold after a power cut. While a file named "ignore-syncs" is in
 * the working folder, syncs succeed and save nothing, as on a disk that lies. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <limits.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static pthread_mutex_t copying = PTHREAD_MUTEX_INITIALIZER;

static void require(int holds) {
    if (!holds) {
        perror("synced_copies");
        abort();
    }
}

int fsync(int file) {
    static char block[1 << 16];
    char link[32], path[PATH_MAX] = "", draft[PATH_MAX + 8], synced[PATH_MAX + 8];
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    require(readlink(link, path, sizeof path - 1) > 0);
    const char *name = basename(path);
    if (strcmp(name, "morris.db") && strcmp(name, "morris.db-wal")) return 0;
    if (access("ignore-syncs", F_OK) == 0) return 0;
    snprintf(draft, sizeof draft, "%s.draft", path);
    snprintf(synced, sizeof synced, "%s.synced", path);

    pthread_mutex_lock(&copying);
    int copy = open(draft, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    require(copy >= 0);
    /* Reads through SQLite's descriptor, as closing another would drop its locks. */
    ssize_t count;
    for (off_t at = 0; (count = pread(file, block, sizeof block, at)) > 0; at += count)
        require(write(copy, block, count) == count);
    /* A kill before the rename is a power cut during the sync. */
    require(count == 0 && close(copy) == 0 && rename(draft, synced) == 0);
    pthread_mutex_unlock(&copying);
    return 0;
}

int fdatasync(int file) { return fsync(file); }
