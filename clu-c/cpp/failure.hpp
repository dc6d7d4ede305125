/* ---- How a failure reaches the caller, with exceptions and without ---- */

#ifdef CLU_HAS_EXCEPTIONS

namespace detail {
template <class Failure> [[noreturn]] void raise(Failure failure) { throw failure; }
} // namespace detail

/** Whether the present attempt() has failed. With exceptions, no code runs that could see it. */
constexpr bool failed() { return false; }

/** Calls `function`, and gives its failure if it has one. Without exceptions the function goes on
 *  after a failure, but launches and transfers do nothing, and new buffers are empty. */
template <class Function> [[nodiscard]] std::optional<Error> attempt(Function &&function) {
    try {
        function();
    } catch (const Error &error) {
        return error;
#ifdef CL_HPP_ENABLE_EXCEPTIONS
    } catch (const cl::Error &error) {
        return Error(error.err(), error.what());
#endif
    }
    return std::nullopt;
}

#else

namespace detail {

/** The result of this thread's innermost attempt(). */
inline thread_local std::optional<Error> *outcome = nullptr;

/** Outside attempt() it ends the program, as an exception does that nothing catches. */
inline void raise(const Error &error) {
    if (!outcome) {
        std::fprintf(stderr, "clu failed outside clu::attempt: %s\n", error.what());
        std::abort();
    }
    if (!*outcome) *outcome = error;
}

} // namespace detail

inline bool failed() { return detail::outcome && *detail::outcome; }

template <class Function> [[nodiscard]] std::optional<Error> attempt(Function &&function) {
    if (failed()) return *detail::outcome;
    std::optional<Error> result;
    std::optional<Error> *outer = std::exchange(detail::outcome, &result);
    function();
    detail::outcome = outer;
    return result;
}

#endif

namespace detail {

/** This and the checks below return if there are no exceptions. So what could then do harm must
 *  ask failed() first. */
inline void fail(cl_int status, std::string message) { raise(Error(status, std::move(message))); }

/** For the status of a function of clu.h. */
inline void check(cl_int status) {
    if (status != CL_SUCCESS) fail(status, cluGetLastError());
}

/** For the status of the OpenCL function `call`. */
inline void check(cl_int status, const char *call) {
    if (status != CL_SUCCESS) fail(status, std::string(call) + " returned " + cluPrintError(status));
}

/** For the status of a function of clu.h that builds `program`. */
inline void check_build(cl_int status, cl_program program) {
    if (status != CL_BUILD_PROGRAM_FAILURE && status != CL_INVALID_BUILD_OPTIONS &&
        status != CL_INVALID_KERNEL_DEFINITION)
        return check(status);
    std::string message = cluGetLastError();
    raise(BuildError(status, std::move(message), cluGetBuildErrors(program)));
}

} // namespace detail
