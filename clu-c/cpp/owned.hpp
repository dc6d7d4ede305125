/* ---- A generated program that the caller owns ---- */

/** One build of a generated program, which nothing else shares. Its copies and the kernels that are
 *  made from it own it together, and the last of them frees all that was built. */
class Program {
public:
    /** No program yet, for a member that is assigned later. */
    Program() = default;

    /** Builds for these `devices` of the context, or for all if there are none. */
    Program(const clu_program_info *info, const cl::Context &context,
            const std::vector<cl::Device> &devices = {}, const Options &options = {}) {
        if (!detail::handle(context) || failed()) return;
        std::vector<cl_device_id> ids(devices.size());
        for (std::size_t i = 0; i < ids.size(); i++) ids[i] = devices[i]();
        cl_int status = CL_SUCCESS;
        cl_program built = options.lend([&](const clu_build_params *params) {
            return cluCreateProgram(info, context(), static_cast<cl_uint>(ids.size()), ids.data(),
                                    params, &status);
        });
        if (built) program_.reset(built, cluReleaseProgram);
        detail::check_build(status, built);
    }

    /** The program as clu.h takes it. */
    cl_program get() const { return program_.get(); }
    /** The same for build_info(), origin() and OpenCL's own queries. */
    cl::Program handle() const { return cl::Program(get(), true); }

private:
    std::shared_ptr<std::remove_pointer_t<cl_program>> program_;
};
