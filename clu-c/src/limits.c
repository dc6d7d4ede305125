/* ---- The limits of a device that stop a launch, and what to tell the user about them ----
 *
 * Drivers grant more than they advertise, so most limits are looked at only after a refusal.
 */

#define CLU_MOST_GROUPS ((cl_ulong)1 << 32)

/* PoCL aborts the process on such a launch. */
CLU_COLD static cl_int clu_refuse_local_memory(const clu_launch *launch, cl_ulong total) {
    clu_text message = CLU_EMPTY_TEXT;
    if (launch->info && launch->tally.largest_local)
        clu_append_parameter(&message, launch->info, launch->tally.largest_local_place);
    clu_append_format(&message, "it needs %llu bytes of local memory, ", (unsigned long long)total);
    if (launch->info)
        clu_append_format(&message, "%llu of them for arguments, ",
                          (unsigned long long)launch->tally.local_bytes);
    clu_append(&message, "but ");
    clu_append_device_text(&message, launch->queue.device, CL_DEVICE_NAME);
    clu_append_format(&message, " has %llu", (unsigned long long)launch->demands->local_limit);
    clu_keep(CLU_SLOT_ERROR, &message);
    return CL_OUT_OF_RESOURCES;
}

static size_t clu_group_items(const clu_launch *launch) {
    size_t items = 1;
    for (cl_uint i = 0; i < launch->range.dim; i++)
        items = items > SIZE_MAX / launch->local[i] ? SIZE_MAX : items * launch->local[i];
    return items;
}

/* Refuses a range of so many items if the driver would drop some of its groups. Its own choice of
 * group could be any, so this makes the choice. */
static cl_int clu_check_group_count(clu_launch *launch, cl_ulong items) {
    const clu_nd_range *range = &launch->range;
    if (CLU_USUALLY(items <= CLU_MOST_GROUPS) || !(launch->queue.quirks & CLU_QUIRK_DROPS_GROUPS))
        return CL_SUCCESS;
    if (!launch->local) {
        clu_group_limits room = clu_query_group_limits(launch->kernel, launch->queue.device);
        for (cl_uint i = 0; i < range->dim; i++) {
            size_t side = room.items < room.sides[i] ? room.items : room.sides[i];
            while (side > 1 && range->global[i] % side != 0) side--;
            launch->chosen_local[i] = side ? side : 1;
            room.items /= launch->chosen_local[i];
        }
        launch->local = launch->chosen_local;
    }
    cl_ulong groups = (items - 1) / clu_group_items(launch) + 1;
    if (groups <= CLU_MOST_GROUPS) return CL_SUCCESS;
    const clu_shown global = clu_show(range->global, range->dim);
    return clu_fail(CL_INVALID_GLOBAL_WORK_SIZE,
                    "the global size %s makes %llu work-groups, over this driver's limit of %llu",
                    global.text, (unsigned long long)groups, (unsigned long long)CLU_MOST_GROUPS);
}

/* This and the next two add nothing if they find no fault. */
static void clu_describe_group_fault(clu_text *text, const clu_launch *launch, cl_int status) {
    const clu_nd_range *range = &launch->range;
    const clu_group_limits limits = clu_query_group_limits(launch->kernel, launch->queue.device);
    const clu_shown global = clu_show(range->global, range->dim);
    const clu_shown local = clu_show(launch->local, range->dim);
    if (clu_group_items(launch) > limits.items)
        clu_append_format(text,
                          "the local size %s for the global size %s is over this kernel's limit "
                          "of %zu work-items on this device",
                          local.text, global.text, limits.items);
    for (cl_uint i = 0; i < range->dim && !text->size; i++)
        if (launch->local[i] > limits.sides[i])
            clu_append_format(
                text,
                "the local size %s is over this device's limit of %zu work-items in dimension %u",
                local.text, limits.sides[i], (unsigned)i);
    for (cl_uint i = 0; i < range->dim && !text->size; i++)
        if (status == CL_INVALID_WORK_GROUP_SIZE && range->global[i] % launch->local[i] != 0)
            clu_append_format(text,
                              "the global size %s is not a multiple of the local size %s; "
                              "`cluRoundUp` or `Range::round_up` makes it one",
                              global.text, local.text);
}

static void clu_describe_constant_fault(clu_text *text, const clu_launch *launch) {
    cl_ulong limit = clu_device_bytes(launch->queue.device, CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE);
    size_t bytes = 0;
    cl_uint place = 0;
    for (cl_uint i = 0; i < launch->info->parameter_count; i++) {
        int is_constant = launch->info->parameters[i].address_space == CLU_SPACE_CONSTANT;
        if (!is_constant || clu_buffer_bytes(launch, i) <= bytes) continue;
        bytes = clu_buffer_bytes(launch, i);
        place = i;
    }
    if (bytes <= limit) return;
    clu_append_parameter(text, launch->info, place);
    clu_append_format(
        text, "its %zu bytes are over this device's limit of %llu bytes for a constant buffer",
        bytes, (unsigned long long)limit);
}

