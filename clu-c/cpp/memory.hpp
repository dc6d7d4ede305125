/* ---- Typed memory. Sizes and offsets count elements, never bytes. ---- */

namespace detail {

/** Marks the memory objects that know their element type. */
struct Typed {};

template <class T> std::size_t bytes(std::size_t count) {
    static_assert(std::is_trivially_copyable_v<T>, "a device can only be given plain data");
    if (count > (std::numeric_limits<std::size_t>::max)() / sizeof(T))
        detail::fail(CL_INVALID_BUFFER_SIZE, std::to_string(count) + " elements of " +
                                                 std::to_string(sizeof(T)) + " bytes are too many");
    return failed() ? 0 : count * sizeof(T);
}

inline std::size_t size_in_bytes(cl_mem memory) {
    std::size_t size = 0;
    if (memory)
        check(clGetMemObjectInfo(memory, CL_MEM_SIZE, sizeof size, &size, nullptr),
              "clGetMemObjectInfo");
    return size;
}

/** Gives whether a transfer may follow. A buffer of another driver can hang one. */
inline bool check_context(cl_mem buffer, const cl::CommandQueue &queue) {
    cl_context own = nullptr, other = nullptr;
    check(clGetCommandQueueInfo(queue(), CL_QUEUE_CONTEXT, sizeof(cl_context), &other, nullptr),
          "clGetCommandQueueInfo");
    clGetMemObjectInfo(buffer, CL_MEM_CONTEXT, sizeof(cl_context), &own, nullptr);
    if (own != other)
        detail::fail(CL_INVALID_CONTEXT, "the buffer belongs to another context than the queue");
    return !failed();
}

/** Null for a size of 0, which drivers refuse. */
inline cl_mem create_buffer(const cl::Context &context, cl_mem_flags flags, std::size_t size,
                            const void *data) {
    if (size == 0 || !handle(context) || failed()) return nullptr;
    cl_int status = CL_SUCCESS;
    cl_mem memory = cluCreateBuffer(context(), flags, size, const_cast<void *>(data), &status);
    check(status);
    return memory;
}

/** Admits arrays, vectors and other contiguous containers of exactly T. */
template <class Values, class T>
using IfHolds = std::enable_if_t<
    std::is_same_v<decltype(std::data(std::declval<const Values &>())), const T *> ||
    std::is_same_v<decltype(std::data(std::declval<const Values &>())), T *>>;

} // namespace detail

/** A cl::Buffer of elements of type T. Copies share the memory. An empty one has a null handle,
 *  and a kernel receives it as a null pointer. */
