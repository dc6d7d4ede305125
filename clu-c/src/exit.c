/* ---- Finishing queued work when the process exits ----
 *
 * A driver's threads would still be at it while the C library tears the driver down under them.
 * Exit handlers run newest first, and a driver's compiler adds its own as it goes, so ours must be
 * added last. glibc lets us: a thread's destructors run just before the handlers if it exits.
 */
#ifdef _WIN32

/* Windows stops other threads before it runs the handlers, so waiting would never end. */
static void clu_finish_queues_at_exit(void) {}

#else

/* A child of fork() has the queues, but not the driver's threads. Written under clu_queues_lock. */
static pid_t clu_process_with_queues;

static void *clu_wait_for_queues(void *unused) {
    clu_lock(&clu_queues_lock);
    /* Nobody is left to set such an event. */
    if (!clu_awaits_user_event(clu_active_queues) && !clu_awaits_user_event(clu_retired_queues)) {
        for (clu_queue_entry *entry = clu_active_queues; entry; entry = entry->next)
            cluFinish(entry->queue.handle);
        for (clu_queue_entry *entry = clu_retired_queues; entry; entry = entry->next)
            cluFinish(entry->queue.handle);
    }
    clu_unlock(&clu_queues_lock);
    return unused;
}

/* The exiting thread has lost its thread-local objects, which Oclgrind needs in every call. */
static void clu_finish_queues(void) {
    static int has_run;
    pthread_t waiter;
    if (has_run || clu_process_with_queues != getpid()) return;
    has_run = 1;
    if (pthread_create(&waiter, NULL, clu_wait_for_queues, NULL) == 0) pthread_join(waiter, NULL);
}

#ifdef __GLIBC__
#include <sys/auxv.h>

/* The linker's name for the ELF header of the program or library that holds the runtime. */
extern const char __ehdr_start[] __attribute__((weak, visibility("hidden")));

/* A thread's destructor would keep a library from being unloaded for as long as the thread lives. */
static int clu_is_in_program(void) { return getauxval(AT_PHDR) - (uintptr_t)__ehdr_start < 4096; }

#ifdef __cplusplus
extern "C"
#endif
    int
    __cxa_thread_atexit_impl(void (*destructor)(void *), void *object, void *in_this_library)
        __attribute__((weak));

/* If only the thread ends, the handler stays for the real exit. */
static void clu_add_exit_handler(void *unused) {
    (void)unused;
    (void)atexit(clu_finish_queues);
}

/* The main thread may never call the runtime, so it is watched as the program is loaded. */
__attribute__((constructor)) static void clu_watch_thread(void) {
    static __thread int is_watched;
    if (!is_watched && clu_is_in_program() && __cxa_thread_atexit_impl)
        __cxa_thread_atexit_impl(clu_add_exit_handler, NULL, &clu_process_with_queues);
    is_watched = 1;
}
#else
static void clu_watch_thread(void) {}
#endif

static void clu_finish_queues_at_exit(void) {
    clu_watch_thread();
    if (clu_process_with_queues == getpid()) return;
    clu_process_with_queues = getpid();
    (void)atexit(clu_finish_queues);
}

#endif
