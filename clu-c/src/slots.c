/* ---- The texts that each thread holds for its caller ----
 *
 * A library that is unloaded gives its keys back: a process has few of them, and on Windows each
 * would call into the library whenever a thread ends.
 */

typedef enum {
    CLU_SLOT_ERROR,
    CLU_SLOT_BUILD_ERRORS,
    CLU_SLOT_BUILD_OPTIONS,
    CLU_SLOT_BUILD_LOG,
#ifdef _WIN32
    CLU_SLOT_VARIABLE,
#endif
    CLU_SLOT_COUNT
} clu_slot;

static int clu_slot_exists[CLU_SLOT_COUNT];

#ifdef _WIN32

static DWORD clu_slot_keys[CLU_SLOT_COUNT];
static INIT_ONCE clu_slots_once = INIT_ONCE_STATIC_INIT;

static void WINAPI clu_free_slot(void *text) { free(text); }

/* This frees the texts of all threads. */
static void __cdecl clu_delete_slots(void) {
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++) {
        if (clu_slot_exists[slot]) FlsFree(clu_slot_keys[slot]);
        clu_slot_exists[slot] = 0;
    }
}

static BOOL CALLBACK clu_create_slots(PINIT_ONCE once, void *parameter, void **context) {
    (void)once, (void)parameter, (void)context;
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++) {
        clu_slot_keys[slot] = FlsAlloc(clu_free_slot);
        clu_slot_exists[slot] = clu_slot_keys[slot] != FLS_OUT_OF_INDEXES;
    }
    /* A DLL's handlers run as it is unloaded. A program's run while other threads read their texts. */
    HMODULE own = NULL;
    GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS |
                           GET_MODULE_HANDLE_EX_FLAG_UNCHANGED_REFCOUNT,
                       (LPCWSTR)(void *)clu_slot_keys, &own);
    if (own != GetModuleHandleW(NULL)) (void)atexit(clu_delete_slots);
    return TRUE;
}

static char *clu_slot_get(clu_slot slot) {
    InitOnceExecuteOnce(&clu_slots_once, clu_create_slots, NULL, NULL);
    return clu_slot_exists[slot] ? (char *)FlsGetValue(clu_slot_keys[slot]) : NULL;
}

/* Follows clu_slot_get(). */
static int clu_slot_set(clu_slot slot, char *text) {
    return clu_slot_exists[slot] && FlsSetValue(clu_slot_keys[slot], text);
}

#else

static pthread_key_t clu_slot_keys[CLU_SLOT_COUNT];
static pthread_once_t clu_slots_once = PTHREAD_ONCE_INIT;

/* The destructor is the C library's, so a thread may end while this library is being unloaded. */
static void clu_create_slots(void) {
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++)
        clu_slot_exists[slot] = pthread_key_create(&clu_slot_keys[slot], free) == 0;
}

/* The priority puts it after the library's other destructors, which may call the runtime. Other
 * threads' texts are left: this runs at exit too, when they may be reading them. */
__attribute__((destructor(101))) static void clu_delete_slots(void) {
    for (int slot = 0; slot < CLU_SLOT_COUNT; slot++) {
        if (!clu_slot_exists[slot]) continue;
        clu_slot_exists[slot] = 0;
        free(pthread_getspecific(clu_slot_keys[slot]));
        pthread_key_delete(clu_slot_keys[slot]);
    }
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
