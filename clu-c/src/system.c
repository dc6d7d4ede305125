/* ---- What differs between operating systems ---- */

#define CLU_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* The texts that each thread holds for its caller. */
typedef enum {
    CLU_SLOT_ERROR,
    CLU_SLOT_BUILD_ERRORS,
    CLU_SLOT_BUILD_OPTIONS,
    CLU_SLOT_BUILD_LOG,
    CLU_SLOT_COUNT
} clu_slot;

#ifdef _WIN32

#ifndef WIN32_LEAN_AND_MEAN
#define WIN32_LEAN_AND_MEAN
#endif
#include <malloc.h>
#include <windows.h>

typedef SRWLOCK clu_mutex;
#define CLU_MUTEX_INITIALIZER SRWLOCK_INIT
static void clu_mutex_create(clu_mutex *mutex) { InitializeSRWLock(mutex); }
static void clu_mutex_destroy(clu_mutex *mutex) { (void)mutex; }
static int clu_try_lock(clu_mutex *mutex) { return TryAcquireSRWLockExclusive(mutex) != 0; }
static void clu_wait_for_lock(clu_mutex *mutex) { AcquireSRWLockExclusive(mutex); }
static void clu_unlock(clu_mutex *mutex) { ReleaseSRWLockExclusive(mutex); }

static void *clu_allocate_aligned(size_t size, size_t alignment) {
    return _aligned_malloc(size, alignment);
}
static void clu_free_aligned(void *memory) { _aligned_free(memory); }

static void clu_sleep(long microseconds) { Sleep((DWORD)(microseconds / 1000)); }

static DWORD clu_slot_keys[CLU_SLOT_COUNT];
static INIT_ONCE clu_slots_once = INIT_ONCE_STATIC_INIT;

static void WINAPI clu_free_slot(void *text) { free(text); }

static BOOL CALLBACK clu_create_slots(PINIT_ONCE once, void *parameter, void **context) {
    (void)once, (void)parameter, (void)context;
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++) clu_slot_keys[slot] = FlsAlloc(clu_free_slot);
    return TRUE;
}

static char *clu_slot_get(clu_slot slot) {
    InitOnceExecuteOnce(&clu_slots_once, clu_create_slots, NULL, NULL);
    return (char *)FlsGetValue(clu_slot_keys[slot]);
}

/* Follows clu_slot_get(). */
static int clu_slot_set(clu_slot slot, char *text) {
    return FlsSetValue(clu_slot_keys[slot], text);
}

#else

#include <pthread.h>
#include <time.h>

typedef pthread_mutex_t clu_mutex;
#define CLU_MUTEX_INITIALIZER PTHREAD_MUTEX_INITIALIZER
static void clu_mutex_create(clu_mutex *mutex) { pthread_mutex_init(mutex, NULL); }
static void clu_mutex_destroy(clu_mutex *mutex) { pthread_mutex_destroy(mutex); }
static int clu_try_lock(clu_mutex *mutex) { return pthread_mutex_trylock(mutex) == 0; }
static void clu_wait_for_lock(clu_mutex *mutex) { pthread_mutex_lock(mutex); }
static void clu_unlock(clu_mutex *mutex) { pthread_mutex_unlock(mutex); }

static void *clu_allocate_aligned(size_t size, size_t alignment) {
    void *memory = NULL;
    return posix_memalign(&memory, alignment, size) == 0 ? memory : NULL;
}
static void clu_free_aligned(void *memory) { free(memory); }

/* For less than a second. */
static void clu_sleep(long microseconds) {
    struct timespec span;
    span.tv_sec = 0;
    span.tv_nsec = microseconds * 1000;
    nanosleep(&span, NULL);
}

static pthread_key_t clu_slot_keys[CLU_SLOT_COUNT];
static int clu_slot_exists[CLU_SLOT_COUNT];
static pthread_once_t clu_slots_once = PTHREAD_ONCE_INIT;

/* The destructor is the C library's, so a thread may outlive a plug-in that holds this runtime. */
static void clu_create_slots(void) {
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++)
        clu_slot_exists[slot] = pthread_key_create(&clu_slot_keys[slot], free) == 0;
}

static char *clu_slot_get(clu_slot slot) {
    pthread_once(&clu_slots_once, clu_create_slots);
    return clu_slot_exists[slot] ? (char *)pthread_getspecific(clu_slot_keys[slot]) : NULL;
}

/* Follows clu_slot_get(). */
static int clu_slot_set(clu_slot slot, char *text) {
    return clu_slot_exists[slot] && pthread_setspecific(clu_slot_keys[slot], text) == 0;
}

#endif

/* Launches hold a lock for nanoseconds, so trying again is cheaper than going to sleep. */
static void clu_lock(clu_mutex *mutex) {
    for (int attempt = 0; attempt < 64; attempt++)
        if (clu_try_lock(mutex)) return;
    clu_wait_for_lock(mutex);
}

/* Guards the runtime's tables and reference counts. It is never held during a driver call. */
static clu_mutex clu_table_lock = CLU_MUTEX_INITIALIZER;
