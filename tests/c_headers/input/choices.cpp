// Uses what follows a choice, beside a host's own macros of the same names.
#define VAST 1
#define TILE 4
#include "choices.hpp"
#undef TILE

#include "choices.h"

namespace k = clug::choices;

static_assert(std::is_same_v<k::Cell<k::Pair>, clug_Cell_Pair>);
static_assert(std::is_same_v<k::Mask<cl_short>, k::Mask<cl_int>> && sizeof(k::Mask<cl_long>) == 8);
static_assert(k::SPARE<cl_long> == 1.5F && k::LAST<cl_int> == 32);
static_assert(k::Settings_{}.tile == 8 && !k::Settings_{}.vast && !k::Settings_{}.class_);

cl::Event use(const cl::Context &context, const cl::CommandQueue &queue, cl::Image2D &image) {
    clu::Buffer<k::Cell<float>> cells(context, 1);
    const k::gather<float, cl_long> gather(context, k::Settings_{16, 5'000'000'000, true});
    gather(queue, k::WORDS(gather.program()), {}, {}, cells, {});

    const k::all all(context, clu::Options(k::Settings_{}).add("-w").define("A(x)=x"));
    clu::Buffer<cl_int> out(context, 1);
    all(queue, 1, {}, {}, {}, {}, {}, {}, {});
    all(queue, 4, 1, 2.5, k::Pair{}, out, out, clu::Local<cl_int>(1), image, cl::Sampler());
    all.enqueue_named(queue, {1, std::optional<float>(), std::nullopt, out.slice(0, 1), {}, {}, {}, {}});
    k::deep{context}(queue, {}, 1, out);
    return k::only_local{context}.enqueue(queue, k::only_local{context}.enqueue(queue, 1));
}
