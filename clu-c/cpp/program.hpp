/* ---- Generated programs. `info` is the program_info() of a generated namespace. ---- */

namespace detail {

/** To clu.h a null context means the default one; here it is a mistake. */
inline cl_context handle(const cl::Context &context) {
    if (!context()) detail::fail(CL_INVALID_CONTEXT, "the cl::Context is null");
    return context();
}

/** What the generated function of a setting or a constant calls. */
inline cl_long evaluate(const clu_program_info *info, clu_expression expression,
                        const cl::Program &program) {
    cl_int status = CL_SUCCESS;
    const cl_long value = cluEvaluate(info, expression, program(), &status);
    check(status);
    return value;
}

/** What a generated template asserts for types that pick no variant. */
template <class...> inline constexpr bool is_listed = false;

} // namespace detail

/** Builds a program ahead of its first use. Each context and set of `options`, such as
 *  "-DTILE=8", is built once, for all threads and translation units. */
inline cl::Program build(const clu_program_info *info, const cl::Context &context,
                         const Options &options = {}) {
    cl_int status = CL_SUCCESS;
    cl_program program = options.lend([&](const clu_build_params *params) {
        return cluGetProgramWith(info, detail::handle(context), params, &status);
    });
    detail::check_build(status, program);
    return cl::Program(program, true);
}

/** Forgets the programs built in a context, which otherwise keep it alive. Kernels stay usable. */
inline void release_programs(const cl::Context &context) {
    cluReleasePrograms(detail::handle(context));
}

/** Forgets one of them, such as the program() of a kernel with added source. */
inline void release_program(const cl::Program &program) {
    detail::check(cluReleaseProgram(program()));
}

/** How a build went on one device. */
struct BuildInfo {
    cl_build_status status;
    /** The options that the driver was given. */
    std::string options;
    /** The driver's log, with positions in the user's own files. */
    std::string log;
};

/** How a program's build went on `device`, by default its first. */
inline BuildInfo build_info(const cl::Program &program, const cl::Device &device = {}) {
    cl_int status = CL_SUCCESS;
    clu_build_info info = cluGetBuildInfo(program(), device(), &status);
    detail::check(status);
    return {info.status, info.options, info.log};
}

/** Elements that something else owns, for a range-based `for`. */
template <class T> class View {
public:
    View(const T *first, std::size_t count) : first_(first), count_(count) {}
    const T *begin() const { return first_; }
    const T *end() const { return first_ + count_; }
    std::size_t size() const { return count_; }
    const T &operator[](std::size_t index) const { return first_[index]; }

private:
    const T *first_;
    std::size_t count_;
};

/** The kernels of a program. No device is needed. */
inline View<clu_kernel_info> kernels(const clu_program_info *info) {
    return {info->kernels, info->kernel_count};
}

/** The parameters of a kernel. */
inline View<clu_parameter_info> parameters(const clu_kernel_info &kernel) {
    return {kernel.parameters, kernel.parameter_count};
}

/** The source that the device is given. */
inline std::string source(const clu_program_info *info) {
    std::string text;
    for (const char *piece : View<const char *>(info->source, info->source_count)) text += piece;
    return text;
}
