/* ---- Generated programs: their metadata, and what their wrappers call ---- */

/** What the host passes for a parameter. */
typedef enum {
    CLU_KIND_VALUE,   /**< The value itself. */
    CLU_KIND_BUFFER,  /**< A cl_mem, which may be NULL. */
    CLU_KIND_LOCAL,   /**< A size_t: bytes of local memory. */
    CLU_KIND_IMAGE,   /**< A cl_mem that is an image of the parameter's type. */
    CLU_KIND_SAMPLER, /**< A cl_sampler. */
    CLU_KIND_PIPE,    /**< A cl_mem that is a pipe with packets of the parameter's size. */
    CLU_KIND_QUEUE    /**< A cl_command_queue that lives on the device. */
} clu_parameter_kind;

/** Where a parameter's data lies. */
typedef enum {
    CLU_SPACE_PRIVATE,
    CLU_SPACE_GLOBAL,
    CLU_SPACE_CONSTANT,
    CLU_SPACE_LOCAL
} clu_address_space;

/** What a kernel may do with a buffer, image or pipe. */
typedef enum {
    CLU_ACCESS_NONE,
    CLU_ACCESS_READ_ONLY,
    CLU_ACCESS_WRITE_ONLY,
    CLU_ACCESS_READ_WRITE
} clu_access;

/* The qualifiers of a pointer parameter. */
#define CLU_QUALIFIER_CONST 1u
#define CLU_QUALIFIER_VOLATILE 2u
#define CLU_QUALIFIER_RESTRICT 4u

/** The host sees other elements than the device does, through a `TYPE x` view. */
#define CLU_PARAMETER_RETYPED 1u
/** It is local memory that the contract sizes, so the host passes nothing. */
#define CLU_PARAMETER_SIZED 2u

/** A parameter of a kernel. */
typedef struct {
    const char *name;
    clu_parameter_kind kind;
    /** The type of the value, element, packet or image, with typedefs resolved: "float4". */
    const char *type_name;
    /** The same type as the source spells it: "real4". */
    const char *spelled_type;
    clu_address_space address_space;
    clu_access access;
    /** CLU_QUALIFIER_ bits. */
    unsigned qualifiers;
    /** The bytes of the value, element or packet; 0 if there is none. */
    size_t size;
    /** CLU_PARAMETER_ bits. */
    unsigned flags;
    /** Which builds have it, such as "STEP > 1"; NULL if all do. */
    const char *condition;
    /** Those builds have a kernel named clu_has_ and this number. */
    cl_uint marker;
} clu_parameter_info;

typedef enum { CLU_CHOICE_VARIANT, CLU_CHOICE_SETTING, CLU_CHOICE_FLAG } clu_choice_kind;

/** A macro whose value the host chooses. */
typedef struct {
    const char *name;
    clu_choice_kind kind;
    /** As options spell them. A flag has none, and nor has a setting that takes any integer. */
    const char *const *values;
    cl_uint value_count;
    /** NULL for a setting that needs a value, and for a flag that is not defined. */
    const char *default_value;
} clu_choice_info;

typedef struct clu_program_info clu_program_info;

/** A kernel of a generated program. */
typedef struct {
    const char *name;
    /** Its attributes, such as "vec_type_hint(float4)". */
    const char *const *attributes;
    cl_uint attribute_count;
    /** All zeros if it requires none. */
    size_t required_work_group_size[3];
    const clu_parameter_info *parameters;
    cl_uint parameter_count;
    /** Its contract. */
    const clu_clause_info *clauses;
    cl_uint clause_count;
    /** What follows from those clauses. */
    clu_contract_info contract;
    /** Gives its program, if that has choices; else NULL. */
    const clu_program_info *(*program)(void);
    /** For one form of a generic kernel, the options that pick it: "-DREAL=double". Else NULL. */
    const char *variant;
    /** Which builds have it, if a choice decides that; else NULL. */
    const char *condition;
} clu_kernel_info;