/* What one parameter adds to the total that a query limits. */
static size_t clu_share_of(const clu_parameter_info *parameter, cl_int query) {
    int is_image = parameter->kind == CLU_KIND_IMAGE;
    int is_read = parameter->access == CLU_ACCESS_READ_ONLY;
    switch (query) {
    case CL_DEVICE_MAX_CONSTANT_ARGS:
        return parameter->kind == CLU_KIND_BUFFER && parameter->address_space == CLU_SPACE_CONSTANT;
    case CL_DEVICE_MAX_READ_IMAGE_ARGS: return is_image && is_read;
    case CL_DEVICE_MAX_WRITE_IMAGE_ARGS: return is_image && !is_read;
    case CL_DEVICE_MAX_SAMPLERS: return parameter->kind == CLU_KIND_SAMPLER;
    default: return parameter->kind == CLU_KIND_VALUE ? parameter->size : sizeof(cl_mem);
    }
}

static void clu_describe_total_fault(clu_text *text, const clu_launch *launch) {
    static const clu_constant totals[] = {{CL_DEVICE_MAX_CONSTANT_ARGS, "constant buffers"},
                                          {CL_DEVICE_MAX_READ_IMAGE_ARGS, "images to read"},
                                          {CL_DEVICE_MAX_WRITE_IMAGE_ARGS, "images to write"},
                                          {CL_DEVICE_MAX_SAMPLERS, "samplers"},
                                          {CL_DEVICE_MAX_PARAMETER_SIZE, "bytes of arguments"}};
    for (size_t t = 0; t < CLU_COUNT(totals); t++) {
        cl_device_info query = (cl_device_info)totals[t].value;
        cl_uint count = CL_UINT_MAX;
        size_t limit = SIZE_MAX, total = 0;
        if (query == CL_DEVICE_MAX_PARAMETER_SIZE)
            clGetDeviceInfo(launch->queue.device, query, sizeof limit, &limit, NULL);
        else if (clGetDeviceInfo(launch->queue.device, query, sizeof count, &count, NULL) == 0)
            limit = count;
        for (cl_uint i = 0; i < launch->info->parameter_count; i++) {
            if (!clu_lacks(launch, i)) total += clu_share_of(&launch->info->parameters[i], totals[t].value);
            if (total <= limit) continue;
            clu_append_parameter(text, launch->info, i);
            clu_append_format(text, "it is over this device's limit of %zu %s for one kernel",
                              limit, totals[t].name);
            return;
        }
    }
}

static void clu_describe_other_fault(clu_text *text, const clu_launch *launch, cl_int status) {
    const clu_nd_range *range = &launch->range;
    const clu_shown global = clu_show(range->global, range->dim);
    cl_uint address_bits = 0;
    cl_ulong all_bits = 0;
    clGetDeviceInfo(launch->queue.device, CL_DEVICE_ADDRESS_BITS, sizeof address_bits,
                    &address_bits, NULL);
    for (cl_uint i = 0; i < range->dim; i++) all_bits |= range->global[i];
    if (status == CL_MEM_OBJECT_ALLOCATION_FAILURE) {
        clu_append_format(
            text, "its buffers and images do not fit in what is free of this device's %llu bytes",
            (unsigned long long)clu_device_bytes(launch->queue.device, CL_DEVICE_GLOBAL_MEM_SIZE));
    } else if (address_bits == 32 && all_bits >> 32) {
        clu_append_format(text,
                          "the global size %s is over this device's limit of %u in one dimension",
                          global.text, (unsigned)CL_UINT_MAX);
    } else {
        const clu_shown local = clu_show(launch->local ? launch->local : range->global, range->dim);
        clu_append_format(text, "cannot launch with the global size %s", global.text);
        if (launch->local) clu_append_format(text, " and the local size %s", local.text);
    }
}

/* Leaves a message that names the limit for which the driver has refused a launch. */
CLU_COLD static cl_int clu_explain_refusal(const clu_launch *launch, cl_int status) {
    if (status == CL_DEVICE_NOT_AVAILABLE) return clu_check(status, "clEnqueueNDRangeKernel");
    clu_text message = CLU_EMPTY_TEXT;
    if (launch->local) clu_describe_group_fault(&message, launch, status);
    if (!message.size && launch->info) clu_describe_constant_fault(&message, launch);
    if (!message.size && launch->info) clu_describe_total_fault(&message, launch);
    if (!message.size) clu_describe_other_fault(&message, launch, status);
    clu_append_format(&message, " (clEnqueueNDRangeKernel returned %s)", cluPrintError(status));
    clu_keep(CLU_SLOT_ERROR, &message);
    return status;
}
