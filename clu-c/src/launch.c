/* ---- Launches ----
 *
 * A kernel object holds its arguments, so only one thread may use it from the first clSetKernelArg
 * to the enqueue. A launch claims the caller's object. If another thread has claimed it, the launch
 * takes a spare object instead of waiting. Only once the program is released must it wait, since
 * Intel's driver makes no more kernels from such a program.
 */

/* Held while a driver that is not thread-safe is given a launch. Taken before any other lock. */
static clu_mutex clu_turn = CLU_MUTEX_INITIALIZER;

/* What one launch holds. It lives on its thread's stack. */
typedef struct {
    cl_kernel claimed; /* The caller's object, unless another thread has it. */
    int needs_spare;
    clu_spare *spare;
    clu_program *program;    /* NULL once the programs of its context are released. */
    clu_kernel_entry *entry; /* Of `program`. */
    const clu_demands *demands;
    clu_session *session; /* Only if the launch goes to the default queue. */
    clu_launch launch;
} clu_claim;

/* Fails if another launch has the object, or the list is full. This and the next three are called
 * under clu_table_lock. */
static int clu_try_claim(clu_claim *claim, cl_kernel kernel) {
    for (unsigned i = 0; CLU_RARELY(i < clu_launches.claim_count); i++)
        if (clu_launches.claimed[i] == kernel || i + 1 == CLU_COUNT(clu_launches.claimed)) return 0;
    clu_launches.claimed[clu_launches.claim_count++] = claim->claimed = kernel;
    return 1;
}

static void clu_give_up_claim(const clu_claim *claim) {
    if (!claim->claimed) return;
    cl_kernel *place = clu_launches.claimed;
    while (CLU_RARELY(*place != claim->claimed)) place++;
    *place = clu_launches.claimed[--clu_launches.claim_count];
}

static void clu_take_spare(clu_claim *claim) {
    claim->needs_spare = 1;
    claim->spare = claim->entry->spares;
    if (claim->spare) claim->entry->spares = claim->spare->next;
}

static void clu_return_spare(clu_claim *claim) {
    if (CLU_USUALLY(!claim->spare)) return;
    claim->spare->next = claim->entry->spares;
    claim->entry->spares = claim->spare;
}

/* Gets what is known of the queue, and leaves clu_table_lock, which the caller holds. */
static void clu_enter_launch(clu_claim *claim) {
    clu_pause_for_exit();
    clu_launches.under_way++;
    clu_queue *queue = &claim->launch.queue;
    queue->handle = claim->launch.params->queue;
    if (!queue->handle && clu_current_session) {
        claim->session = clu_current_session;
        claim->session->references++;
        queue->handle = claim->session->queues[claim->session->default_device];
    }
    const clu_queue_entry *entry = clu_find_queue(queue->handle);
    if (entry) *queue = entry->queue;
    clu_unlock(&clu_table_lock);
}

/* Gets all that a launch shares with other threads, under one short hold of the lock. */
static void clu_begin_launch(clu_claim *claim, cl_kernel kernel, cl_program handle, cl_uint index,
                             clu_detour *detour) {
    clu_lock(&clu_table_lock);
    claim->program = clu_hold_by_handle_locked(handle);
    if (claim->program && index < claim->program->kernel_count) {
        claim->entry = &claim->program->kernels[index];
        claim->demands = claim->entry->demands;
        if (CLU_RARELY(clu_tunings) && detour && !detour->is_taken &&
            clu_open_detour(detour, claim->program, index))
            claim->launch.detour = detour;
    }
    while (!clu_try_claim(claim, kernel) && !claim->entry) {
        clu_unlock(&clu_table_lock);
        clu_sleep(10);
        clu_lock(&clu_table_lock);
    }
    if (CLU_RARELY(!claim->claimed)) clu_take_spare(claim);
    clu_enter_launch(claim);
}

static void clu_end_launch(clu_claim *claim, cl_int status) {
    const clu_launch *launch = &claim->launch;
    clu_lock(&clu_table_lock);
    /* Only a kernel's first launch on a queue pays for more than this one hold of the lock. */
    if (status == CL_SUCCESS && (launch->queue.quirks & CLU_QUIRK_FREES_QUEUED_KERNELS) &&
        CLU_RARELY(!clu_is_held(&launch->queue, launch->kernel))) {
        clu_unlock(&clu_table_lock);
        clu_hold_for_queue(&launch->queue, CLU_HELD_KERNEL, launch->kernel);
        clu_lock(&clu_table_lock);
    }
    clu_give_up_claim(claim);
    clu_return_spare(claim);
    clu_launches.under_way--;
    int ends_program = claim->program && --claim->program->references == 0;
    int ends_session = claim->session && --claim->session->references == 0;
    clu_unlock(&clu_table_lock);
    if (CLU_RARELY(ends_program)) clu_destroy_program(claim->program);
    if (CLU_RARELY(ends_session)) clu_destroy_session(claim->session);
}

