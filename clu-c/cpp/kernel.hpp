/* ---- Kernels ---- */

namespace detail {

/** Where cluEnqueueKernel() finds an argument. */
template <class T> const void *address(const T &argument) {
    if constexpr (std::is_base_of_v<cl::Memory, T> || std::is_base_of_v<cl::Sampler, T> ||
                  std::is_same_v<cl::DeviceCommandQueue, T>)
        return &argument();
    else
        return std::addressof(argument);
}

template <class T> const void *address(const Output<T> &output) { return &output.get()(); }
template <class T> const void *address(const Local<T> &local) { return &local.bytes(); }
template <class T> const void *address(const Value<T> &value) { return &value.get(); }
inline const void *address(const HalfBits &half) { return &half.get(); }
inline const void *address(std::nullptr_t) { return nullptr; }
template <class T> const void *address(const std::optional<T> &argument) {
    return argument ? address(*argument) : nullptr;
}

template <class T> bool fits(const T &) { return true; }
template <class T> bool fits(const Value<T> &value) { return value.fits(); }
template <class T> bool fits(const std::optional<T> &value) { return !value || fits(*value); }

} // namespace detail

/** A kernel in one context: the base of every generated one. It owns its kernel object; copies
 *  share it, and so may threads. */
class Kernel {
public:
    /** Its name, attributes and parameters. */
    const clu_kernel_info &info() const { return kernels_[index_]; }
    /** The kernel object, to ask it for work-group sizes and the like. */
    const cl::Kernel &handle() const { return kernel_; }
    /** The built program. */
    const cl::Program &program() const { return program_; }

protected:
    Kernel(const clu_program_info *program, cl_uint index)
        : kernels_(program->kernels), index_(index) {}

    Kernel(const clu_program_info *program, cl_uint index, const cl::Context &context,
           const Options &options)
        : kernels_(program->kernels), index_(index) {
        cl_int status = CL_SUCCESS;
        cl_program built = nullptr;
        kernel_ = cl::Kernel(options.lend([&](const clu_build_params *params) {
            return cluCreateKernelWith(program, index, detail::handle(context), params, &built,
                                       &status);
        }));
        detail::check_build(status, built);
        program_ = cl::Program(built, true);
    }

    Kernel(const clu_program_info *program, cl_uint index, Program owner)
        : kernels_(program->kernels), index_(index), owner_(std::move(owner)) {
        cl_int status = CL_SUCCESS;
        cl_program built = nullptr;
        kernel_ = cl::Kernel(cluCreateKernelFrom(program, index, owner_.get(), &built, &status));
        detail::check_build(status, built);
        program_ = cl::Program(built, true);
    }

    template <class... Arguments>
    void run(const cl::CommandQueue &queue, const Range &range,
             const Arguments &...arguments) const {
        check_values(arguments...);
        const void *const addresses[] = {detail::address(arguments)..., nullptr};
        submit(queue, range, {}, nullptr, addresses);
    }

    template <class... Arguments>
    cl::Event run_after(const cl::CommandQueue &queue, const Range &range, WaitList after,
                        const Arguments &...arguments) const {
        check_values(arguments...);
        const void *const addresses[] = {detail::address(arguments)..., nullptr};
        cl::Event event;
        submit(queue, range, after, &event(), addresses);
        return event;
    }

private:
    template <class... Arguments> void check_values(const Arguments &...arguments) const {
        const bool fits[] = {detail::fits(arguments)..., true};
        for (std::size_t i = 0; i != sizeof...(Arguments); i++)
            if (!fits[i]) refuse_value(i);
    }

    void refuse_value(std::size_t index) const {
        const clu_parameter_info &parameter = info().parameters[index];
        const std::string name = *parameter.name ? parameter.name : "#" + std::to_string(index + 1);
        detail::fail(CL_INVALID_ARG_VALUE, std::string("kernel `") + info().name + "`, parameter `" +
                                               name + "`: the value is out of the range of " +
                                               parameter.type_name);
    }

    void submit(const cl::CommandQueue &queue, const Range &range, WaitList after, cl_event *event,
                const void *const *arguments) const {
        static_assert(sizeof(cl::Event) == sizeof(cl_event), "events are passed on as an array");
        // To clu.h a null queue means the default one.
        if (!queue()) detail::fail(CL_INVALID_COMMAND_QUEUE, "the cl::CommandQueue is null");
        // Copied whole, a range that was just made would stall the processor.
        const auto &[dim, global, local, offset] = range.get();
        clu_enqueue_params params = {{dim,
                                      {global[0], global[1], global[2]},
                                      {local[0], local[1], local[2]},
                                      {offset[0], offset[1], offset[2]}},
                                     queue(),
                                     static_cast<cl_uint>(after.size()),
                                     after.size() ? const_cast<cl_event *>(&after[0]()) : nullptr,
                                     event};
        if (const cl_int status = range.rounds_up() ? cluRoundUp(kernel_(), &params) : CL_SUCCESS)
            detail::fail(status, std::string("kernel `") + info().name + "`: " + cluGetLastError());
        if (failed()) return;
        detail::check(
            cluEnqueueKernel(kernels_, index_, kernel_(), program_(), &params, arguments));
    }

    const clu_kernel_info *kernels_;
    cl_uint index_;
    Program owner_;
    cl::Kernel kernel_;
    cl::Program program_;
};

/** Kernel number `Index` of the program that `Describe` gives, as one of its variants has it. */
template <const clu_program_info *(*Describe)(), cl_uint Index, cl_uint Variant = 0>
class KernelOf : public Kernel {
public:
    /** Builds the program, unless this context has it with these `options`, such as "-DTILE=8". */
    explicit KernelOf(const cl::Context &context, const Options &options = {})
        : Kernel(Describe() + Variant, Index, context, options) {}

    /** A kernel of a program that the caller owns. It keeps the program alive. */
    explicit KernelOf(const Program &program) : Kernel(Describe() + Variant, Index, program) {}

    /** No kernel yet, for a member that is assigned later. Launching it fails. */
    KernelOf() : Kernel(Describe() + Variant, Index) {}

    /** Its name, attributes and parameters, which need no device and outlive every object. */
    static const clu_kernel_info &info() { return Describe()[Variant].kernels[Index]; }
};
