//! The words of C and C++, and the macros that a host program is likely to have in scope.

use std::collections::HashSet;
use std::sync::LazyLock;

const KEYWORDS: &str = "\
    alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t \
    char32_t class co_await co_return co_yield compl concept const const_cast consteval constexpr \
    constinit continue decltype default delete do double dynamic_cast else enum explicit export \
    extern false float for friend goto if inline int long mutable namespace new noexcept not not_eq \
    nullptr operator or or_eq private protected public register reinterpret_cast requires restrict \
    return short signed sizeof static static_assert static_cast struct switch template this \
    thread_local throw true try typedef typeid typename typeof typeof_unqual union unsigned using \
    virtual void volatile wchar_t while xor xor_eq _Alignas _Alignof _Atomic _BitInt _Bool _Complex \
    _Generic _Imaginary _Noreturn _Static_assert _Thread_local";

/// From compilers, the C library, POSIX and `windows.h`.
const MACROS: &str = "\
    BIG_ENDIAN BUFSIZ BYTE_ORDER CALLBACK CONST DELETE DOMAIN E2BIG EACCES EAGAIN EBADF EBUSY EDOM \
    EEXIST EFAULT EILSEQ EINTR EINVAL EIO ENOENT ENOMEM ENOSPC EOF EPERM EPIPE ERANGE ERROR ETIME \
    EXIT_FAILURE EXIT_SUCCESS FALSE FAR FILENAME_MAX HUGE_VAL I IN INFINITE INFINITY LITTLE_ENDIAN \
    MAX_PATH NAN NDEBUG NEAR NULL OPTIONAL OUT PATH_MAX RAND_MAX SEEK_CUR SEEK_END SEEK_SET SIZE_MAX \
    TRUE VOID WIN32 WIN64 WINNT assert cdecl complex errno far h_errno hyper i386 imaginary \
    interface linux major makedev math_errhandling minor mips near noreturn offsetof pascal \
    sa_handler sched_priority si_addr si_pid si_status si_value small sparc st_atime st_ctime \
    st_mtime stderr stdin stdout sun unix";

pub(super) fn is_unusable(name: &str) -> bool {
    static WORDS: LazyLock<HashSet<&str>> =
        LazyLock::new(|| KEYWORDS.split(' ').chain(MACROS.split(' ')).collect());
    WORDS.contains(name)
}