/* Spares are kept, so this happens only when more threads launch at once than ever before. */
CLU_COLD static cl_int clu_add_spare(clu_claim *claim, const char *name) {
    cl_int status;
    clu_spare *spare = (clu_spare *)calloc(1, sizeof *spare);
    if (!spare) return clu_out_of_memory();
    spare->kernel = clu_create_by_name(claim->program->build.handle, name, &status);
    if (spare->kernel)
        claim->spare = spare;
    else
        free(spare);
    return clu_check(status, "clCreateKernel");
}

/* Learns the queue on its first use, and checks that the kernel can run on it. */
static cl_int clu_check_queue(clu_claim *claim) {
    clu_queue *queue = &claim->launch.queue;
    cl_int status = queue->handle ? CL_SUCCESS : clu_session_queue(claim->session, 0, &queue->handle);
    if (status == CL_SUCCESS && !queue->context) status = clu_meet_queue(queue);
    if (status != CL_SUCCESS) return status;
    cl_context context = claim->program ? claim->program->context : queue->context;
    if (CLU_RARELY(!claim->program))
        clGetKernelInfo(claim->launch.kernel, CL_KERNEL_CONTEXT, sizeof(cl_context), &context, NULL);
    return context == queue->context ? CL_SUCCESS : clu_refuse_foreign("it");
}

/* Moves a claim to the part of the queue's device, and takes a spare there. */
static cl_int clu_move_claim(clu_claim *claim, cl_uint index) {
    clu_program *left = claim->program;
    clu_lock(&clu_table_lock);
    clu_program *part = clu_find_part(left->whole, claim->launch.queue.device);
    if (part) {
        clu_return_spare(claim);
        part->references++;
        claim->program = part;
        claim->entry = &part->kernels[index];
        claim->demands = claim->entry->demands;
        clu_take_spare(claim);
    }
    int is_left_out = !part && left->is_listed;
    clu_unlock(&clu_table_lock);
    if (is_left_out) return clu_fail(CL_INVALID_DEVICE, "its program was not built for this device");
    if (!part) return clu_fail(CL_INVALID_PROGRAM_EXECUTABLE, "its program has been released");
    clu_drop_program(left);
    return clu_check_part(part, index);
}

/* What the kernel was noted to demand on the queue's device, or NULL. */
static const clu_demands *clu_noted_demands(const clu_claim *claim) {
    if (!claim->demands) return NULL;
    const clu_devices *devices = &claim->program->build.devices;
    cl_uint index = clu_device_index(devices, claim->launch.queue.device);
    return index < devices->count ? &claim->demands[index] : NULL;
}

/* Launches on the caller's object, or on a spare if the claim to it was lost. */
static CLU_FLAT cl_int clu_run_claim(clu_claim *claim) {
    clu_launch *launch = &claim->launch;
    cl_int status = CL_SUCCESS;
    int needs_turn = launch->queue.quirks & CLU_QUIRK_NOT_THREAD_SAFE;
    if (CLU_RARELY(needs_turn)) clu_lock(&clu_turn);
    if (claim->needs_spare && !claim->spare) status = clu_add_spare(claim, launch->info->name);
    if (claim->spare) launch->kernel = claim->spare->kernel;
    if (status == CL_SUCCESS) status = clu_submit(launch, clu_noted_demands(claim));
    if (CLU_RARELY(needs_turn)) clu_unlock(&clu_turn);
    return status;
}

/* Makes the launch that of the kernel as the build with these choices has it. */
static void clu_choose_kernel(clu_launch *launch, cl_uint index,
                              const clu_combination *combination) {
    launch->info = &launch->info->program()->variants[combination->variant].kernels[index];
    launch->choices = combination->values;
}

/* Once a program with choices has been released, the driver must tell what they were. */
CLU_COLD static cl_int clu_run_recalled(clu_claim *claim, cl_program handle, cl_uint index) {
    clu_launch *launch = &claim->launch;
    clu_combination recalled = {NULL, 0};
    clu_text lacking = CLU_EMPTY_TEXT;
    cl_int status = clu_recall_combination(&recalled, launch->info->program(), handle);
    if (status == CL_SUCCESS) {
        clu_choose_kernel(launch, index, &recalled);
        status = clu_find_lacking(&lacking, handle, launch->info);
    }
    launch->lacking = lacking.bytes;
    if (status == CL_SUCCESS) status = clu_run_claim(claim);
    free(recalled.values);
    clu_text_free(&lacking);
    return status;
}

/* GCC would clear the whole claim with an instruction that is slow to start. */
static void clu_start_claim(clu_claim *claim, cl_kernel kernel, const clu_enqueue_params *params) {
    memset(claim, 0, offsetof(clu_claim, launch));
    clu_launch *launch = &claim->launch;
    launch->kernel = kernel;
    launch->params = params;
    launch->info = NULL;
    launch->arguments = NULL;
    launch->choices = NULL;
    launch->lacking = NULL;
    launch->queue.context = NULL;
    launch->queue.quirks = 0;
    launch->detour = NULL;
}

