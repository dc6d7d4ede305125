//! OpenCL source of any size, with the comments, macros, types and helpers of a real file.

const PRELUDE: &str = "\
#define TILE 16
#define SQUARE(x) ((x) * (x))
#define LERP(a, b, t) ((a) + ((b) - (a)) * (t))

typedef struct {
    float4 position;
    float4 velocity;
    float mass;
    uint flags;
} Particle;

typedef struct {
    float step;
    float damping;
    uint count;
} Settings;
";

const STAGE: &str = "
/* The pull of one particle on another, softened so that it stays finite. */
static float4 pull_NUMBER(float4 from, float4 to, float mass) {
    float4 offset = to - from;
    float reach = SQUARE(offset.x) + SQUARE(offset.y) + SQUARE(offset.z) + 0.NUMBER1f;
    return offset * mass * rsqrt(reach) / reach;
}

/// Advances every particle by one step.
kernel void advance_NUMBER(global const Particle *before, global Particle *after,
                           local float4 *tile, Settings settings, float scale, int mode) {
    size_t i = get_global_id(0);
    size_t lane = get_local_id(0);
    Particle self = before[i];
    float4 force = 0.0f;

    // The work-group reads one tile at a time.
    for (uint start = 0; start < settings.count; start += TILE) {
        tile[lane] = before[start + lane].position;
        barrier(CLK_LOCAL_MEM_FENCE);
        for (int other = 0; other < TILE; other++) {
            force += pull_NUMBER(self.position, tile[other], self.mass);
        }
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    switch (mode) {
    case 0:
        force *= scale;
        break;
    case 1:
        force = LERP(force, self.velocity, settings.damping);
        break;
    default:
        force = clamp(force, -scale, scale);
        break;
    }

#ifdef WALLS
    if (any(fabs(self.position) > WALLS)) {
        self.velocity = -self.velocity;
    }
#endif

    self.velocity += force * settings.step;
    self.position += self.velocity * settings.step;

    /* A particle that has come to rest is marked, and later stages may
       leave it out. */
    if (dot(self.velocity, self.velocity) < SQUARE(settings.damping)) {
        self.flags |= 1u << (NUMBER % 32);
    } else {
        self.flags = 0;
    }

    // Rounding must never take the mass away.
    self.mass = fmax(self.mass, FLT_EPSILON);
    after[i] = self;
}

";

/// A file of 60 lines for each kernel.
pub fn source(kernels: usize) -> String {
    let stages = (0..kernels).map(|number| STAGE.replace("NUMBER", &number.to_string()));
    PRELUDE.to_owned() + &stages.collect::<String>()
}
