/* ---- What `clu gen --check-fields` asserts about the host's own structs ---- */

/* NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types. */
#ifdef __cplusplus
extern "C++" {
template <class T> struct clu_bare { using type = T; };
template <class T> struct clu_bare<const T> : clu_bare<T> {};
template <class T> struct clu_bare<T &> : clu_bare<T> {};
template <class A, class B> struct clu_same { static constexpr bool value = false; };
template <class A> struct clu_same<A, A> { static constexpr bool value = true; };
}
#define CLU_MEMBER(record, field) static_cast<record *>(nullptr)->field
#define CLU_FIELD_TYPE(record, field) clu_bare<decltype(CLU_MEMBER(record, field))>::type
#define CLU_FIELD_IS(record, field, type) (clu_same<CLU_FIELD_TYPE(record, field), type>::value)
#define CLU_BOOL bool
#else
#define CLU_MEMBER(record, field) ((record *)0)->field
#define CLU_FIELD_TYPE(record, field) __typeof__(CLU_MEMBER(record, field))
#if defined(__GNUC__) || defined(__clang__)
#define CLU_FIELD_IS(record, field, type) \
    __builtin_types_compatible_p(CLU_FIELD_TYPE(record, field), type)
#else
#define CLU_FIELD_IS(record, field, type) \
    _Generic(&CLU_MEMBER(record, field), __typeof__(type) *: 1, default: 0)
#endif
#define CLU_BOOL _Bool
#endif

#define CLU_FIELD_IS_FLOATING(record, field) \
    (CLU_FIELD_IS(record, field, float) || CLU_FIELD_IS(record, field, double))
#define CLU_FIELD_IS_INTEGER(record, field, sign)                                            \
    (CLU_FIELD_IS(record, field, sign char) || CLU_FIELD_IS(record, field, sign short) || \
     CLU_FIELD_IS(record, field, sign int) || CLU_FIELD_IS(record, field, sign long) ||   \
     CLU_FIELD_IS(record, field, sign long long))
#define CLU_FIELD_IS_SIGNED(record, field) \
    (CLU_FIELD_IS_INTEGER(record, field, signed) || CLU_FIELD_IS(record, field, char))
#define CLU_FIELD_IS_UNSIGNED(record, field) CLU_FIELD_IS_INTEGER(record, field, unsigned)
#define CLU_FIELD_IS_BOOL(record, field) \
    (CLU_FIELD_IS(record, field, CLU_BOOL) || CLU_FIELD_IS(record, field, unsigned char))

#define CLU_ASSERT_FIELD_SIZE(record, field, size)                                               \
    CLU_STATIC_ASSERT(sizeof(CLU_MEMBER(record, field)) == (size), clu_field_has_the_devices_size, \
                      #record "." #field " has " #size " bytes on the device")
#define CLU_ASSERT_NUMBER(record, field, kind, name)                                      \
    CLU_STATIC_ASSERT(CLU_FIELD_IS_##kind(record, field), clu_field_has_the_devices_type, \
                      #record "." #field " is of type " #name " on the device")
#define CLU_ASSERT_VECTOR(record, field, vector, lane, lanes)                                      \
    CLU_STATIC_ASSERT(CLU_FIELD_IS(record, field, vector) ||                                       \
                          CLU_FIELD_IS(record, field, lane[lanes]),                                \
                      clu_field_has_the_devices_type,                                              \
                      #record "." #field " must be a " #vector " or a " #lane "[" #lanes "]")
#define CLU_ASSERT_TYPE(record, field, type)                                             \
    CLU_STATIC_ASSERT(CLU_FIELD_IS(record, field, type), clu_field_has_the_devices_type, \
                      #record "." #field " must be a " #type)
/* NOLINTEND(bugprone-macro-parentheses) */
