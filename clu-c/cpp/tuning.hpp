/* ---- Tuning files, which `clu tune` writes ---- */

namespace detail {

inline std::optional<std::string> note(const char *text) {
    return text ? std::optional<std::string>(text) : std::nullopt;
}

} // namespace detail

/** From now on, launches of the program's kernels in `context` take the settings and work-groups
 *  that the file at `path` has for their device and size, until release_programs(). If the file is
 *  missing, damaged or stale, the defaults stay, and the result says why. */
inline std::optional<std::string>
load_tuning(const clu_program_info *info, const cl::Context &context, const std::string &path) {
    return detail::note(cluLoadTuning(info, detail::handle(context), path.c_str()));
}

/** As load_tuning(), from the text of a file. */
inline std::optional<std::string>
load_tuning_text(const clu_program_info *info, const cl::Context &context, const std::string &text) {
    return detail::note(cluLoadTuningText(info, detail::handle(context), text.c_str()));
}
