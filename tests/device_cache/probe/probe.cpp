// Prints where the program comes from: with the .clubin given, with its bytes, and with no file.
#include <fstream>
#include <iostream>

#include "probe.hpp"

int main(int, char **arguments) {
    clu::Session session;
    const clu_program_info *info = clug::probe::program_info();
    const auto show = [&](const cl::Program &program) {
        clu::OriginInfo origin = clu::origin(program);
        std::cout << (origin.origin == CLU_ORIGIN_CLUBIN) << (origin.fallback != CLU_FALLBACK_NONE)
                  << origin.fallback_reason << '\n';
        clu::release_programs(session.context());
    };
    std::ifstream file(arguments[1], std::ios::binary);
    const std::string bytes(std::istreambuf_iterator<char>(file), {});
    show(clu::load_clubin(info, session.context(), arguments[1]));
    show(clu::load_clubin_bytes(info, session.context(), bytes.data(), bytes.size()));
    show(clu::load_clubin_bytes(info, session.context(), nullptr, 0));
}
