/* ---- The value that a constant has on a device ---- */

/** The value that a macro, enumerator or `constant` variable has at the end of a program, on the
 *  device of `queue` and with these `options`. `name` is spelled as in the .cl file.
 *
 *  Asking builds the file once more, or loads that build from the cache, so keep the answer. Throws
 *  if there is no such number on this device, or if T is an integer type that cannot hold it. */
template <class T>
T constant(const clu_program_info *info, const cl::CommandQueue &queue, const std::string &name,
           const Options &options = {}) {
    static_assert(std::is_arithmetic_v<T>, "a constant is a number");
    if (!queue()) detail::fail(CL_INVALID_COMMAND_QUEUE, "the cl::CommandQueue is null");
    if (failed()) return T();
    cl_int status = CL_SUCCESS;
    const clu_number number = options.lend([&](const clu_build_params *params) {
        return cluGetConstantWith(info, queue(), name.c_str(), params, &status);
    });
    detail::check(status);
    if constexpr (std::is_floating_point_v<T>) {
        return static_cast<T>(number.real);
    } else {
        using Limits = std::numeric_limits<T>;
        const bool fits =
            number.real < 0
                ? number.integer >= static_cast<cl_long>((Limits::min)())
                : static_cast<cl_ulong>(number.integer) <= static_cast<cl_ulong>((Limits::max)());
        if (number.kind == CLU_NUMBER_FLOATING || !fits)
            detail::fail(CL_INVALID_VALUE, "the constant `" + name + "` of `" + info->name +
                                               "` does not fit the type that was asked for");
        return static_cast<T>(number.integer);
    }
}
