/* ---- Errors ---- */

namespace detail {
#ifdef CL_HPP_ENABLE_EXCEPTIONS
using ErrorBase = cl::Error;
#else
class ErrorBase : public std::exception {
public:
    explicit ErrorBase(cl_int code) : code_(code) {}
    cl_int err() const { return code_; }

private:
    cl_int code_;
};
#endif
} // namespace detail

/* The base class differs between the two modes, so the linker must not take one for the other. */
#ifdef CL_HPP_ENABLE_EXCEPTIONS
inline namespace with_cl_error {
#else
inline namespace without_cl_error {
#endif

/** A failure: `err()` is OpenCL's status, and `what()` names the call, kernel and parameter. It is
 *  a std::exception, and under CL_HPP_ENABLE_EXCEPTIONS also a cl::Error. */
class Error : public detail::ErrorBase {
public:
    Error(cl_int code, std::string message)
        : detail::ErrorBase(code), message_(std::make_shared<std::string>(std::move(message))) {}

    const char *what() const noexcept override { return message_->c_str(); }

private:
    std::shared_ptr<const std::string> message_; // Copying an exception must not throw.
};

/** A program did not compile, or the device sees another interface than the generator did. */
class BuildError : public Error {
public:
    BuildError(cl_int code, std::string message, std::string log)
        : Error(code, std::move(message)), log_(std::make_shared<std::string>(std::move(log))) {}

    /** The device, the options and the driver's log, with positions in the user's own files. */
    const std::string &log() const noexcept { return *log_; }

private:
    std::shared_ptr<const std::string> log_;
};

} // inline namespace
