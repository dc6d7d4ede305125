// Twenty small kernels, each of which maps one buffer onto another.
#define MAP(name, expression)                                               \
    kernel void name(float a, global const float *in, global float *out) { \
        size_t i = get_global_id(0);                                        \
        float x = in[i];                                                    \
        out[i] = expression;                                                \
    }

MAP(scale, a * x)
MAP(shift, a + x)
MAP(square, a * x * x)
MAP(cube, a * x * x * x)
MAP(reciprocal, a / x)
MAP(root, a * sqrt(x))
MAP(magnitude, a * fabs(x))
MAP(limit, clamp(x, -a, a))
MAP(rectify, fmax(x, a * x))
MAP(quantize, a * floor(x / a))
MAP(blend, mix(x, out[i], a))
MAP(accumulate, fma(a, x, out[i]))
MAP(threshold, x > a ? 1.0f : 0.0f)
MAP(decay, exp(-a * x))
MAP(logistic, 1.0f / (1.0f + exp(-a * x)))
MAP(decibels, a * log10(x))
MAP(wave, a * sin(x))
MAP(saturate, tanh(a * x))
MAP(distance_to, hypot(a, x))
MAP(ease, smoothstep(0.0f, a, x))