/** A generated program. Reading it needs no device. */
struct clu_program_info {
    /** The name of its main file. */
    const char *name;
    /** The language version as -cl-std takes it: "CL1.2". */
    const char *standard;
    /** The driver options that it was generated with. */
    const char *options;
    /** Its source, in pieces that each end in a NUL. */
    const char *const *source;
    cl_uint source_count;
    const clu_kernel_info *kernels;
    cl_uint kernel_count;
    /** Its variants, settings and flags, in order of declaration. */
    const clu_choice_info *choices;
    cl_uint choice_count;
    /** If it has choices, a description for each combination of the variants' values, with the last
     *  counting fastest. A kernel has the same place in all. Options choose among them. */
    const clu_program_info *variants;
    cl_uint variant_count;
};

/* Generated headers fill the structs through these, so that the structs can gain members. */
#define CLU_PARAMETER_INFO(name, kind, type_name, spelled_type, space, access, qualifiers, size) \
    { name, kind, type_name, spelled_type, space, access, qualifiers, size, 0, NULL, 0 }
#define CLU_KERNEL_INFO(name, attributes, attribute_count, x, y, z, parameters, count)        \
    CLU_KERNEL_INFO_2(name, attributes, attribute_count, x, y, z, parameters, count, NULL, 0, \
                      CLU_NO_CONTRACT, NULL, NULL, NULL)
#define CLU_PROGRAM_INFO(name, standard, options, source, source_count, kernels, kernel_count) \
    { name, standard, options, source, source_count, kernels, kernel_count, NULL, 0, NULL, 0 }

/* The same with the members that version 2 of the interface added. */
#define CLU_PARAMETER_INFO_2(...) \
    { __VA_ARGS__ }
#define CLU_KERNEL_INFO_2(name, attributes, attribute_count, x, y, z, ...) \
    { name, attributes, attribute_count, {x, y, z}, __VA_ARGS__ }
#define CLU_PROGRAM_INFO_2(...) \
    { __VA_ARGS__ }
#define CLU_CHOICE_INFO(name, kind, values, value_count, default_value) \
    { name, kind, values, value_count, default_value }

/** The kernel of that name, or NULL. */
CLU_API_ENTRY const clu_kernel_info *CLU_API_CALL cluFindKernelInfo(const clu_program_info *info,
                                                                    const char *name);

/** Builds a generated program and has the device confirm its interface, once for each context and
 *  set of options. A NULL `context` is the default one; any other needs no cluInitialize(). NULL
 *  `options` are those of cluInitialize() in the default context, and none in another.
 *
 *  The program is lent until cluRelease() or cluReleasePrograms(). It is returned after a failure
 *  too, which is CL_BUILD_PROGRAM_FAILURE if the source does not compile and
 *  CL_INVALID_KERNEL_DEFINITION if the device differs from the generator in something that all
 *  kernels depend on. A kernel that differs fails alone, in cluCreateKernel(). */
CLU_API_ENTRY cl_program CLU_API_CALL cluGetProgram(const clu_program_info *info,
                                                    cl_context context, const char *options,
                                                    cl_int *errcode_ret);

/** Makes a new object for kernel number `index` of cluGetProgram(info, context, options), which
 *  the caller releases. That program is written to `out_program` unless it is NULL, on failure
 *  too. Gives CL_INVALID_KERNEL_NAME if this device lacks the kernel, and
 *  CL_INVALID_KERNEL_DEFINITION if its parameters differ or cannot be confirmed. */
CLU_API_ENTRY cl_kernel CLU_API_CALL cluCreateKernel(const clu_program_info *info, cl_uint index,
                                                     cl_context context, const char *options,
                                                     cl_program *out_program, cl_int *errcode_ret);

/** Checks and sets all arguments of a kernel from cluCreateKernel(), and launches it, as one step:
 *  threads may share `kernel`. `kernels` is the program's table and `index` the kernel's place in
 *  it. `arguments` holds, for each parameter, the address of what clu_parameter_kind lists.
 *  That is NULL for one that the build lacks, or that the contract sizes. */
CLU_API_ENTRY cl_int CLU_API_CALL cluEnqueueKernel(const clu_kernel_info *kernels, cl_uint index,
                                                   cl_kernel kernel, cl_program program,
                                                   const clu_enqueue_params *params,
                                                   const void *const *arguments);

/** Drops the generated programs of a context and the runtime's references to its queues, which
 *  otherwise keep it alive; NULL means every context. Kernels that the caller holds stay usable. */
CLU_API_ENTRY void CLU_API_CALL cluReleasePrograms(cl_context context);
