/* ---- Contracts, and the integer expressions that they and constants are made of ---- */

/** Why an expression has no value. */
typedef enum {
    CLU_DEFINED,
    CLU_OVERFLOW, /**< A step leaves 64 bits, or shifts by less than 0 or more than 63. */
    CLU_DIVISION_BY_ZERO,
    CLU_OUT_OF_BOUNDS
} clu_fault;

/** The value of an expression, unless `fault` tells why it has none. */
typedef struct {
    cl_long value;
    clu_fault fault;
} clu_integer;

/** What the runtime knows of a launch or a build. Expressions read it through the functions below.
 */
typedef struct {
    const cl_long *choices;
    const void *const *arguments;
    struct clu_launch *launch;
    const struct clu_clause_info *clause; /**< The one that is being evaluated. */
    clu_nd_range *range;                  /**< As it would be launched. */
    int is_large;
    int is_quiet; /**< A refusal leaves no message, and so takes no heap memory. */
} clu_facts;

/** A generated function that writes a number for each dimension of a clause, or else one. */
typedef void (*clu_expression)(const clu_facts *facts, clu_integer *results);

/** What a clause reads. `index` is the place of a choice or a parameter, or else a dimension. */
typedef enum {
    CLU_INPUT_CHOICE,
    CLU_INPUT_SIGNED,   /**< `size` bytes of a value, from byte `part` on. */
    CLU_INPUT_UNSIGNED, /**< The same. */
    CLU_INPUT_LENGTH,
    CLU_INPUT_IMAGE_SIZE, /**< `part` is 0 for the width, 1 for the height and 2 for the depth. */
    CLU_INPUT_GLOBAL_SIZE,
    CLU_INPUT_LOCAL_SIZE,
    CLU_INPUT_GROUPS,
    CLU_INPUT_GLOBAL_OFFSET
} clu_input_kind;

typedef struct {
    /** As the contract writes it: "info.dims[1]". */
    const char *name;
    clu_input_kind kind;
    cl_uint index, part, size;
} clu_input_info;

/** What a clause says. */
typedef enum {
    CLU_RULE_EXTENT,
    CLU_RULE_RANGE,
    CLU_RULE_COVER,
    CLU_RULE_LOCAL,
    CLU_RULE_REQUIRE,
    CLU_RULE_OVERLAP,
    CLU_RULE_LARGE
} clu_rule;

/** A clause reads the global offset in this dimension, so a launch may have one. */
#define CLU_READS_OFFSET(dimension) (1u << (dimension))
/** It reads something that depends on the work-group size. */
#define CLU_READS_GROUPS 8u

/** A clause of a kernel's contract. */
typedef struct clu_clause_info {
    /** As the file writes it: "y[n]". */
    const char *text;
    clu_rule rule;
    /** The place of an extent's parameter, or those of the two that may overlap. */
    cl_uint parameter, other;
    /** Whether it applies to a build; NULL if it always does. */
    clu_expression when;
    clu_expression evaluate;
    cl_uint result_count;
    const clu_input_info *inputs;
    cl_uint input_count;
    /** CLU_READS_ bits. */
    unsigned reads;
} clu_clause_info;

/** What the generator has worked out, so that a launch need not go through all clauses. */
typedef struct {
    /** Whether the requirements and extents all hold. If not, the runtime goes through them. */
    clu_expression accepts;
    /** The first and the end of the clauses among which are all that state or read the range, or
     *  say `large`. */
    cl_uint outline_start, outline_end;
    /** The places of the buffers and images. Those that the kernel may write come first. */
    const cl_uint *objects;
    cl_uint object_count, written_count;
} clu_contract_info;

#define CLU_NO_CONTRACT \
    { NULL, 0, 0, NULL, 0, 0 }
#define CLU_CONTRACT_INFO(...) \
    { __VA_ARGS__ }
#define CLU_INPUT_INFO(name, kind, index, part, size) \
    { name, kind, index, part, size }
#define CLU_CLAUSE_INFO(...) \
    { __VA_ARGS__ }

/** The value of an input, which is described as in clu_input_info. */
CLU_API_ENTRY clu_integer CLU_API_CALL cluInput(const clu_facts *facts, clu_input_kind kind,
                                                cl_uint index, cl_uint part, cl_uint size);

static CLU_INLINE clu_integer cluInteger(cl_long value) {
    clu_integer number = {value, CLU_DEFINED};
    return number;
}

static CLU_INLINE clu_integer cluUndefined(clu_fault fault) {
    clu_integer number = {0, fault};
    return number;
}

/* One that is too large keeps its bits, for a message to show. */
static CLU_INLINE clu_integer cluNatural(cl_ulong value) {
    clu_integer number = {(cl_long)value,
                          value > (cl_ulong)CL_LONG_MAX ? CLU_OVERFLOW : CLU_DEFINED};
    return number;
}

/* These three are what cluInput() gives for their kinds. Inlined, each is a load or two. */

static CLU_INLINE clu_integer cluChoice(const clu_facts *facts, cl_uint index) {
    return cluInteger(facts->choices[index]);
}

static CLU_INLINE clu_integer cluUnsigned(const clu_facts *facts, cl_uint index, cl_uint part,
                                          cl_uint size) {
    union {
        cl_uchar bytes[8];
        cl_ushort u16;
        cl_uint u32;
        cl_ulong u64;
    } bits = {{0}};
    const cl_uchar *argument = (const cl_uchar *)facts->arguments[index];
    if (!argument) return cluInteger(0);
    /* <string.h> would bring names that the includer may have taken. */
    for (cl_uint i = 0; i < size; i++) bits.bytes[i] = argument[part + i];
    if (size == 1) return cluInteger(bits.bytes[0]);
    return cluNatural(size == 2 ? bits.u16 : size == 4 ? bits.u32 : bits.u64);
}

