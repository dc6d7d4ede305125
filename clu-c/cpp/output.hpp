/* ---- Memory that a kernel writes ---- */

/** How a typed kernel takes a buffer or image that it may write: a variable that is not const, or a
 *  temporary such as a slice. It refers to a variable, and keeps a temporary. */
template <class Memory> class Output {
public:
    template <class T, class = std::enable_if_t<std::is_convertible_v<T, Memory &> &&
                                                !std::is_same_v<std::decay_t<T>, Output>>>
    Output(T &&variable) : variable_(&static_cast<Memory &>(std::forward<T>(variable))) {}
    Output(Memory &&temporary) : temporary_(std::move(temporary)) {}

    /** The buffer or image. */
    Memory &get() const { return variable_ ? *variable_ : temporary_; }
    operator Memory &() const { return get(); }

private:
    Memory *variable_ = nullptr;
    mutable Memory temporary_;
};
