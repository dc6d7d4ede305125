/* ---- The queues that have been launched on, and the objects that their commands use ----
 *
 * A queued kernel should keep what it uses alive, but drivers free samplers, device queues, images
 * of buffers and the kernel itself too early. So a queue's entry holds a reference to each. An entry
 * is retired when it is full or nobody else has its queue, and is freed once a marker shows that its
 * commands have ended. A launch never waits for that.
 */

/* What never changes about a queue. */
typedef struct {
    cl_command_queue handle;
    cl_context context;
    cl_device_id device;
    int quirks;
    int debug; /* CLU_DEBUG_ bits. */
} clu_queue;

typedef enum {
    CLU_HELD_KERNEL,
    CLU_HELD_SAMPLER,
    CLU_HELD_QUEUE,
    CLU_HELD_IMAGE,
    CLU_HELD_USER_EVENT
} clu_held_kind;

typedef struct {
    clu_held_kind kind;
    void *handle;
} clu_held;

typedef struct clu_queue_entry {
    struct clu_queue_entry *next;
    clu_queue queue;
    cl_event marker; /* Of a retired entry, unless it has nothing to wait for. */
    size_t held_count;
    clu_held held[32];
} clu_queue_entry;

/* Held while entries are added, changed or freed. Taken before clu_table_lock. */
static clu_mutex clu_queues_lock = CLU_MUTEX_INITIALIZER;

static clu_queue_entry *clu_active_queues; /* Written under both locks. */
static clu_queue_entry *clu_retired_queues, *clu_unused_entries;

static clu_queue_entry clu_first_entries[4];

static void clu_finish_queues_at_exit(void);

/* The caller holds either lock. */
static clu_queue_entry *clu_find_queue(cl_command_queue handle) {
    clu_queue_entry *entry = clu_active_queues;
    while (entry && entry->queue.handle != handle) entry = entry->next;
    return entry;
}

static void clu_count_reference(clu_held object, int is_taken) {
    void *handle = object.handle;
    switch (object.kind) {
    case CLU_HELD_KERNEL: (is_taken ? clRetainKernel : clReleaseKernel)((cl_kernel)handle); break;
    case CLU_HELD_SAMPLER:
        (is_taken ? clRetainSampler : clReleaseSampler)((cl_sampler)handle);
        break;
    case CLU_HELD_QUEUE:
        (is_taken ? clRetainCommandQueue : clReleaseCommandQueue)((cl_command_queue)handle);
        break;
    case CLU_HELD_IMAGE: (is_taken ? clRetainMemObject : clReleaseMemObject)((cl_mem)handle); break;
    case CLU_HELD_USER_EVENT: (is_taken ? clRetainEvent : clReleaseEvent)((cl_event)handle); break;
    }
}

static int clu_is_pending(cl_event event) {
    cl_int state = CL_COMPLETE;
    clGetEventInfo(event, CL_EVENT_COMMAND_EXECUTION_STATUS, sizeof state, &state, NULL);
    return state > CL_COMPLETE;
}

static int clu_awaits_user_event(const clu_queue_entry *entry) {
    for (; entry; entry = entry->next)
        for (size_t i = 0; i < entry->held_count; i++)
            if (entry->held[i].kind == CLU_HELD_USER_EVENT &&
                clu_is_pending((cl_event)entry->held[i].handle))
                return 1;
    return 0;
}

/* Whether some launch is held back by a user event. */
static int clu_is_gated(void) {
    clu_lock(&clu_queues_lock);
    int is_gated =
        clu_awaits_user_event(clu_active_queues) || clu_awaits_user_event(clu_retired_queues);
    clu_unlock(&clu_queues_lock);
    return is_gated;
}

/* The caller of this and of the next two holds clu_queues_lock. */
static void clu_retire_queue(clu_queue_entry *entry) {
    clu_queue_entry **link = &clu_active_queues;
    while (*link != entry) link = &(*link)->next;
    clu_lock(&clu_table_lock);
    *link = entry->next;
    clu_unlock(&clu_table_lock);
    entry->next = clu_retired_queues;
    clu_retired_queues = entry;
    if (entry->queue.quirks & CLU_QUIRK_FLUSH_BLOCKS) return;
    if (clEnqueueMarkerWithWaitList(entry->queue.handle, 0, NULL, &entry->marker) != CL_SUCCESS)
        entry->marker = NULL;
    clFlush(entry->queue.handle);
}

static void clu_free_ended_queues(void) {
    for (clu_queue_entry **link = &clu_retired_queues; *link;) {
        clu_queue_entry *entry = *link;
        if (entry->marker && clu_is_pending(entry->marker)) {
            link = &entry->next;
            continue;
        }
        if (entry->marker) clReleaseEvent(entry->marker);
        for (size_t i = 0; i < entry->held_count; i++) clu_count_reference(entry->held[i], 0);
        clReleaseCommandQueue(entry->queue.handle);
        clReleaseContext(entry->queue.context);
        *link = entry->next;
        entry->next = clu_unused_entries;
        clu_unused_entries = entry;
    }
}

