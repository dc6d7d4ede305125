// The generated C++ wrapper, and Khronos' functor. An exception ends the process.
#define CL_HPP_ENABLE_EXCEPTIONS
#include <cstdio>
#include <cstdlib>

#include "twelve.hpp"

#include "sides.h"

namespace {

using Words = clu::Buffer<cl_uint>;

Words adopt(cl_mem memory) { return Words(cl::Buffer(memory, true)); }

[[noreturn]] void fail(const std::exception &error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    std::exit(EXIT_FAILURE);
}

struct Lane {
    Lane(const lane &raw)
        : queue(raw.queue, true), total(adopt(raw.total)), x(adopt(raw.x)), y(adopt(raw.y)),
          z(adopt(raw.z)) {}

    cl::CommandQueue queue;
    Words total, x, y, z;
};

// All threads share one kernel.
template <class Kernel> struct Wrapped {
    explicit Wrapped(const rig &shared) : kernel(cl::Context(shared.context, true)) {}

    void launch(Lane &on, cl_uint step) {
        kernel(on.queue, 1, on.total, on.x, on.y, on.z, step, 1, 2, 3, 4, 5, 6, 7);
    }

    Kernel kernel;
};

struct Functor {
    explicit Functor(const rig &shared) : kernel(build(shared), "twelve") {}

    // The constructor that builds would ask for OpenCL C 2.0.
    static cl::Program build(const rig &shared) {
        cl::Program program(cl::Context(shared.context, true), shared.source);
        program.build();
        return program;
    }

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

    static void *open(const rig *shared) try {
        return new State{Side(*shared), {shared->lanes[0], shared->lanes[1]}};
    } catch (const std::exception &error) {
        fail(error);
    }

    static void launch(void *state, size_t index, cl_uint count) try {
        State &self = *static_cast<State *>(state);
        for (cl_uint step = 0; step < count; step++) self.side.launch(self.lanes[index], step);
    } catch (const std::exception &error) {
        fail(error);
    }

    static void close(void *state) { delete static_cast<State *>(state); }

    static constexpr launcher functions = {open, launch, close};
};

} // namespace

const launcher cpp_launcher = State<Wrapped<clug::twelve::twelve>>::functions;
const launcher cpp_checked_launcher = State<Wrapped<clug::checked::checked>>::functions;
const launcher functor_launcher = State<Functor>::functions;

void cpp_write(cl_command_queue queue, cl_mem buffer, const cl_uint *words, size_t count) try {
    adopt(buffer).write(cl::CommandQueue(queue, true), words, count);
} catch (const std::exception &error) {
    fail(error);
}

void cpp_read(cl_command_queue queue, cl_mem buffer, cl_uint *words, size_t count) try {
    adopt(buffer).read(cl::CommandQueue(queue, true), words, count);
} catch (const std::exception &error) {
    fail(error);
}

cl_uint cpp_download(cl_command_queue queue, cl_mem buffer) try {
    return adopt(buffer).read(cl::CommandQueue(queue, true)).back();
} catch (const std::exception &error) {
    fail(error);
}
