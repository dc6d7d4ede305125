/* ---- Numbers as arguments ---- */

/** How a typed kernel takes a number of type T. No conversion may do more than round: a
 *  floating-point number for an integer does not compile, and a launch throws on a value that T
 *  cannot hold. */
template <class T> class Value {
    template <class U>
    static constexpr bool is_whole =
        std::is_integral_v<U> || (std::is_enum_v<U> && std::is_convertible_v<U, int>);
    template <class U>
    using IfConverts = std::enable_if_t<is_whole<U> || (std::is_floating_point_v<U> &&
                                                        std::is_floating_point_v<T>)>;

public:
    template <class U, class = IfConverts<U>>
    Value(U number) : fits_(holds(+number)), value_(fits_ ? static_cast<T>(number) : T()) {}

    /** Whether T can hold the number that was given. */
    bool fits() const { return fits_; }
    /** The number, if it fits. */
    const T &get() const { return value_; }

private:
    template <class U> static bool holds([[maybe_unused]] U number) {
        if constexpr (std::is_integral_v<T>) {
            const T converted = static_cast<T>(number);
            return static_cast<U>(converted) == number && (converted > 0) == (number > 0);
        } else if constexpr (std::is_floating_point_v<U> && sizeof(U) > sizeof(T)) {
            constexpr U largest = (std::numeric_limits<T>::max)();
            constexpr U infinity = std::numeric_limits<U>::infinity();
            const U size = number < 0 ? -number : number;
            return !(size > largest && size < infinity);
        } else {
            return true;
        }
    }

    bool fits_;
    T value_;
};

/** The half nearest to `value`, with ties to even. */
inline cl_half to_half(float value) { return cluFloatToHalf(value); }
/** The value of a half. */
inline float from_half(cl_half bits) { return cluHalfToFloat(bits); }

/** How a typed kernel takes a `half`. A cl_half holds bits, so a number needs to_half(). */
class HalfBits {
public:
    template <class U, class = std::enable_if_t<std::is_same_v<U, cl_half>>>
    HalfBits(U bits) : bits_(bits) {}

    /** The bits. */
    const cl_half &get() const { return bits_; }

private:
    cl_half bits_;
};
