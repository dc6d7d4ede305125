/* ---- Precompiled programs (.clubin files) and the cache ---- */

namespace detail {

inline cl::Program load(const clu_program_info *info, const cl::Context &context, const char *path,
                        const void *bytes, std::size_t size, const Options &options) {
    cl_int status = CL_SUCCESS;
    cl_program program = options.lend([&](const clu_build_params *params) {
        return cluLoadClubinWith(info, handle(context), params, path, bytes, size, &status);
    });
    check_build(status, program);
    return cl::Program(program, true);
}

} // namespace detail

/** As build(), but takes the program from the .clubin file at `path`. If the file does not fit,
 *  the program comes from the cache or from source, and origin() tells why. Call it before the
 *  first use. The file holds machine code that will be run: load only what you trust. */
inline cl::Program load_clubin(const clu_program_info *info, const cl::Context &context,
                               const std::string &path, const Options &options = {}) {
    return detail::load(info, context, path.c_str(), nullptr, 0, options);
}

/** As load_clubin(), from `size` bytes that are not needed after the call. */
inline cl::Program load_clubin_bytes(const clu_program_info *info, const cl::Context &context,
                                     const void *bytes, std::size_t size,
                                     const Options &options = {}) {
    return detail::load(info, context, nullptr, bytes, size, options);
}

/** A clu_origin_info that owns its texts. */
struct OriginInfo {
    clu_origin origin;
    clu_fallback fallback;
    std::string fallback_reason;
    std::string cache_note;
};

/** Where a generated program came from, and why not from a .clubin or the cache. */
inline OriginInfo origin(const cl::Program &program) {
    cl_int status = CL_SUCCESS;
    const clu_origin_info *info = cluGetProgramOrigin(program(), &status);
    detail::check(status);
    if (!info) return {};
    return {info->origin, info->fallback, info->fallback_reason, info->cache_note};
}
