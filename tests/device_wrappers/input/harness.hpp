// Runs the test that the command line names.
#include <cstdlib>
#include <iostream>
#include <map>

#include "spies.hpp"

using Test = void (*)(const cl::Context &, const cl::CommandQueue &);
inline std::map<std::string, Test> tests;

#define TEST(name)                                                           \
    static void name(const cl::Context &, const cl::CommandQueue &);         \
    static const bool name##_is_listed = tests.emplace(#name, name).second; \
    static void name([[maybe_unused]] const cl::Context &context,            \
                     [[maybe_unused]] const cl::CommandQueue &queue)

#define CHECK(...) check((__VA_ARGS__), __LINE__, #__VA_ARGS__)
#define CHECK_THROWS(code, words, ...) check_throws([&] { __VA_ARGS__; }, code, words, __LINE__)

inline void check(bool holds, int line, const std::string &what) {
    if (holds) return;
    std::cerr << "line " << line << ": " << what << std::endl;
    std::_Exit(1);
}

inline bool contains(const std::string &text, const char *words) {
    return text.find(words) != std::string::npos;
}

template <class Action> void check_throws(Action action, cl_int code, const char *words, int line) {
    try {
        action();
    } catch (const clu::Error &error) {
        std::string what = std::string(cluPrintError(error.err())) + ": " + error.what();
        return check(error.err() == code && contains(error.what(), words), line, what);
    }
    check(false, line, "nothing was thrown");
}

// The tests get a context of their own on the chosen device, and run without cluInitialize().
int main(int, char **arguments) try {
    cl::Device device = clu::Session().device();
    cl::Context context(device);
    cl::CommandQueue queue(context, device);
    CHECK(!cluIsInitialized());
    tests.at(arguments[1])(context, queue);
    queue.finish();
    clu::release_programs(context);
    check(references == 0, 0, std::to_string(references) + " references are left");
} catch (const std::exception &error) {
    check(false, 0, error.what());
}
