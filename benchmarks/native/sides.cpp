// The generated C++ wrapper, and Khronos' functor. An exception ends the process.
#define CL_HPP_ENABLE_EXCEPTIONS
#include "twelve.hpp"

#include "sides.h"

namespace {

using Words = clu::Buffer<cl_uint>;

Words adopt(cl_mem memory) { return Words(cl::Buffer(memory, true)); }

struct Lane {
    Lane(const lane &raw)
        : queue(raw.queue, true), total(adopt(raw.total)), x(adopt(raw.x)), y(adopt(raw.y)),
          z(adopt(raw.z)) {}

    cl::CommandQueue queue;
    Words total, x, y, z;
};

// All threads share one kernel.
struct Wrapped {
    explicit Wrapped(const rig &shared) : kernel(cl::Context(shared.context, true)) {}

    void launch(Lane &on, cl_uint step) {
        kernel(on.queue, 1, on.total, on.x, on.y, on.z, step, 1, 2, 3, 4, 5, 6, 7);
    }

    clug::twelve::twelve kernel;
};

struct Functor {
    explicit Functor(const rig &shared)
        : kernel(cl::Program(cl::Context(shared.context, true), shared.source, true), "twelve") {}

    void launch(Lane &on, cl_uint step) {
        cl::EnqueueArgs where(on.queue, cl::NDRange(1));
        kernel(where, on.total, on.x, on.y, on.z, step, 1, 2, 3, 4, 5, 6, 7);
    }

    // References spare it a retain and a release for each buffer.
    using Memory = const cl::Buffer &;
    cl::KernelFunctor<Memory, Memory, Memory, Memory, cl_uint, cl_uint, cl_int, cl_int, cl_float,
                      cl_float, cl_ulong, cl_ushort>
        kernel;
};

template <class Side> struct State {
    Side side;
    Lane lanes[LANES];

    static void *open(const rig *shared) noexcept {
        return new State{Side(*shared), {shared->lanes[0], shared->lanes[1]}};
    }

    static void launch(void *state, size_t index, cl_uint count) noexcept {
        State &self = *static_cast<State *>(state);
        for (cl_uint step = 0; step < count; step++) self.side.launch(self.lanes[index], step);
    }

    static void close(void *state) noexcept { delete static_cast<State *>(state); }

    static constexpr launcher functions = {open, launch, close};
};

} // namespace

const launcher cpp_launcher = State<Wrapped>::functions;
const launcher functor_launcher = State<Functor>::functions;

void cpp_write(cl_command_queue queue, cl_mem buffer, const cl_uint *words, size_t count) {
    adopt(buffer).write(cl::CommandQueue(queue, true), words, count);
}

void cpp_read(cl_command_queue queue, cl_mem buffer, cl_uint *words, size_t count) {
    adopt(buffer).read(cl::CommandQueue(queue, true), words, count);
}

cl_uint cpp_download(cl_command_queue queue, cl_mem buffer) {
    return adopt(buffer).read(cl::CommandQueue(queue, true)).back();
}
