/* ---- The functor of Intel's CLU, which also takes untyped objects ---- */

namespace detail {

/** A Wanted, or a Plain that has no element type; not one of other elements. */
template <class Wanted, class Plain> class MemoryArgument {
    template <class T>
    static constexpr bool fits = std::is_base_of_v<Wanted, T> ||
                                 (std::is_base_of_v<Plain, T> && !std::is_base_of_v<Typed, T>);

public:
    template <class T, class = std::enable_if_t<fits<T>>>
    MemoryArgument(const T &memory) : memory_(memory()) {}
    const cl_mem &get() const { return memory_; }

private:
    cl_mem memory_;
};

/** A Local<T>, a cl::Local(bytes) or a number of bytes. */
template <class T> class LocalArgument {
public:
    LocalArgument(const Local<T> &local) : bytes_(local.bytes()) {}
    LocalArgument(const cl::LocalSpaceArg &local) : bytes_(local.size_) {}
    LocalArgument(std::size_t bytes) : bytes_(bytes) {}
    const std::size_t &get() const { return bytes_; }

private:
    std::size_t bytes_;
};

class SamplerArgument {
public:
    SamplerArgument(const cl::Sampler &sampler) : sampler_(sampler()) {}
    SamplerArgument(cl_sampler sampler) : sampler_(sampler) {}
    const cl_sampler &get() const { return sampler_; }

private:
    cl_sampler sampler_;
};

/** How a functor takes a parameter that the typed kernel takes as T. */
template <class T> struct Loose {
    using Type = const T &;
    static const T &get(const T &argument) { return argument; }
};
template <class Argument> struct LooseAs {
    using Type = const Argument &;
    static const auto &get(const Argument &argument) { return argument.get(); }
};
template <class T> struct Loose<Buffer<T>> : LooseAs<MemoryArgument<Buffer<T>, cl::Buffer>> {};
template <class T> struct Loose<Local<T>> : LooseAs<LocalArgument<T>> {};
template <> struct Loose<cl::Sampler> : LooseAs<SamplerArgument> {};
#if CL_HPP_TARGET_OPENCL_VERSION >= 200
template <class T> struct Loose<Pipe<T>> : LooseAs<MemoryArgument<Pipe<T>, cl::Pipe>> {};
#endif

/** What a cl::EnqueueArgs holds. */
struct Launch {
    const cl::CommandQueue &queue;
    Range range;
    WaitList after;
};

inline Launch unpack(const cl::EnqueueArgs &args);

} // namespace detail

/** What a generated clugCreate_ function gives. It is called as a cl::KernelFunctor is. */
template <class... Parameters> class Functor : public Kernel {
public:
    Functor(const clu_program_info *program, cl_uint index, const cl::Context &context)
        : Kernel(program, index, context, {}) {}

    /** Enqueues the kernel. */
    cl::Event operator()(const cl::EnqueueArgs &args,
                         typename detail::Loose<Parameters>::Type... arguments) const {
        const detail::Launch launch = detail::unpack(args);
        return run_after(launch.queue, launch.range, launch.after,
                         detail::Loose<Parameters>::get(arguments)...);
    }
};
