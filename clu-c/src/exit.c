/* ---- Finishing queued work when the process exits ----
 *
 * A driver's threads would still be at it while the C library tears the driver down under them.
 * Exit handlers run newest first, and a driver's compiler adds its own as it goes, so ours must be
 * added last. glibc lets us: a thread's destructors run just before the handlers if it exits.
 *
 * Other threads would go on feeding the driver meanwhile, so their launches pause. The pause has an
 * end, since a later handler may join them.
 */

#ifdef _WIN32

/* Windows stops other threads before it runs the handlers, so waiting would never end. */
static void clu_finish_queues_at_exit(void) {}
static void clu_pause_for_exit(void) {}

#else

/* A child of fork() has the queues, but not the driver's threads. Written under clu_queues_lock. */
static pid_t clu_process_with_queues;

enum { CLU_EXIT_PAUSE_SECONDS = 3 };

/* Under clu_table_lock. The time is 0 until the process exits. */
static double clu_end_of_pause;
static pthread_t clu_exiting_thread;

/* Lets other threads have clu_table_lock for a moment, unless the pause is over. */
static int clu_goes_on_pausing(void) {
    if (clu_seconds() >= clu_end_of_pause) return 0;
    clu_unlock(&clu_table_lock);
    clu_sleep(1000);
    clu_lock(&clu_table_lock);
    return 1;
}

/* The caller holds clu_table_lock. */
static void clu_pause_for_exit(void) {
    if (CLU_RARELY(clu_end_of_pause > 0) && !pthread_equal(pthread_self(), clu_exiting_thread))
        while (clu_goes_on_pausing()) continue;
}

static void clu_pause_other_threads(void) {
    clu_lock(&clu_table_lock);
    clu_exiting_thread = pthread_self();
    clu_end_of_pause = clu_seconds() + CLU_EXIT_PAUSE_SECONDS;
    while (clu_launches.under_way && clu_goes_on_pausing()) continue;
    clu_unlock(&clu_table_lock);
}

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
    clu_pause_other_threads();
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
