//! The words of C and C++, and the macros that a host program is likely to have in scope.

use memchr::memmem::Finder;

const KEYWORDS: &str = " \
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t \
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue decltype default defined delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq \
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict \
    return short signed sizeof static static_assert static_cast struct switch template this \
    thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using \
    virtual void volatile wchar_t while xor xor_eq _Alignas _Alignof _Atomic _BitInt _Bool _Complex \
    _Generic _Imaginary _Noreturn _Static_assert _Thread_local ";

/// From compilers, the C library, POSIX and `windows.h`. Function-like macros do no harm, since
/// generated code never puts a parenthesis after a user's name.
const MACROS: &str = " \
    BIG_ENDIAN BUFSIZ BYTE_ORDER CALLBACK CHAR_BIT CONST DELETE DOMAIN E2BIG EACCES EAGAIN EBADF \
    EBUSY EDOM EEXIST EFAULT EILSEQ EINTR EINVAL EIO ENOENT ENOMEM ENOSPC EOF EPERM EPIPE ERANGE \
    ERROR ETIME EXIT_FAILURE EXIT_SUCCESS FALSE FAR FILENAME_MAX HUGE_VAL I IN INFINITE INFINITY \
    LITTLE_ENDIAN MAX_PATH M_E M_PI NAN NDEBUG NEAR NULL OPTIONAL OUT PATH_MAX RAND_MAX SEEK_CUR \
    SEEK_END SEEK_SET SIZE_MAX TRUE VOID WIN32 WIN64 WINNT cdecl complex d_fileno environ errno \
    exception_code exception_info far h_addr h_errno hyper i386 imaginary interface linux \
    math_errhandling mips near noreturn pascal s6_addr s6_addr16 s6_addr32 s_addr s_host s_imp \
    s_impno s_lh s_net sa_handler sa_sigaction sched_priority si_addr si_addr_lsb si_arch si_band \
    si_call_addr si_fd si_int si_lower si_overrun si_pid si_pkey si_ptr si_status si_stime \
    si_syscall si_timerid si_uid si_upper si_utime si_value sigev_notify_attributes \
    sigev_notify_function size_t small sparc st_atime st_ctime st_mtime stderr stdin stdout sun unix ";

/// What the names of OpenCL's headers and of the runtime start with.
const PREFIXES: [&str; 4] = ["cl_", "CL_", "clu_", "CLU_"];

pub(super) fn is_unusable(name: &str) -> bool {
    // A typical file has too few names to pay for a table of these words.
    let word = format!(" {name} ");
    let word = Finder::new(&word);
    let lists = |words: &str| word.find(words.as_bytes()).is_some();
    // The implementation's own names end in no underscore or in two, like `__linux` and `__linux__`.
    let is_reserved = matches!(name.as_bytes(), [b'_', b'_' | b'A'..=b'Z', ..]);
    let underscores = name.len() - name.trim_end_matches('_').len();
    lists(KEYWORDS)
        || lists(MACROS)
        || is_reserved && matches!(underscores, 0 | 2)
        || underscores == 0 && PREFIXES.iter().any(|prefix| name.starts_with(prefix))
}