static CLU_INLINE clu_integer cluSigned(const clu_facts *facts, cl_uint index, cl_uint part,
                                        cl_uint size) {
    const cl_ulong sign = (cl_ulong)1 << (8 * size - 1);
    return cluInteger(
        (cl_long)(((cl_ulong)cluUnsigned(facts, index, part, size).value ^ sign) - sign));
}

/* The operators are exact, and pass on the first fault of an operand that C would evaluate. */

static CLU_INLINE clu_integer cluSelect(clu_integer condition, clu_integer yes, clu_integer no) {
    return condition.fault ? condition : condition.value ? yes : no;
}

/* For a constant, whose type holds the values from `least` to `greatest`. */
static CLU_INLINE clu_integer cluWithin(clu_integer number, cl_long least, cl_long greatest) {
    return number.value < least || number.value > greatest ? cluUndefined(CLU_OVERFLOW) : number;
}

#define CLU_OPERATOR(name, is_division, overflows, result)                           \
    static CLU_INLINE clu_integer name(clu_integer left, clu_integer right) {           \
        const cl_long a = left.value, b = right.value;                               \
        if (left.fault || right.fault) return left.fault ? left : right;             \
        if ((is_division) && !b) return cluUndefined(CLU_DIVISION_BY_ZERO);          \
        return (overflows) ? cluUndefined(CLU_OVERFLOW) : cluInteger(result);         \
    }

/* Whether a product leaves 64 bits. Small factors are spared the division. */
static CLU_INLINE int cluProductOverflows(cl_long a, cl_long b) {
    if ((a >= 0 && a <= CL_INT_MAX && b >= 0 && b <= CL_INT_MAX) || !a || !b) return 0;
    if (a > 0) return b > 0 ? a > CL_LONG_MAX / b : b < CL_LONG_MIN / a;
    return b > 0 ? a < CL_LONG_MIN / b : a < CL_LONG_MAX / b;
}

/* clang-format off */
CLU_OPERATOR(cluAdd, 0, b > 0 ? a > CL_LONG_MAX - b : a < CL_LONG_MIN - b, a + b)
CLU_OPERATOR(cluSubtract, 0, b > 0 ? a < CL_LONG_MIN + b : a > CL_LONG_MAX + b, a - b)
CLU_OPERATOR(cluMultiply, 0, cluProductOverflows(a, b), a * b)
CLU_OPERATOR(cluDivide, 1, a == CL_LONG_MIN && b == -1, a / b)
CLU_OPERATOR(cluRemainder, 1, 0, b == -1 ? 0 : a % b)
CLU_OPERATOR(cluShiftLeft, 0, b < 0 || b > 63 || (a < 0 ? ~a : a) > (CL_LONG_MAX >> b),
             (cl_long)((cl_ulong)a << b))
CLU_OPERATOR(cluShiftRight, 0, b < 0 || b > 63, a < 0 ? ~(~a >> b) : a >> b)
CLU_OPERATOR(cluLess, 0, 0, a < b)
CLU_OPERATOR(cluGreater, 0, 0, a > b)
CLU_OPERATOR(cluAtMost, 0, 0, a <= b)
CLU_OPERATOR(cluAtLeast, 0, 0, a >= b)
CLU_OPERATOR(cluEqual, 0, 0, a == b)
CLU_OPERATOR(cluUnequal, 0, 0, a != b)
CLU_OPERATOR(cluBitAnd, 0, 0, a & b)
CLU_OPERATOR(cluBitXor, 0, 0, a ^ b)
CLU_OPERATOR(cluBitOr, 0, 0, a | b)
CLU_OPERATOR(cluMin, 0, 0, a < b ? a : b)
CLU_OPERATOR(cluMax, 0, 0, a > b ? a : b)
/* clang-format on */
#undef CLU_OPERATOR

static CLU_INLINE clu_integer cluAnd(clu_integer left, clu_integer right) {
    return cluSelect(left, cluUnequal(right, cluInteger(0)), cluInteger(0));
}

static CLU_INLINE clu_integer cluOr(clu_integer left, clu_integer right) {
    return cluSelect(left, cluInteger(1), cluUnequal(right, cluInteger(0)));
}

/* A contract's `accepts` is made of these. */

static CLU_INLINE int cluHolds(const clu_facts *facts, clu_expression condition) {
    clu_integer holds = {0, CLU_DEFINED};
    condition(facts, &holds);
    return !holds.fault && holds.value;
}

/* Whether an extent is a size that needs no `large`, and so many elements are in `bytes`. */
static CLU_INLINE int cluFits(const clu_facts *facts, clu_expression extent, size_t bytes,
                              cl_ulong element_size) {
    clu_integer needed = {0, CLU_DEFINED};
    extent(facts, &needed);
    return !needed.fault && (cl_ulong)needed.value <= CL_INT_MAX &&
           (cl_ulong)needed.value <= bytes / element_size;
}

/* The size of the buffer at this place among the arguments; 0 if there is none. */
static CLU_INLINE size_t cluBytes(const clu_facts *facts, cl_uint index) {
    const cl_mem *buffer = (const cl_mem *)facts->arguments[index];
    size_t bytes = 0;
    if (buffer && *buffer) clGetMemObjectInfo(*buffer, CL_MEM_SIZE, sizeof bytes, &bytes, NULL);
    return bytes;
}
