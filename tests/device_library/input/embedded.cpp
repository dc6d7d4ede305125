// What a C++ library does with the runtime. It is compiled with exceptions and without.
#ifdef __cpp_exceptions
#define __CL_ENABLE_EXCEPTIONS // NOLINT: the name is Khronos'.
#endif
#include <CL/cl.hpp>

#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <vector>

#include "bump.hpp"

#define REQUIRE(...) require(__VA_ARGS__, #__VA_ARGS__)

namespace {

using Bump = clug::bump::bump;
using Cells = std::vector<cl_int>;

void require(bool holds, const char *condition) {
    if (holds) return;
    std::fprintf(stderr, "not so: %s\n", condition);
    std::exit(EXIT_FAILURE);
}

template <class Function> bool fails(cl_int status, const char *text, Function function) {
    const std::optional<clu::Error> error = clu::attempt(function);
    if (error) std::printf("%d: %s\n", error->err(), error->what());
    return error && error->err() == status &&
           std::string(error->what()).find(text) != std::string::npos;
}

void members_and_temporaries(const cl::Context &context, const cl::CommandQueue &queue) {
    Bump bump;
    clu::Buffer<cl_int> cells(context, Cells(2048, 1));
    REQUIRE(fails(CL_INVALID_KERNEL, "`bump`", [&] { bump(queue, 1, cells); }));
    bump = Bump(context);
    bump(queue, 1, cells.slice(1024, 1));
    bump(queue, 1, std::ref(cells));
    const Bump::Arguments kept = {cells.slice(1024, 1)};
    bump.enqueue_named(queue, 1, kept).wait();
    const Cells result = cells.read(queue);
    REQUIRE(result[0] == 2 && result[1] == 1 && result[1024] == 3);

    // Arguments follow their variable, as those of a loop that swaps two buffers must.
    const Bump::Arguments following = {cells};
    cells = clu::Buffer<cl_int>(context, {7});
    bump.enqueue_named(queue, 1, following);
    REQUIRE(cells.read(queue) == Cells{8});
}

void handles_and_host_memory(const cl::Context &context, const cl::CommandQueue &queue) {
    Cells host = {1, 2};
    const auto cells = clu::Buffer<cl_int>::over(context, host);
    REQUIRE(cells.getInfo<CL_MEM_HOST_PTR>() == host.data());
    const cl_uint references = cells.getInfo<CL_MEM_REFERENCE_COUNT>();
    REQUIRE(fails(CL_INVALID_BUFFER_SIZE, "whole number", [&] { clu::wrap<cl_int4>(cells()); }));
    REQUIRE(clu::wrap<cl_int>(cells()).size() == 2);
    REQUIRE(cells.getInfo<CL_MEM_REFERENCE_COUNT>() == references);

    Bump(clu::wrap(context()))(clu::wrap(queue()), 2, clu::wrap<cl_int>(cells()));
    cells.read(queue, host.data(), host.size());
    REQUIRE(host == Cells{2, 3});
}

void a_failure_stops_the_rest(const cl::Context &context, const cl::CommandQueue &queue) {
    const Bump bump(context);
    clu::Buffer<cl_int> cells(context, {1});
    const auto after = [&](auto mistake) {
        return [&, mistake] {
            mistake();
            REQUIRE(clu::failed());
            clu::Buffer<cl_int> empty(context, 1);
            bump(queue, 1, empty);
            bump(queue, 1, cells);
            cells.fill(queue, 5);
            cells.write(queue, Cells{6});
            REQUIRE(clu::attempt([&] { bump(queue, 1, cells); }).has_value());
        };
    };
    REQUIRE(fails(CL_INVALID_VALUE, "do not lie", after([&] { cells.write(queue, Cells(2)); })));
    REQUIRE(fails(CL_INVALID_VALUE, "size -1", after([&] { bump(queue, -1, cells); })));
    REQUIRE(fails(CL_INVALID_CONTEXT, "null", after([] { Bump{cl::Context()}; })));
    REQUIRE(fails(CL_INVALID_OPERATION, "twice", after([] { const clu::Session second; })));
    REQUIRE(fails(CL_BUILD_PROGRAM_FAILURE, "bump.cl", after([&] { Bump(context, "-Dcells=1"); })));
    REQUIRE(cluIsInitialized() && !clu::failed() && cells.read(queue) == Cells{1});
}

/** Drivers let go of objects a little after their commands end. */
template <class Count> bool falls_to(cl_uint wanted, Count count) {
    for (int i = 0; i < 2000 && count() != wanted; i++)
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    return count() == wanted;
}

void an_owned_program_is_freed(const cl::Device &device) {
    const cl::Context context(device);
    const auto references = [&] { return context.getInfo<CL_CONTEXT_REFERENCE_COUNT>(); };
    const cl_uint before = references();
    for (const auto &devices : {std::vector<cl::Device>(), std::vector<cl::Device>{device}}) {
        cl::Program built;
        {
            const cl::CommandQueue queue(context, device);
            clu::Buffer<cl_int> cells(context, {1});
            const Bump bump(clu::Program(clug::bump::program_info(), context, devices));
            built = bump.program();
            REQUIRE(Bump(context).program()() != built());
            clu::release_programs(context);
            REQUIRE(clu::origin(built).fallback == CLU_FALLBACK_NONE);
            bump(queue, 1, cells);
            REQUIRE(cells.read(queue) == Cells{2});
        }
        REQUIRE(falls_to(1, [&] { return built.getInfo<CL_PROGRAM_REFERENCE_COUNT>(); }));
    }
    REQUIRE(fails(CL_BUILD_PROGRAM_FAILURE, "bump.cl", [&] {
        clu::Program(clug::bump::program_info(), context, {device}, "-Dcells=1");
    }));
    REQUIRE(fails(CL_INVALID_PROGRAM, "`bump`", [] { Bump{clu::Program()}; }));
    REQUIRE(falls_to(before, references));
}

void only_chosen_devices_build(const cl::Context &context) {
    const std::vector<cl::Device> devices = context.getInfo<CL_CONTEXT_DEVICES>();
    REQUIRE(devices.size() == 3);
    const auto *info = clug::bump::program_info();
    const Bump bump(clu::Program(info, context, {devices[2], devices[1]}));
    REQUIRE(clu::build_info(bump.program(), devices[0]).status == CL_BUILD_NONE);
    clu::Buffer<cl_int> cells(context, {1});
    for (const int device : {1, 2}) {
        const cl::CommandQueue queue(context, devices[device]);
        bump(queue, 1, cells);
        REQUIRE(cells.read(queue) == Cells{1 + device});
    }
    const cl::CommandQueue other(context, devices[0]);
    REQUIRE(fails(CL_INVALID_DEVICE, "not built for this device", [&] { bump(other, 1, cells); }));
    REQUIRE(fails(CL_INVALID_DEVICE, "device 1 is not", [&] {
        clu::Program(info, cl::Context(devices[0]), {devices[0], devices[1]});
    }));
}

} // namespace

int main(int argc, char **argv) {
    const std::string test = argc > 1 ? argv[1] : "";
    if (test == "a_failure_outside_attempt") clu::Range(1).local(0).get();
    const auto error = clu::attempt([&] {
        const clu::Session session;
        if (test == "members_and_temporaries")
            members_and_temporaries(session.context(), session.queue());
        else if (test == "handles_and_host_memory")
            handles_and_host_memory(session.context(), session.queue());
        else if (test == "a_failure_stops_the_rest")
            a_failure_stops_the_rest(session.context(), session.queue());
        else if (test == "an_owned_program_is_freed")
            an_owned_program_is_freed(session.device());
        else if (test == "only_chosen_devices_build")
            only_chosen_devices_build(session.context());
        else
            REQUIRE(test.empty());
    });
    if (error) std::fprintf(stderr, "%s\n", error->what());
    return error ? EXIT_FAILURE : EXIT_SUCCESS;
}
