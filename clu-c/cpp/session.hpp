/* ---- The default context ---- */

/** As queue.finish(), but it fails if the host of a remote device dies: see cluFinish(). */
inline void finish(const cl::CommandQueue &queue) {
    if (!failed()) detail::check(cluFinish(queue()));
}

/** Calls cluInitialize(), and cluRelease() when it is destroyed. It is the short way to a context
 *  and a queue on the device that CLU_DEVICE names, or else on the best one. */
class Session {
public:
    explicit Session(clu_initialize_params params = {}) {
        if (failed()) return;
        cl_int status = cluInitialize(&params);
        if (status != CL_SUCCESS) {
            detail::check(status);
            return;
        }
        cl_command_queue queue = cluGetCommandQueue(CL_DEVICE_TYPE_DEFAULT, &status);
        if (status != CL_SUCCESS) {
            const std::string message = cluGetLastError();
            cluRelease();
            detail::fail(status, message);
            return;
        }
        queue_ = cl::CommandQueue(queue, true);
        context_ = cl::Context(cluGetContext(), true);
        device_ = cl::Device(cluGetDevice(CL_DEVICE_TYPE_DEFAULT), true);
    }
    ~Session() {
        if (queue_()) cluRelease();
    }
    Session(const Session &) = delete;
    Session &operator=(const Session &) = delete;

    /** The default context. */
    const cl::Context &context() const { return context_; }
    /** The device of queue(). */
    const cl::Device &device() const { return device_; }
    /** CLU_DEFAULT_Q. */
    const cl::CommandQueue &queue() const { return queue_; }

private:
    cl::Context context_;
    cl::Device device_;
    cl::CommandQueue queue_;
};
