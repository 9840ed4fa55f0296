#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): for memfd_create(). \
                     */
#include "base/pages.h"

#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

enum { HUGE_PAGE = 2 << 20 };

static size_t way_to_huge_page(const void *address) {
    return -(uintptr_t)address % HUGE_PAGE;
}

void pages_prefer_huge(void *start, size_t size) {
#ifdef MADV_HUGEPAGE
    size_t skipped = way_to_huge_page(start);
    if (size >= skipped + HUGE_PAGE)
        (void)madvise((char *)start + skipped, (size - skipped) / HUGE_PAGE * HUGE_PAGE, MADV_HUGEPAGE);
#endif
    (void)start, (void)size;
}

bool pages_take(Pages *pages, size_t size) {
    size_t page = (size_t)sysconf(_SC_PAGESIZE), whole = (size + page - 1) / page * page;
    size_t spare = size < HUGE_PAGE ? 0 : HUGE_PAGE;
    char *start = mmap(NULL, whole + spare, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    *pages = (Pages){0};
    if (start == MAP_FAILED) return false;
    if (spare) {
        size_t before = way_to_huge_page(start);
        if (before) (void)munmap(start, before);
        start += before;
        (void)munmap(start + whole, spare - before);
        pages_prefer_huge(start, size);
    }
    *pages = (Pages){.start = start, .size = size};
    return true;
}

void pages_free(Pages *pages) {
    if (pages->start) (void)munmap(pages->start, pages->size);
    if (pages->share) (void)close(pages->file);
    *pages = (Pages){0};
}

/* A file that is only memory, or -1. To pass the limit on the size of files would raise a signal. */
static int memory_file(size_t size) {
#ifdef MFD_CLOEXEC
    struct rlimit limit;
    if (getrlimit(RLIMIT_FSIZE, &limit) != 0 || limit.rlim_cur < size) return -1;
    int file = memfd_create("libgame-pages", MFD_CLOEXEC);
    if (file < 0 || ftruncate(file, (off_t)size) == 0) return file;
    (void)close(file);
#endif
    (void)size;
    return -1;
}

static bool move_to_file(Pages *pages, bool with_contents) {
    static _Atomic uint64_t shares;
    int file = memory_file(pages->size);
    if (file < 0) return false;
    if ((with_contents && write(file, pages->start, pages->size) != (ssize_t)pages->size) ||
        mmap(pages->start, pages->size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_FIXED, file, 0) ==
            MAP_FAILED) {
        (void)close(file);
        return false;
    }
    pages->share = ++shares;
    pages->file = file;
    return true;
}

bool pages_take_shared(Pages *pages, size_t size) {
    if (pages_take(pages, size) && move_to_file(pages, false)) return true;
    pages_free(pages);
    return false;
}

bool pages_share(Pages *pages) {
    return pages->share || move_to_file(pages, true);
}
