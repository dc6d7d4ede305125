#include <cmath>
#include <thread>

#include "chosen.hpp"
#include "harness.hpp"
#include "pipes.hpp"
#include "tiny.hpp"
#include "work.hpp"

using namespace clug::work;
using Floats = std::vector<float>;
using Ints = std::vector<int>;

TEST(buffers) {
    clu::Buffer numbers(context, Ints{1, 2, 3, 4});
    const int middle[] = {8, 9};
    numbers.write(queue, middle, 2, 1);
    CHECK(numbers.size() == 4 && numbers.read(queue) == Ints{1, 8, 9, 4});
    int last = 0;
    numbers.read(queue, &last, 1, 3);
    CHECK(last == 4);
    auto front = numbers.slice(0, 2);
    front.fill(queue, 7);
    CHECK(queue.enqueueReadBuffer(numbers, true, 4, sizeof last, &last) == CL_SUCCESS && last == 7);
    CHECK(clu::Buffer<cl_int4>(numbers).read(queue)[0].s[2] == 9);

    using Triple = std::array<int, 3>;
    clu::Buffer<Triple> triples(context, 2);
    triples.fill(queue, {1, 2, 3});
    CHECK(triples.read(queue)[1] == Triple{1, 2, 3});

    clu::Buffer<int> empty(context, Ints{});
    empty.fill(queue, 1);
    CHECK(empty.read(queue).empty() && numbers.slice(4, 0).size() == 0);

    CHECK_THROWS(CL_INVALID_VALUE, "do not lie in a buffer of 4", numbers.write(queue, Ints(5)));
    CHECK_THROWS(CL_INVALID_VALUE, "do not lie", numbers.read(queue, &last, 2, SIZE_MAX));
    CHECK_THROWS(CL_INVALID_BUFFER_SIZE, "no whole number", clu::Buffer<Triple>{numbers});
    CHECK_THROWS(CL_INVALID_BUFFER_SIZE, "too many", clu::Buffer<int>(context, SIZE_MAX / 2));
    CHECK_THROWS(CL_INVALID_CONTEXT, "null", clu::Buffer<int>(cl::Context(), 1));
}

TEST(launches) {
    const saxpy add(context);
    clu::Buffer x(context, Floats{1, 2, 3, 4}), y(context, Floats(4));
    add(queue, 4, 2, x, y);
    add(queue, clu::Range(1).local(2).offset(2).round_up(), 10, {}, y);
    add(queue, 0, 100, x, y);
    CHECK(y.read(queue) == Floats{2, 4, 16, 18});

    clu::Buffer values(context, Ints{1, 2, 3, 4, 5, 6, 7, 8});
    reverse{context}(queue, cl::NDRange(8), values, clu::Local<int>(4), {10, 1});
    CHECK(values.read(queue) == Ints{41, 31, 21, 11, 81, 71, 61, 51});
}

TEST(numbers) {
    const count counter(context);
    clu::Buffer<cl_long> out(context, {0, 0});
    counter(queue, 1, out, std::size_t{UINT32_MAX}, -128L, 0.5);
    CHECK(out.read(queue) == std::vector<cl_long>{UINT32_MAX, -64});
    counter.enqueue_named(queue, 1, {out, true, 127u, 2}).wait();
    CHECK(out.read(queue) == std::vector<cl_long>{1, 254});

    const char *const words = "kernel `count`, parameter `total`: the value is out of the range of uint";
    CHECK_THROWS(CL_INVALID_ARG_VALUE, words, counter(queue, 1, out, -1, 0, 0));
    CHECK_THROWS(CL_INVALID_ARG_VALUE, words, counter.enqueue(queue, 1, out, 1LL << 32, 0, 0));
    CHECK_THROWS(CL_INVALID_ARG_VALUE, "`step`", counter(queue, 1, out, 0, 128, 0));
    CHECK_THROWS(CL_INVALID_ARG_VALUE, "`step`", counter(queue, 1, out, 0, SIZE_MAX, 0));
    CHECK_THROWS(CL_INVALID_ARG_VALUE, "`scale`", counter(queue, 1, out, 0, 0, -1e39));
    for (double special : {HUGE_VAL, -HUGE_VAL, std::nan(""), 1e-300})
        CHECK(clu::Value<float>(special).fits());
}

TEST(a_write_is_done_for_other_queues) {
    const cl::CommandQueue other(context, queue.getInfo<CL_QUEUE_DEVICE>());
    const saxpy add(context);
    clu::Buffer<float> y(context, 1);
    for (float round = 0; round < 500; round++) {
        y.write(queue, &round, 1);
        add(other, 1, 1, {}, y);
        CHECK(y.read(other) == Floats{round + 1});
    }
}

