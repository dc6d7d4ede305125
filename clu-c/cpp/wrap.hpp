/* ---- Handles that other code owns ----
 *
 * Each wrap() takes a reference of its own, so the handle's owner releases it as before.
 */

inline cl::Context wrap(cl_context context) { return cl::Context(context, true); }
inline cl::Device wrap(cl_device_id device) { return cl::Device(device, true); }
inline cl::CommandQueue wrap(cl_command_queue queue) { return cl::CommandQueue(queue, true); }
inline cl::Event wrap(cl_event event) { return cl::Event(event, true); }

/** A buffer as elements of type T, of which it must hold a whole number. */
template <class T> Buffer<T> wrap(cl_mem buffer) {
    cl_mem_object_type kind = CL_MEM_OBJECT_BUFFER;
    if (buffer) clGetMemObjectInfo(buffer, CL_MEM_TYPE, sizeof kind, &kind, nullptr);
    if (kind != CL_MEM_OBJECT_BUFFER)
        detail::fail(CL_INVALID_MEM_OBJECT, "the cl_mem is an image or a pipe, not a buffer");
    return failed() ? Buffer<T>() : Buffer<T>(cl::Buffer(buffer, true));
}
