/**
 * Indented code, fences, links and HTML must all stay text.
 *
 *     panic!("indented");
 *
 * ```
 * panic!("fenced");
 * ```
 * ~~~rust
 * panic!("tildes");
 * ~~~
 * -     panic!("in a list");
 * lazy continuation
 * >     panic!("in a quote");
 * 1.	tabs	too
 *
 * See a[i], [nowhere], [`Missing`], [text](broken::path), [^1], <b> Vec<T>, http://example.com,
 * `closed [span]` and a \ backslash,
 * an odd ` tick [too]
 * # Heading
 * =========
 * @param x "quoted"
 */
kernel void commented(global int *x /* ends in a star * */, int y /// / starts with a slash
) {}

/// ```
typedef struct { int a; /**< [a] <a> */ } Documented;
#define LIMIT 1 //     panic!("constant");

kernel void documented(Documented value) {}
