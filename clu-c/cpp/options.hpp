/* ---- What picks one build of a program ---- */

/** Options for the driver, settings, and source to add. A string such as "-DTILE=8" converts to it,
 *  and so does the `Settings` of a generated namespace. Each call gives a changed copy. */
class Options {
public:
    Options() = default;

    template <class Text, class = std::enable_if_t<std::is_convertible_v<Text, std::string>>>
    Options(Text &&options) : options_(std::forward<Text>(options)) {}

    /** With more options for the driver. */
    [[nodiscard]] Options add(const std::string &options) const {
        return with(&Options::options_, " " + options);
    }

    /** With the value of a setting or, for a bool, of a flag. It outranks any -D. */
    template <class T, class = std::enable_if_t<std::is_integral_v<T>>>
    [[nodiscard]] Options set(const std::string &name, T value) const {
        if constexpr (std::is_same_v<T, bool>)
            return with(&Options::settings_, (value ? " -D" : " -U") + name);
        else
            return with(&Options::settings_, " -D" + name + "=" + std::to_string(value));
    }

    template <class T>
    [[nodiscard]] Options set(const std::string &name, const std::optional<T> &value) const {
        return value ? set(name, *value) : *this;
    }

    /** With a macro of any text, such as "OP(a, b)=((a) + (b))". */
    [[nodiscard]] Options define(const std::string &macro) const {
        Options changed = *this;
        changed.defines_.push_back(macro);
        return changed;
    }

    /** With more source before the program's own. It sees the macros of defines and choices. */
    [[nodiscard]] Options before(const std::string &source) const {
        return with(&Options::before_, before_.empty() ? source : "\n" + source);
    }

    /** With more source after it, which can define a function that the program declares. */
    [[nodiscard]] Options after(const std::string &source) const {
        return with(&Options::after_, after_.empty() ? source : "\n" + source);
    }

    /** Calls `function` with the address of a clu_build_params, and gives its result. */
    template <class Function> auto lend(Function function) const {
        std::vector<const char *> defines(defines_.size() + 1);
        for (std::size_t i = 0; i < defines_.size(); i++) defines[i] = defines_[i].c_str();
        clu_build_params build = CLU_DEFAULT_BUILD;
        build.options = options_.empty() ? nullptr : options_.c_str();
        build.settings = settings_.c_str();
        build.defines = defines.data();
        build.before = before_.c_str();
        build.after = after_.c_str();
        return function(&build);
    }

private:
    Options with(std::string Options::*part, const std::string &more) const {
        Options changed = *this;
        changed.*part += more;
        return changed;
    }

    std::string options_, settings_, before_, after_;
    std::vector<std::string> defines_;
};