static cl_int clu_check_launch(cl_kernel kernel, const clu_enqueue_params *params) {
    if (!kernel)
        return clu_fail(CL_INVALID_KERNEL,
                        "the kernel object is NULL: creating it failed, or it was released");
    return params ? CL_SUCCESS : clu_fail(CL_INVALID_VALUE, "the launch parameters are NULL");
}

/* The arguments of cluEnqueueKernel(). */
typedef struct {
    const clu_kernel_info *info;
    cl_uint index;
    cl_kernel kernel;
    cl_program program;
    const clu_enqueue_params *params;
    const void *const *arguments;
} clu_order;

/* With a NULL `detour`, no tuning file counts. */
static CLU_FLAT cl_int clu_launch_order(const clu_order *order, clu_detour *detour) {
    clu_claim claim;
    clu_start_claim(&claim, order->kernel, order->params);
    claim.launch.info = order->info;
    claim.launch.arguments = order->arguments;
    if (detour && detour->is_taken) claim.launch.detour = detour;
    clu_begin_launch(&claim, order->kernel, order->program, order->index, detour);
    cl_int status = clu_check_queue(&claim);
    cl_device_id only = claim.entry ? claim.program->only : NULL;
    if (status == CL_SUCCESS && CLU_RARELY(only) && only != claim.launch.queue.device)
        status = clu_move_claim(&claim, order->index);
    if (status == CL_SUCCESS && order->info->program && claim.entry) {
        clu_choose_kernel(&claim.launch, order->index, &claim.program->combination);
        claim.launch.lacking = claim.entry->lacking.bytes;
    }
    if (status == CL_SUCCESS)
        status = order->info->program && !claim.entry
                     ? clu_run_recalled(&claim, order->program, order->index)
                     : clu_run_claim(&claim);
    clu_end_launch(&claim, status);
    return status;
}

/* The one copy of that for all the tries of a tuned launch. */
static cl_int clu_launch_again(const clu_order *order, clu_detour *detour) {
    return clu_launch_order(order, detour);
}

static cl_int clu_launch_pick(const clu_order *given, clu_detour *detour) {
    clu_enqueue_params params = *given->params;
    clu_order order = *given;
    order.params = &params;
    detour->is_taken = 1;
    clu_take_tuned_group(detour, &params.nd_range);
    if (detour->pick->changes_settings && order.info->program) {
        const clu_stand_in *stand_in = clu_get_stand_in(detour, order.info->program());
        if (!stand_in) return clu_launch_again(given, NULL);
        order.kernel = stand_in->kernel;
        order.program = stand_in->program;
    }
    const cl_int status = clu_launch_again(&order, detour);
    return status == CL_SUCCESS || detour->has_run ? status : clu_launch_again(given, NULL);
}

cl_int CLU_API_CALL cluEnqueueKernel(const clu_kernel_info *kernels, cl_uint index,
                                     cl_kernel kernel, cl_program program,
                                     const clu_enqueue_params *params,
                                     const void *const *arguments) {
    const clu_kernel_info *info = &kernels[index];
    const clu_order order = {info, index, kernel, program, params, arguments};
    clu_detour detour = {NULL, NULL, 0, NULL, 0, 0};
    cl_int status = clu_check_launch(kernel, params);
    if (status == CL_SUCCESS) status = clu_launch_order(&order, &detour);
    if (CLU_RARELY(detour.pick)) status = clu_launch_pick(&order, &detour);
    if (CLU_RARELY(detour.tuning)) clu_close_detour(&detour);
    if (status == CL_SUCCESS) return status;
    if (params && params->out_event) *params->out_event = NULL;
    return clu_blame_kernel(status, info->name);
}

cl_int CLU_API_CALL cluEnqueue(cl_kernel kern, clu_enqueue_params *params) {
    cl_int status = clu_check_launch(kern, params);
    if (status == CL_SUCCESS) {
        clu_claim claim;
        clu_start_claim(&claim, kern, params);
        clu_lock(&clu_table_lock);
        clu_enter_launch(&claim);
        status = clu_check_queue(&claim);
        if (status == CL_SUCCESS) status = clu_run_claim(&claim);
        clu_end_launch(&claim, status);
    }
    if (status == CL_SUCCESS) return status;
    if (params && params->out_event) *params->out_event = NULL;
    clu_text name = CLU_EMPTY_TEXT;
    cl_int has_name = CL_INVALID_KERNEL;
    if (kern) CLU_QUERY_TEXT(has_name, &name, clGetKernelInfo, kern, CL_KERNEL_FUNCTION_NAME);
    if (has_name == CL_SUCCESS) clu_blame_kernel(status, clu_original_name(clu_str(&name)));
    clu_text_free(&name);
    return status;
}
