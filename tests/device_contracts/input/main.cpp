#include "k.hpp"

#include "launch.h"

namespace {

using Try = std::function<void(const launch &, const clu::Buffer<cl_int> &, clu::Buffer<cl_short> &)>;

template <class Kernel> Try make(const clu::Session &session) {
    return [&session, kernel = Kernel(session.context())](const launch &given, auto &x, auto &y) {
        kernel(session.queue(), given.range, VALUES(given), x, y);
    };
}

} // namespace

int main() try {
    const clu::Session session;
    const std::vector<Try> kernels = {
#define KERNEL(name) make<clug::k::name>(session),
        KERNELS};
    std::vector<clu::Buffer<cl_int>> x;
    std::vector<clu::Buffer<cl_short>> y;
    for (const size_t length : lengths) {
        x.emplace_back(session.context(), length);
        y.emplace_back(session.context(), length);
    }
    for (launch next = {}; read_launch(&next) != 0;) {
        try {
            kernels[next.kernel](next, x[next.buffers[0]], y[next.buffers[1]]);
            end_line(CL_SUCCESS, "");
        } catch (const clu::Error &error) {
            end_line(error.err(), error.what());
        }
    }
} catch (const std::exception &error) {
    puts(error.what());
    return 1;
}
