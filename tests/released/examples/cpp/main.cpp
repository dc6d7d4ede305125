// Heats one edge of a plate, follows the heat on the device, and checks it against the host.
#include <algorithm>
#include <cmath>
#include <iostream>
#include <vector>

#include "heat.cl.hpp"

using clug::heat::Plate;

constexpr Plate plate = {50, 30, 0.2f};
constexpr int steps = 40;

static std::vector<float> diffuse_on_device(const std::vector<float> &start) {
    clu::Session session;
    clug::heat::diffuse diffuse(session.context());
    clu::Buffer<float> before(session.context(), start), after(session.context(), start);

    const auto range = clu::Range(plate.width, plate.height).local(8, 8).round_up();
    for (int step = 0; step < steps; step++) {
        diffuse(session.queue(), range, plate, before, after);
        std::swap(before, after);
    }
    return before.read(session.queue());
}

static std::vector<float> diffuse_on_host(std::vector<float> before) {
    std::vector<float> after = before;
    for (int step = 0; step < steps; step++) {
        for (int y = 1; y < plate.height - 1; y++) {
            for (int i = y * plate.width + 1; i < (y + 1) * plate.width - 1; i++) {
                float beside = before[i - 1] + before[i + 1];
                float around = beside + before[i - plate.width] + before[i + plate.width];
                after[i] = before[i] + plate.conduction * (around - 4 * before[i]);
            }
        }
        std::swap(before, after);
    }
    return before;
}

int main() try {
    std::vector<float> start(plate.width * plate.height, 20.0f);
    std::fill_n(start.begin(), plate.width, 100.0f);

    const std::vector<float> result = diffuse_on_device(start), expected = diffuse_on_host(start);
    auto is_close = [](float a, float b) { return std::abs(a - b) < 1e-3f; };
    if (!std::equal(result.begin(), result.end(), expected.begin(), expected.end(), is_close)) {
        std::cerr << "the device's temperatures differ from the host's\n";
        return 1;
    }
    for (int y = 0; y < 8; y++)
        std::cout << "row " << y << ": " << result[y * plate.width + plate.width / 2] << '\n';
    std::cout << "The temperatures agree with the host's.\n";
} catch (const std::exception &error) {
    std::cerr << error.what() << '\n';
    return 1;
}
