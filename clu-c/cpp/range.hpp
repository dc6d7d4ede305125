/* ---- What a launch is given besides its arguments ---- */

/** The work-items of a launch: `1024`, `{width, height}`, a cl::NDRange, or
 *  `clu::Range(1000).local(64).round_up()`. */
class Range {
    template <class... Sizes>
    using IfSizes = std::enable_if_t<(sizeof...(Sizes) >= 1 && sizeof...(Sizes) <= 3) &&
                                     (std::is_integral_v<Sizes> && ...)>;

public:
    /** One to three global sizes. With a 0 among them nothing runs. */
    template <class... Sizes, class = IfSizes<Sizes...>>
    Range(Sizes... sizes) : range_{sizeof...(Sizes), {checked(sizes)...}, {}, {}} {}

    Range(const cl::NDRange &global)
        : range_{static_cast<cl_uint>(global.dimensions()), {}, {}, {}} {
        for (cl_uint i = 0; i < range_.dim; i++) range_.global[i] = global.get()[i];
    }

    Range(const clu_nd_range &range) : range_(range) {}

    /** The same range in work-groups of this size. Without one, the kernel's required size is used,
     *  or else the driver chooses. */
    template <class... Sizes> [[nodiscard]] Range local(Sizes... sizes) const {
        const Range group(sizes...);
        // To clu.h, zeros would mean that there is none.
        for (cl_uint i = 0; i < group.range_.dim && i < 3; i++)
            if (group.range_.global[i] == 0)
                detail::fail(CL_INVALID_WORK_GROUP_SIZE, "the local size has no work-items");
        const Range grouped = with(&clu_nd_range::local, group, "local size");
        return rounds_up_ ? grouped.round_up() : grouped;
    }

    /** The same range, starting at this global id. */
    template <class... Sizes> [[nodiscard]] Range offset(Sizes... sizes) const {
        return with(&clu_nd_range::offset, Range(sizes...), "offset");
    }

    /** The same range, grown to whole work-groups if their size is given or required. The kernel
     *  must ignore the work-items that this adds. */
    [[nodiscard]] Range round_up() const {
        Range rounded = *this;
        rounded.rounds_up_ = range_.local[0] == 0;
        if (rounded.rounds_up_) return rounded;
        clu_enqueue_params params = {range_, nullptr, 0, nullptr, nullptr};
        detail::check(cluRoundUp(nullptr, &params));
        rounded.range_ = params.nd_range;
        return rounded;
    }

    /** The range as clu.h takes it. */
    const clu_nd_range &get() const { return range_; }

    /** Whether get() has yet to be rounded up, to the size that a kernel requires. */
    bool rounds_up() const { return rounds_up_; }

private:
    template <class Size> static std::size_t checked(Size size) {
        if constexpr (std::is_signed_v<Size>) {
            if (size < 0)
                detail::fail(CL_INVALID_VALUE, "a range has the size " + std::to_string(size));
        }
        return failed() ? 0 : static_cast<std::size_t>(size);
    }

    Range with(std::size_t (clu_nd_range::*part)[3], const Range &sizes, const char *name) const {
        if (sizes.range_.dim == 0) return *this; // cl::NullRange
        if (sizes.range_.dim != range_.dim)
            detail::fail(CL_INVALID_WORK_DIMENSION,
                         "a range of " + std::to_string(range_.dim) + " dimensions is given a " +
                             name + " of " + std::to_string(sizes.range_.dim));
        Range changed = *this;
        for (int i = 0; i < 3; i++) (changed.range_.*part)[i] = sizes.range_.global[i];
        return changed;
    }

    clu_nd_range range_;
    bool rounds_up_ = false;
};

/** The events that a launch waits for: one, a braced list or a vector. It only refers to them, so
 *  use it as a parameter alone. */
class WaitList : public View<cl::Event> {
public:
    WaitList() : View(nullptr, 0) {}
    WaitList(const cl::Event &event) : View(&event, 1) {}
    WaitList(const std::initializer_list<cl::Event> &events) : View(events.begin(), events.size()) {}
    WaitList(const cl::vector<cl::Event> &events) : View(events.data(), events.size()) {}
};
