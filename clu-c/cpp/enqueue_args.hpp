/* A cl::EnqueueArgs shows its members only to cl::KernelFunctor, so this is one. */
namespace cl {
template <> class KernelFunctor<clu::detail::Launch> {
public:
    static clu::detail::Launch unpack(const EnqueueArgs &args) {
        clu::Range range = clu::Range(args.global_).local(args.local_).offset(args.offset_);
        return {args.queue_, range, args.events_};
    }
};
} // namespace cl

inline clu::detail::Launch clu::detail::unpack(const cl::EnqueueArgs &args) {
    return cl::KernelFunctor<Launch>::unpack(args);
}
