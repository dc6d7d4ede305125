/* ---- A program for each device, when one for the whole context fails ----
 *
 * OpenCL gives no kernel if one device's compiler fails, or if the devices compile it differently.
 * Then each device gets a part of its own. The caller's object is of the first part that works, and
 * a launch on another device moves to that device's part.
 */

static cl_int clu_prepare_entry(cl_program *handle, cl_kernel *kernel, clu_program *program,
                                const clu_program_info *info, cl_uint index,
                                const clu_offer *offer);

/* The caller holds clu_table_lock. */
static clu_program *clu_find_part(const clu_program *whole, cl_device_id device) {
    clu_program *part = clu_programs;
    while (part && !(part->whole == whole && part->only == device)) part = part->next;
    return part;
}

/* A device's part, added if it is new, with a reference for the caller; or NULL. */
static clu_program *clu_hold_part(clu_program *whole, const clu_program_info *info,
                                  cl_device_id device) {
    clu_lock(&clu_table_lock);
    clu_program *part = clu_find_part(whole, device);
    if (!part && whole->is_listed) {
        part = clu_new_program(info, whole->context, clu_str(&whole->options), whole->interface_hash);
        if (part) {
            part->whole = whole;
            part->only = device;
            whole->references++;
            clu_list_program(part);
        }
    }
    if (part) part->references++;
    clu_unlock(&clu_table_lock);
    return part;
}

/* Prepares a kernel on each device of a built entry, and gives whether any device has it. */
static int clu_prepare_parts(cl_program *handle, cl_kernel *kernel, clu_program *whole,
                             const clu_program_info *info, cl_uint index) {
    for (cl_uint i = 0; i < whole->build.devices.count; i++) {
        clu_program *part = clu_hold_part(whole, info, whole->build.devices.ids[i]);
        cl_program built = NULL;
        cl_kernel made = NULL;
        if (part) clu_prepare_entry(&built, &made, part, info, index, NULL);
        clu_drop_program(part);
        if (made && *kernel) {
            clReleaseKernel(made);
        } else if (made) {
            *kernel = made;
            *handle = built;
        }
    }
    return *kernel != NULL;
}

/* Whether a part has a kernel. If not, it leaves the reason. */
static cl_int clu_check_part(clu_program *part, cl_uint index) {
    const clu_kernel_entry *entry = &part->kernels[index];
    cl_int status = CL_SUCCESS;
    clu_lock(&part->lock);
    if (part->build.handle)
        status = clu_check_build(&part->build, clu_str(&part->name), clu_str(&part->source));
    if (status == CL_SUCCESS)
        status = clu_check_verdict(&entry->verdict, &part->build, clu_str(&entry->name));
    if (status == CL_SUCCESS && entry->verdict.outcome != CLU_USABLE)
        status = clu_fail(CL_INVALID_PROGRAM_EXECUTABLE, "it could not be made for this device");
    clu_unlock(&part->lock);
    return status;
}
