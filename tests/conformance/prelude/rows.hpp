// What the C++ code of steps is written with.
#ifndef CLU_TESTS_ROWS_HPP
#define CLU_TESTS_ROWS_HPP

#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include "clu.hpp"

inline std::string options;
inline clu::Range range(1);

inline void next_line() { std::cout << "\036" << std::endl; }

template <class Steps> void attempt(Steps steps) {
    try {
        steps();
    } catch (const clu::Error &error) {
        std::cout << "fails " << cluPrintError(error.err()) << ": " << error.what() << std::endl;
    }
}

// Arguments for a parameter that some builds lack.
#define None \
    {}
#define Some(object) object
#define SomeInt(value) value

struct row {
    const char *name;
    void (*run)();
};

inline int run_row(const row *rows, const std::string &name) {
    while (rows->name != name) rows++;
    attempt(rows->run);
    return 0;
}

#endif