TEST(ranges) {
    const clu_nd_range range = clu::Range(10, 3u).local(4, 3).round_up().get();
    CHECK(range.dim == 2 && range.global[0] == 12 && range.global[1] == 3 && range.local[0] == 4);
    CHECK_THROWS(CL_INVALID_VALUE, "-1", clu::Range(-1));
}

TEST(events) {
    const saxpy add(context);
    clu::Buffer y(context, Floats{0});
    cl::UserEvent gate(context);
    cl::Event first = add.enqueue(queue, 1, 1, {}, y, gate);
    CHECK(first.getInfo<CL_EVENT_COMMAND_EXECUTION_STATUS>() > CL_RUNNING);
    cl::Event second = add.enqueue(queue, 1, 2, {}, y, {gate, first});
    gate.setStatus(CL_COMPLETE);
    CHECK(add.enqueue(queue, 0, 4, {}, y, std::vector{second}).wait() == CL_SUCCESS);
    CHECK(y.read(queue) == Floats{3});
    CHECK_THROWS(CL_INVALID_EVENT_WAIT_LIST, "NULL", add.enqueue(queue, 1, 1, {}, y, cl::Event()));
}

TEST(launches_do_not_allocate) {
    const reverse turn(context);
    clu::Buffer values(context, Ints{1, 2, 3, 4});
    turn(queue, 4, values, clu::Local<int>(4), {1, 0});
    CHECK(allocations.exchange(0) > 0);
    turn(queue, 4, values, clu::Local<int>(4), {1, 0});
    turn.enqueue(queue, 4, values, clu::Local<int>(4), {1, 0});
    CHECK(allocations == 0);
}

TEST(launches_with_settings_and_a_contract_do_not_allocate) {
    const clug::chosen::fit fit(context, clug::chosen::Settings{4, true});
    clu::Buffer<int> values(context, 100);
    fit(queue, 100, values, 1);
    CHECK(allocations.exchange(0) > 0);
    fit(queue, 99, values, 2);
    CHECK(allocations == 0);
}

TEST(threads_share_a_kernel) {
    const saxpy add(context);
    std::vector<clu::Buffer<float>> sums;
    for (int i = 0; i < 4; i++) sums.emplace_back(context, Floats{0});
    std::vector<std::thread> threads;
    for (int i = 0; i < 4; i++)
        threads.emplace_back([&, i] {
            for (int round = 0; round < 50; round++) add(queue, 1, i, {}, sums[i]);
        });
    for (std::thread &thread : threads) thread.join();
    for (int i = 0; i < 4; i++) CHECK(sums[i].read(queue)[0] == 50 * i);
}

TEST(functor) {
    cl::CommandQueue own = queue;
    Ints numbers = {1, 2, 3, 4, 5, 6, 7, 8};
    cl::Buffer untyped(context, numbers.begin(), numbers.end(), false, true);
    auto turn = clugCreate_reverse(context);
    cl::Event done = turn(cl::EnqueueArgs(own, 8), untyped, cl::Local(16), {1, 0});
    turn(cl::EnqueueArgs(own, done, 4, 4, 4), clu::Buffer<int>(untyped), 16, {1, 10}).wait();
    CHECK(clu::Buffer<int>(untyped).read(queue) == Ints{4, 3, 2, 1, 15, 16, 17, 18});

    std::function<cl::Event(cl::EnqueueArgs &, float, cl::Buffer, cl::Buffer)> as_before;
    as_before = clugCreate_saxpy(context);
    cl::EnqueueArgs once(own, 1);
    clu::Buffer<float> y(context, {5});
    as_before(once, 2, y, y);
    CHECK(y.read(queue) == Floats{15});
    CHECK(clugGet_work_hpp(context)() == turn.program()());
}

TEST(images) {
    const cl::ImageFormat format(CL_RGBA, CL_UNSIGNED_INT8);
    std::array<cl_uint, 4> pixels = {1, 2, 3, 4};
    cl::Image2D from(context, CL_MEM_COPY_HOST_PTR, format, 2, 2, 0, pixels.data());
    cl::Image2D to(context, 0, format, 2, 2);
    cl::Sampler how(clCreateSampler(context(), false, CL_ADDRESS_CLAMP, CL_FILTER_NEAREST, nullptr));
    const flip transpose(context);
    transpose(queue, {2, 2}, from, how, to);
    queue.enqueueReadImage(to, true, {0, 0, 0}, {2, 2, 1}, 0, 0, pixels.data());
    CHECK(pixels == std::array<cl_uint, 4>{1, 3, 2, 4});
    CHECK_THROWS(CL_INVALID_MEM_OBJECT, "`from`", transpose(queue, {2, 2}, {}, how, to));
}

