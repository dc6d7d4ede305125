// Exactly the lines that end in "refused" must fail to compile.
#include "numbers.hpp"
#include "opencl2.hpp"
#include "tour.hpp"

using namespace clug::tour;
using clug::opencl2::Packet;

void calls(const step_all &step, const paint &draw, const clug::opencl2::relay &relay,
           const cl::CommandQueue &q, clu::Buffer<Body> &bodies, const clu::Buffer<Body> &fixed,
           clu::Buffer<cl_float3> &forces, clu::Buffer<cl_int3> &ints, cl::Buffer &untyped,
           clu::Local<Body> tile, cl::Image2D &image, cl::Image3D &volume, cl::Sampler &how,
           clu::Pipe<Packet> &packets, clu::Pipe<cl_float4> &floats, cl::Pipe &raw,
           cl::DeviceCommandQueue &inner, Body body) {
    step(q, 64, bodies, forces, 1, tile);
    step(q, 64, bodies, ints, 1, tile);                 // refused
    step(q, 64, bodies, untyped, 1, tile);              // refused
    step(q, 64, fixed, forces, 1, tile);                // refused
    step(q, 64, bodies, forces, tile);                  // refused
    step(q, 64, bodies, forces, body, tile);            // refused
    step(q, 64, bodies, forces, 1, bodies);             // refused
    step(q, 64, bodies, forces, 1, 64);                 // refused
    step(q, 64, bodies, forces, 1, clu::Local<int>(1)); // refused
    step(q, 0.5, bodies, forces, 1, tile);              // refused
    step.enqueue(q, 64, bodies, ints, 1, tile);         // refused

    draw(q, {4, 4}, body, image, how, image);
    draw(q, {4, 4}, body, bodies, how, image);  // refused
    draw(q, {4, 4}, body, untyped, how, image); // refused
    draw(q, {4, 4}, body, volume, how, image);  // refused

    relay(q, 1, packets, floats, inner);
    relay(q, 1, floats, floats, inner); // refused
    relay(q, 1, raw, floats, inner);    // refused
    relay(q, 1, bodies, floats, inner); // refused
    relay(q, 1, packets, floats, q);    // refused

    const cl::EnqueueArgs args(64);
    clugCreate_step_all()(args, untyped, forces, 1, 64);
    clugCreate_step_all()(args, bodies, ints, 1, tile);                 // refused
    clugCreate_step_all()(args, image, forces, 1, tile);                // refused
    clugCreate_step_all()(args, bodies, forces, 1, clu::Local<int>(1)); // refused
    clugCreate_paint()(args, body, image, how(), image);
    clugCreate_paint()(args, body, untyped, how, image); // refused
    clugCreate_relay()(args, raw, floats, inner);
    clugCreate_relay()(args, floats, floats, inner); // refused

    body.motion = PINNED;
    body.motion = 1; // refused
    forces.write(q, std::vector<cl_float3>(1));
    forces.write(q, std::vector<cl_double3>(1)); // refused
    forces = clu::Buffer<cl_float3>(ints);
    forces = ints; // refused
}

enum class Scoped { one };

void numbers(const clug::numbers::numbers &k, const cl::CommandQueue &q, std::size_t n, cl_half h) {
    k(q, 1, n, 0.5, h);
    k(q, 1, PINNED, 2, h);
    k(q, 1, 0.5f, n, h);          // refused
    k(q, 1, 2.0, 0.5f, h);        // refused
    k(q, 1, Scoped::one, 2, h);   // refused
    k(q, 1, n, 0.5f, 1.0f);       // refused
    k(q, 1, n, 0.5f, 1);          // refused
    k.enqueue(q, 1, 0.5f, n, h);  // refused
    clugCreate_numbers()(cl::EnqueueArgs(1), 0.5f, n, 1);

    k.enqueue_named(q, 1, {.count = n, .scale = 0.5, .weight = h});
    k.enqueue_named(q, 1, {.scale = 1, .count = 2, .weight = h});   // refused
    k.enqueue_named(q, 1, {.count = 1, .weight = h});               // refused
    k.enqueue_named(q, 1, {.count = 1.5, .scale = 1, .weight = h}); // refused
}