template <class T> class Buffer : public cl::Buffer, public detail::Typed {
public:
    using value_type = T;

    /** An empty buffer. */
    Buffer() = default;

    /** `count` elements that are not initialised. */
    Buffer(const cl::Context &context, std::size_t count)
        : Buffer(context, CL_MEM_READ_WRITE, count) {}

    /** The same with flags such as CL_MEM_WRITE_ONLY. */
    Buffer(const cl::Context &context, cl_mem_flags flags, std::size_t count)
        : cl::Buffer(detail::create_buffer(context, flags, detail::bytes<T>(count), nullptr)) {}

    /** A copy of a vector, an array or the like. */
    template <class Values, class = detail::IfHolds<Values, T>>
    Buffer(const cl::Context &context, const Values &values, cl_mem_flags flags = CL_MEM_READ_WRITE)
        : cl::Buffer(detail::create_buffer(context, flags | CL_MEM_COPY_HOST_PTR,
                                           detail::bytes<T>(std::size(values)),
                                           std::data(values))) {}

    /** A copy of a braced list: `{5}` is one element, not five. */
    Buffer(const cl::Context &context, std::initializer_list<T> values)
        : Buffer(context, values, CL_MEM_READ_WRITE) {}

    /** Another buffer's memory as elements of type T, of which it must hold a whole number. */
    explicit Buffer(const cl::Buffer &buffer) : cl::Buffer(buffer) {
        std::size_t size = detail::size_in_bytes(get());
        if (size % sizeof(T) != 0)
            detail::fail(CL_INVALID_BUFFER_SIZE, "a buffer of " + std::to_string(size) +
                                                     " bytes is no whole number of elements of " +
                                                     std::to_string(sizeof(T)));
    }

    /** A buffer that uses `count` values of the caller's as its memory, which must outlive it and
     *  its commands. After a kernel has written it, read() into them makes them current. */
    static Buffer over(const cl::Context &context, T *values, std::size_t count,
                       cl_mem_flags flags = CL_MEM_READ_WRITE) {
        return Buffer(cl::Buffer(detail::create_buffer(context, flags | CL_MEM_USE_HOST_PTR,
                                                       detail::bytes<T>(count), values)));
    }

    /** The same over a vector, an array or the like. */
    template <class Values, class = detail::IfHolds<Values, T>>
    static Buffer over(const cl::Context &context, Values &values) {
        return over(context, std::data(values), std::size(values));
    }

    /** The number of elements. */
    std::size_t size() const { return detail::size_in_bytes(get()) / sizeof(T); }

    /** Waits for the queue and gives all elements. */
    std::vector<T> read(const cl::CommandQueue &queue) const {
        std::vector<T> values(size());
        read(queue, values.data(), values.size());
        return values;
    }

    /** Copies `count` elements from `offset` on to `values`, and waits until that is done. */
    void read(const cl::CommandQueue &queue, T *values, std::size_t count,
              std::size_t offset = 0) const {
        if (!covers(offset, count) || !detail::check_context(get(), queue)) return;
        detail::check(cluFinishIfRemote(queue()));
        if (failed()) return;
        const double begun = cluBeginTransfer(queue());
        detail::check(clEnqueueReadBuffer(queue(), get(), CL_TRUE, offset * sizeof(T),
                                          count * sizeof(T), values, 0, nullptr, nullptr),
                      "clEnqueueReadBuffer");
        cluEndTransfer(queue(), begun, "read", count * sizeof(T));
    }

    /** Copies `count` values into the buffer from `offset` on, and waits until that is done. */
    void write(const cl::CommandQueue &queue, const T *values, std::size_t count,
               std::size_t offset = 0) {
        if (!covers(offset, count) || !detail::check_context(get(), queue)) return;
        detail::check(cluFinishIfRemote(queue()));
        if (failed()) return;
        const double begun = cluBeginTransfer(queue());
        // A blocking write only frees `values`: another queue might not see them yet.
        cl::Event done;
        detail::check(clEnqueueWriteBuffer(queue(), get(), CL_TRUE, offset * sizeof(T),
                                           count * sizeof(T), values, 0, nullptr, &done()),
                      "clEnqueueWriteBuffer");
        if (!failed()) detail::check(clWaitForEvents(1, &done()), "clWaitForEvents");
        cluEndTransfer(queue(), begun, "write", count * sizeof(T));
    }

    /** Copies a vector, an array or the like to the start of the buffer. */
    template <class Values, class = detail::IfHolds<Values, T>>
    void write(const cl::CommandQueue &queue, const Values &values) {
        write(queue, std::data(values), std::size(values));
    }

    /** Enqueues setting every element to `value`. */
    void fill(const cl::CommandQueue &queue, const T &value) {
        // OpenCL only repeats patterns of 1, 2, 4, ... 128 bytes.
        if constexpr (128 % sizeof(T) != 0) {
            write(queue, std::vector<T>(size(), value));
        } else if (get() && detail::check_context(get(), queue)) {
            const std::size_t bytes = size() * sizeof(T);
            const double begun = cluBeginTransfer(queue());
            detail::check(clEnqueueFillBuffer(queue(), get(), std::addressof(value), sizeof(T), 0,
                                              bytes, 0, nullptr, nullptr),
                          "clEnqueueFillBuffer");
            cluEndTransfer(queue(), begun, "fill", bytes);
        }
    }

    /** A sub-buffer of `count` elements. Devices want `offset` aligned to their
     *  CL_DEVICE_MEM_BASE_ADDR_ALIGN. */
    Buffer slice(std::size_t offset, std::size_t count) const {
        if (!covers(offset, count)) return {};
        cl_int status = CL_SUCCESS;
        cl_mem part = cluCreateSlice(get(), offset * sizeof(T), count * sizeof(T), &status);
        detail::check(status);
        return Buffer(cl::Buffer(part));
    }

private:
    /** Whether the part has any element. Fails if it reaches past the end. */
    bool covers(std::size_t offset, std::size_t count) const {
        std::size_t total = size();
        if (offset > total || count > total - offset)
            detail::fail(CL_INVALID_VALUE, std::to_string(count) + " elements from " +
                                               std::to_string(offset) +
                                               " on do not lie in a buffer of " +
                                               std::to_string(total));
        return count != 0 && !failed();
    }
};

template <class Values>
Buffer(const cl::Context &, const Values &)
    -> Buffer<std::decay_t<decltype(*std::data(std::declval<const Values &>()))>>;

/** Local memory for each work-group: the argument for a `local T *`. */
template <class T> class Local {
public:
    explicit Local(std::size_t count) : bytes_(detail::bytes<T>(count)) {}

    /** Its size in bytes. */
    const std::size_t &bytes() const { return bytes_; }

private:
    std::size_t bytes_;
};

#if CL_HPP_TARGET_OPENCL_VERSION >= 200
namespace detail {

inline cl_mem create_pipe(const cl::Context &context, cl_uint packet_size, cl_uint capacity) {
    // An OpenCL 1.2 driver has no clCreatePipe to call.
    bool is_supported = false;
    for (const cl::Device &device : context.getInfo<CL_CONTEXT_DEVICES>()) {
        cl_uint largest = 0;
        clGetDeviceInfo(device(), CL_DEVICE_PIPE_MAX_PACKET_SIZE, sizeof largest, &largest, nullptr);
        is_supported = is_supported || largest != 0;
    }
    if (!is_supported) detail::fail(CL_INVALID_OPERATION, "no device of the context has pipes");
    // Intel's driver computes the size in 32 bits, and lets it wrap.
    if (capacity == 0 || cl_ulong{packet_size} * capacity > CL_INT_MAX)
        detail::fail(CL_INVALID_PIPE_SIZE,
                     "cannot make a pipe of " + std::to_string(capacity) + " packets of " +
                         std::to_string(packet_size) + " bytes" +
                         (capacity ? ": the limit is " + std::to_string(CL_INT_MAX) + " bytes" : ""));
    if (failed()) return nullptr;
    cl_int status = CL_SUCCESS;
    cl_mem pipe = clCreatePipe(context(), 0, packet_size, capacity, nullptr, &status);
    check(status, "clCreatePipe");
    return pipe;
}

} // namespace detail

/** A cl::Pipe of packets of type T. */
template <class T> class Pipe : public cl::Pipe, public detail::Typed {
public:
    /** A pipe that holds up to `capacity` packets. */
    Pipe(const cl::Context &context, cl_uint capacity)
        : cl::Pipe(detail::create_pipe(context, sizeof(T), capacity)) {}

    /** Another pipe as one of T. A launch refuses it if its packets have another size. */
    explicit Pipe(const cl::Pipe &pipe) : cl::Pipe(pipe) {}
};
#endif