TEST(pipes) {
    using namespace clug::pipes;
    clu::Pipe<Packet> disguised(clu::Pipe<int>(context, 64));
    CHECK_THROWS(CL_INVALID_ARG_VALUE, "`out`", produce{context}(queue, 4, disguised));
}

TEST(no_pipes) {
    CHECK_THROWS(CL_INVALID_OPERATION, "has pipes", clu::Pipe<int>(context, 4));
}

TEST(options_and_build_info) {
    const saxpy plain(context), tuned(context, "-DBONUS=100 -DWITHOUT_IDLE");
    CHECK(plain.program()() == clu::build(program_info(), context)());
    const clu::BuildInfo info = clu::build_info(tuned.program(), queue.getInfo<CL_QUEUE_DEVICE>());
    CHECK(info.status == CL_BUILD_SUCCESS && contains(info.options, "-DBONUS=100"));
    CHECK_THROWS(CL_INVALID_KERNEL_NAME, "idle", idle(context, "-DBONUS=100 -DWITHOUT_IDLE"));

    clu::release_programs(context);
    clu::Buffer y(context, Floats{0});
    plain(queue, 1, 1, {}, y);
    tuned(queue, 1, 1, {}, y);
    CHECK(y.read(queue) == Floats{102});
}

TEST(build_errors) {
    for (int attempt = 0; attempt < 2; attempt++) {
        std::string log;
        try {
            saxpy(context, "-DBROKEN");
        } catch (const clu::BuildError &error) {
            CHECK(error.err() == CL_BUILD_PROGRAM_FAILURE && contains(error.what(), "-DBROKEN"));
            log = error.log();
        }
        CHECK(contains(log, "broken.h:2:") && contains(log, "undeclared_name"));
    }
    CHECK_THROWS(CL_INVALID_KERNEL_DEFINITION, "Line", reverse(context, "-DREAL=int"));
}

TEST(precompiled) {
    const std::string path = std::getenv("CLUBIN");
    const cl::Program loaded = clu::load_clubin(clug::tiny::program_info(), context, path);
    CHECK(clu::origin(loaded).origin == CLU_ORIGIN_CLUBIN);
    const clug::tiny::answer answer(context);
    clu::Buffer<int> out(context, 1);
    answer(queue, 1, out);
    CHECK(answer.program()() == loaded() && out.read(queue) == Ints{42});

    const clu::OriginInfo other = clu::origin(clu::load_clubin(program_info(), context, path));
    CHECK(other.fallback == CLU_FALLBACK_SOURCE && !other.fallback_reason.empty());
    clu::release_programs(context);
    const cl::Program rebuilt = clu::load_clubin_bytes(program_info(), context, "", 0);
    CHECK(clu::origin(rebuilt).fallback == CLU_FALLBACK_DAMAGED);
}

TEST(metadata) {
    std::string listing;
    for (const clu_kernel_info &kernel : clu::kernels(program_info())) listing += kernel.name[0];
    const clu_kernel_info &info = reverse(context).info();
    for (const clu_parameter_info &parameter : clu::parameters(info))
        listing += std::string(" ") + parameter.name + ":" + parameter.type_name;
    CHECK(listing == "srfci values:int group:int line:Line");
    CHECK(info.required_work_group_size[0] == 4 && info.parameters[2].size == sizeof(Line));
    CHECK(contains(clu::source(program_info()), "barrier(CLK_LOCAL_MEM_FENCE);"));
}

TEST(session) {
    clu_initialize_params params = {};
    params.compile_options = "-DBONUS=100 -DWITHOUT_IDLE";
    clu::Session session(params);
    CHECK(session.context()() == CLU_CONTEXT && session.queue()() == CLU_DEFAULT_Q);
    CHECK_THROWS(CL_INVALID_OPERATION, "", clu::Session());
    const saxpy add(session.context());
    clu::Buffer y(session.context(), Floats{0});
    add(session.queue(), 1, 1, {}, y);
    CHECK(y.read(session.queue()) == Floats{101});
    CHECK_THROWS(CL_INVALID_COMMAND_QUEUE, "null", add(cl::CommandQueue(), 1, 1, {}, y));
}

TEST(errors_are_khronos_errors) {
    cl_int code = CL_SUCCESS;
    try {
        clu::Range(-1);
    } catch (const cl::Error &error) {
        code = error.err();
    }
    CHECK(code == CL_INVALID_VALUE);
}