/* An empty active entry, or NULL. A program with few queues allocates none. */
static clu_queue_entry *clu_add_queue(const clu_queue *queue) {
    static size_t first_count;
    clu_queue_entry *next = NULL;
    for (clu_queue_entry *other = clu_active_queues; other; other = next) {
        cl_uint references = 0;
        next = other->next;
        clGetCommandQueueInfo(other->queue.handle, CL_QUEUE_REFERENCE_COUNT, sizeof references,
                              &references, NULL);
        if (references == 1) clu_retire_queue(other);
    }
    clu_free_ended_queues();

    clu_queue_entry *entry = clu_unused_entries;
    if (entry)
        clu_unused_entries = entry->next;
    else if (first_count < CLU_COUNT(clu_first_entries))
        entry = &clu_first_entries[first_count++];
    else
        entry = (clu_queue_entry *)malloc(sizeof *entry);
    if (!entry) return NULL;
    /* PoCL refuses this once the device's host is lost. */
    if (clRetainCommandQueue(queue->handle) != CL_SUCCESS) {
        entry->next = clu_unused_entries;
        clu_unused_entries = entry;
        return NULL;
    }
    /* Intel's driver forgets a released context even while its queues live. */
    clRetainContext(queue->context);
    entry->next = clu_active_queues;
    entry->queue = *queue;
    entry->marker = NULL;
    entry->held_count = 0;
    clu_lock(&clu_table_lock);
    clu_active_queues = entry;
    clu_unlock(&clu_table_lock);
    clu_finish_queues_at_exit();
    return entry;
}

/* Fills in a queue that has only its handle, and gives it an entry unless it has one. */
CLU_COLD static cl_int clu_meet_queue(clu_queue *queue) {
    cl_int status = clGetCommandQueueInfo(queue->handle, CL_QUEUE_CONTEXT, sizeof(cl_context),
                                          &queue->context, NULL);
    if (status == CL_SUCCESS)
        status = clGetCommandQueueInfo(queue->handle, CL_QUEUE_DEVICE, sizeof(cl_device_id),
                                       &queue->device, NULL);
    if (status != CL_SUCCESS) return clu_check(status, "clGetCommandQueueInfo");
    queue->quirks = clu_quirks_of(queue->device);
    queue->debug = clu_debug_modes();
    clu_lock(&clu_queues_lock);
    int has_entry = clu_find_queue(queue->handle) || clu_add_queue(queue);
    clu_unlock(&clu_queues_lock);
    if (has_entry) return CL_SUCCESS;
    status = clu_check(clFlush(queue->handle), "clFlush");
    return status == CL_SUCCESS ? clu_out_of_memory() : status;
}

/* The caller holds clu_table_lock. */
static int clu_is_held(const clu_queue *queue, const void *handle) {
    const clu_queue_entry *entry = clu_find_queue(queue->handle);
    for (size_t i = 0; entry && i < entry->held_count; i++)
        if (entry->held[i].handle == handle) return 1;
    return 0;
}

/* Keeps an object alive until the commands that are now in the queue have ended. */
static void clu_hold_for_queue(const clu_queue *queue, clu_held_kind kind, void *handle) {
    const clu_held object = {kind, handle};
    clu_lock(&clu_table_lock);
    const int is_held = clu_is_held(queue, handle);
    clu_unlock(&clu_table_lock);
    if (is_held) return;

    clu_lock(&clu_queues_lock);
    clu_queue_entry *entry = clu_find_queue(queue->handle);
    if (!entry) entry = clu_add_queue(queue);
    if (entry) {
        clu_count_reference(object, 1);
        clu_lock(&clu_table_lock);
        entry->held[entry->held_count++] = object;
        clu_unlock(&clu_table_lock);
        /* An image can be large, so it must not wait for the entry to fill. */
        if (entry->held_count == CLU_COUNT(entry->held) || kind == CLU_HELD_IMAGE)
            clu_retire_queue(entry);
    }
    clu_unlock(&clu_queues_lock);
}

/* A library that is unloaded would lose them. */
static void clu_free_unused_entries(void) {
    for (clu_queue_entry **link = &clu_unused_entries; *link;) {
        clu_queue_entry *entry = *link;
        if ((uintptr_t)entry - (uintptr_t)clu_first_entries < sizeof clu_first_entries) {
            link = &entry->next;
            continue;
        }
        *link = entry->next;
        free(entry);
    }
}

/* Lets go of the queues of a context, or of all. An idle one's marker ends at once; a busy one may
 * be waiting for the caller, so it is left for later. */
static void clu_release_queues(cl_context context) {
    enum { PAUSE_MICROSECONDS = 1000, MOST_PAUSES = 200 };
    clu_release_blocks(context);
    clu_lock(&clu_queues_lock);
    clu_queue_entry *next = NULL;
    for (clu_queue_entry *entry = clu_active_queues; entry; entry = next) {
        next = entry->next;
        if (!context || entry->queue.context == context) clu_retire_queue(entry);
    }
    int pauses = 0;
    for (clu_queue_entry *entry = clu_retired_queues; entry; entry = entry->next) {
        if (!entry->marker || (context && entry->queue.context != context)) continue;
        while (clu_is_pending(entry->marker) && pauses++ < MOST_PAUSES)
            clu_sleep(PAUSE_MICROSECONDS);
    }
    clu_free_ended_queues();
    clu_free_unused_entries();
    clu_unlock(&clu_queues_lock);
}
