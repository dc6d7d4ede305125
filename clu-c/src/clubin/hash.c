/* ---- XXH64: the checksum of .clubin files, and the hash of sources ---- */

#define CLU_PRIME_1 UINT64_C(0x9E3779B185EBCA87)
#define CLU_PRIME_2 UINT64_C(0xC2B2AE3D27D4EB4F)
#define CLU_PRIME_3 UINT64_C(0x165667B19E3779F9)
#define CLU_PRIME_4 UINT64_C(0x85EBCA77C2B2AE63)
#define CLU_PRIME_5 UINT64_C(0x27D4EB2F165667C5)
#define CLU_ROTATE(value, bits) ((value) << (bits) | (value) >> (64 - (bits)))

static uint32_t clu_load_u32(const unsigned char *at) {
    return (uint32_t)at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static uint64_t clu_load_u64(const unsigned char *at) {
    return clu_load_u32(at) | (uint64_t)clu_load_u32(at + 4) << 32;
}

static uint64_t clu_hash_round(uint64_t lane, uint64_t input) {
    lane += input * CLU_PRIME_2;
    return CLU_ROTATE(lane, 31) * CLU_PRIME_1;
}

/* Folds `count` stripes of 32 bytes, in four independent lanes. */
static uint64_t clu_hash_stripes(uint64_t seed, const unsigned char *at, size_t count) {
    uint64_t lanes[4], hash;
    lanes[0] = seed + CLU_PRIME_1 + CLU_PRIME_2;
    lanes[1] = seed + CLU_PRIME_2;
    lanes[2] = seed;
    lanes[3] = seed - CLU_PRIME_1;
    for (; count > 0; count--, at += 32) {
        lanes[0] = clu_hash_round(lanes[0], clu_load_u64(at));
        lanes[1] = clu_hash_round(lanes[1], clu_load_u64(at + 8));
        lanes[2] = clu_hash_round(lanes[2], clu_load_u64(at + 16));
        lanes[3] = clu_hash_round(lanes[3], clu_load_u64(at + 24));
    }
    hash = CLU_ROTATE(lanes[0], 1) + CLU_ROTATE(lanes[1], 7) + CLU_ROTATE(lanes[2], 12) +
           CLU_ROTATE(lanes[3], 18);
    for (int i = 0; i < 4; i++)
        hash = (hash ^ clu_hash_round(0, lanes[i])) * CLU_PRIME_1 + CLU_PRIME_4;
    return hash;
}

/* The seed is 0, or an earlier hash to extend. */
static uint64_t clu_hash(uint64_t seed, const void *bytes, size_t size) {
    const unsigned char *at = (const unsigned char *)bytes;
    uint64_t hash = size >= 32 ? clu_hash_stripes(seed, at, size / 32) : seed + CLU_PRIME_5;
    size_t done = size - size % 32;
    hash += size;
    for (; size - done >= 8; done += 8) {
        hash ^= clu_hash_round(0, clu_load_u64(at + done));
        hash = CLU_ROTATE(hash, 27) * CLU_PRIME_1 + CLU_PRIME_4;
    }
    for (; size - done >= 4; done += 4) {
        hash ^= clu_load_u32(at + done) * CLU_PRIME_1;
        hash = CLU_ROTATE(hash, 23) * CLU_PRIME_2 + CLU_PRIME_3;
    }
    for (; done < size; done++) {
        hash ^= at[done] * CLU_PRIME_5;
        hash = CLU_ROTATE(hash, 11) * CLU_PRIME_1;
    }
    hash = (hash ^ hash >> 33) * CLU_PRIME_2;
    hash = (hash ^ hash >> 29) * CLU_PRIME_3;
    return hash ^ hash >> 32;
}
