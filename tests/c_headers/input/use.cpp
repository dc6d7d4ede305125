// Uses the wrappers, so that their templates are instantiated.
#include <cmath>
#include <cstdio>

#include "tour.h"

#include "all.hpp"
#include "all.hpp"

namespace tour = clug::tour;
namespace shapes = clug::shapes;

static_assert(std::is_same_v<tour::Body, clug_Body> && alignof(tour::Body) == 16);
static_assert(std::is_same_v<shapes::Alias, shapes::Hidden>);
static_assert(std::is_same_v<decltype(tour::PINNED), const tour::Motion> && tour::PINNED == 1);
static_assert(shapes::LOWEST == INT32_MIN && shapes::LOWEST_LONG == INT64_MIN);
static_assert(shapes::HIGHEST == UINT64_MAX && -shapes::NEGATIVE == 3 && shapes::BELOW == -1);
static_assert(shapes::THIRD == 1.0f / 3 && shapes::PRECISE == 0.1 && shapes::VAST == 1e300);
static_assert(shapes::SMALLEST == std::numeric_limits<float>::denorm_min());
static_assert(shapes::BYTE == 200 && sizeof shapes::BYTE == 1 && shapes::YES);

cl::Event use(const cl::Context &context, const cl::CommandQueue &queue, cl::Image2D &image) {
    clu::Buffer<tour::Body> bodies(context, 64);
    clu::Buffer<cl_float3> forces(context, std::vector<cl_float3>(64));
    tour::step_all step(context);
    step(queue, 64, bodies, forces, tour::SOFTENING, clu::Local<tour::Body>(tour::GROUP));
    cl::Event painted = tour::paint(context).enqueue(queue, {4, 4}, {}, image, {}, image);

    clu::Buffer<shapes::Shape> all;
    clu::Buffer<clu_float5> lanes;
    clu::Buffer<shapes::Row> rows;
    shapes::shapes{context}(queue, 1, all, lanes, clu::Local<cl_uchar>(1), rows);
    shapes::no_parameters{context}.enqueue(queue, 1, {painted, painted});
    return clugCreate_step_all(context)(cl::EnqueueArgs(64), bodies, cl::Buffer(), 1, cl::Local(8));
}
