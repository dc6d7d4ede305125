/* ---- How drivers depart from the specification. The Rust runtime has the same rows. ---- */

enum {
    /* It corrupts its tables when two threads enqueue at once. */
    CLU_QUIRK_NOT_THREAD_SAFE = 1 << 0,
    /* It runs commands on the thread that flushes them or waits for them. */
    CLU_QUIRK_FLUSH_BLOCKS = 1 << 1,
    /* Its log counts lines of the whole source, under a name that a user's file can have too. */
    CLU_QUIRK_LOG_HIDES_FILES = 1 << 2,
    /* Getting a binary takes seconds, or a program from one loses the source in reports. */
    CLU_QUIRK_SAVED_ON_REQUEST = 1 << 3,
    /* It numbers work-groups in 32 bits, and never runs the rest. */
    CLU_QUIRK_DROPS_GROUPS = 1 << 4,
    /* It grants a buffer of any size, as it allocates only at the first use. */
    CLU_QUIRK_ALLOCATES_LAZILY = 1 << 5,
    /* It crashes on a queued kernel that has been released. */
    CLU_QUIRK_FREES_QUEUED_KERNELS = 1 << 6,
    /* Its compiler writes "1 error generated." to the standard error of the process. */
    CLU_QUIRK_PRINTS_ERROR_COUNT = 1 << 7,
    /* It declares the image functions only under a macro of OpenCL C 3.0. */
    CLU_QUIRK_HIDES_IMAGE_FUNCTIONS = 1 << 8,
    /* It builds one program at a time, however many threads ask. */
    CLU_QUIRK_BUILDS_IN_TURN = 1 << 9,
    /* It can lose what a kernel writes to one of two sub-buffers that overlap. */
    CLU_QUIRK_LOSES_OVERLAPPING_WRITES = 1 << 10,
    /* A transfer takes longer if it is waited for than if its call blocks. */
    CLU_QUIRK_COPIES_FASTER_BLOCKING = 1 << 11,
    /* It refuses a buffer argument of another kind or context, where others crash or hang. */
    CLU_QUIRK_CHECKS_BUFFERS = 1 << 12
};

/* By the start of the platform's name, which a space and the driver's version follow. */
static const clu_constant clu_quirky_drivers[] = {
    {CLU_QUIRK_ALLOCATES_LAZILY | CLU_QUIRK_FREES_QUEUED_KERNELS | CLU_QUIRK_BUILDS_IN_TURN, "NVIDIA"},
    {CLU_QUIRK_LOSES_OVERLAPPING_WRITES, "NVIDIA"},
    {CLU_QUIRK_COPIES_FASTER_BLOCKING | CLU_QUIRK_CHECKS_BUFFERS, "NVIDIA"},
    {CLU_QUIRK_NOT_THREAD_SAFE | CLU_QUIRK_FLUSH_BLOCKS, "Oclgrind"},
    {CLU_QUIRK_LOG_HIDES_FILES | CLU_QUIRK_SAVED_ON_REQUEST, "Oclgrind"},
    {CLU_QUIRK_SAVED_ON_REQUEST | CLU_QUIRK_DROPS_GROUPS, "Portable Computing Language"},
    {CLU_QUIRK_PRINTS_ERROR_COUNT | CLU_QUIRK_BUILDS_IN_TURN, "Portable Computing Language"},
    {CLU_QUIRK_HIDES_IMAGE_FUNCTIONS, "Portable Computing Language 7."},
};

static int clu_platform_quirks(const char *platform_name) {
    int quirks = 0;
    for (size_t i = 0; i < CLU_COUNT(clu_quirky_drivers); i++)
        if (clu_after(platform_name, clu_quirky_drivers[i].name))
            quirks |= clu_quirky_drivers[i].value;
    return quirks;
}

static int clu_quirks_of(cl_device_id device) {
    enum { LONGEST = 255 }; /* A longer text is not written. */
    char name[2 * LONGEST + 2] = "";
    clGetPlatformInfo(clu_platform_of(device), CL_PLATFORM_NAME, LONGEST, name, NULL);
    const size_t length = strlen(name);
    name[length] = ' ';
    clGetDeviceInfo(device, CL_DRIVER_VERSION, LONGEST, name + length + 1, NULL);
    return clu_platform_quirks(name);
}
