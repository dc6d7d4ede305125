/* ---- What differs between operating systems ---- */

#define CLU_COUNT(array) (sizeof(array) / sizeof((array)[0]))

/* What to do where there is no driver. The Rust runtime says the same. */
#if defined(_WIN32)
#define CLU_INSTALL_ADVICE "install your graphics card's driver, or Intel's CPU Runtime for OpenCL"
#elif defined(__APPLE__)
#define CLU_INSTALL_ADVICE \
    "install PoCL (`brew install pocl`) and name its loader in CLU_OPENCL_LIBRARY"
#elif defined(__ANDROID__)
#define CLU_INSTALL_ADVICE                                                        \
    "only the device's maker can supply a driver, and an app sees it only if its " \
    "manifest names libOpenCL.so in a <uses-native-library> element"
#else
#define CLU_INSTALL_ADVICE                                                \
    "install your GPU vendor's OpenCL driver, or PoCL to run on the CPU " \
    "(on Debian and Ubuntu: `sudo apt install pocl-opencl-icd`)"
#endif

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

/* Sleep() lasts until a tick of the system's clock, which come 15.6 ms apart. Windows has had the
 * finer timer since version 1803 of Windows 10. */
static void clu_sleep(long microseconds) {
    const DWORD high_resolution = 2;
    HANDLE timer = CreateWaitableTimerExW(NULL, NULL, high_resolution, TIMER_ALL_ACCESS);
    LARGE_INTEGER due; /* in 100 ns; negative is from now */
    due.QuadPart = (LONGLONG)microseconds * -10;
    if (timer && SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE))
        WaitForSingleObject(timer, INFINITE);
    else
        Sleep((DWORD)(microseconds / 1000));
    if (timer) CloseHandle(timer);
}

static double clu_seconds(void) {
    LARGE_INTEGER ticks, frequency;
    QueryPerformanceCounter(&ticks);
    QueryPerformanceFrequency(&frequency);
    return (double)ticks.QuadPart / (double)frequency.QuadPart;
}

static unsigned long clu_process_id(void) { return (unsigned long)GetCurrentProcessId(); }

#else

#include <pthread.h>
#include <time.h>
#include <unistd.h>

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

static double clu_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static unsigned long clu_process_id(void) { return (unsigned long)getpid(); }

#endif

/* Launches hold a lock for nanoseconds, so trying again is cheaper than going to sleep. */
static void clu_lock(clu_mutex *mutex) {
    for (int attempt = 0; attempt < 64; attempt++)
        if (clu_try_lock(mutex)) return;
    clu_wait_for_lock(mutex);
}

#ifdef __GNUC__
#define CLU_OWN_LINE __attribute__((aligned(64)))
#else
#define CLU_OWN_LINE
#endif

/* What every launch writes starts in one cache line, since threads must pass each line around. */
static struct {
    clu_mutex lock;
    unsigned under_way, claim_count;
    cl_kernel claimed[256]; /* The callers' kernel objects that launches are using. */
} clu_launches CLU_OWN_LINE = {CLU_MUTEX_INITIALIZER, 0, 0, {NULL}};

/* Guards that, the runtime's tables and reference counts. It is never held during a driver call. */
#define clu_table_lock clu_launches.lock
