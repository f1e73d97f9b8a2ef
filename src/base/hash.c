#include "base/hash.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t seed) {
    return bytes ? XXH64(bytes, length, seed) : XXH64("", 0, seed);
}

uint64_t hash_add(uint64_t hash, uint64_t value) {
    XXH64_canonical_t big_endian;
    XXH64_canonicalFromHash(&big_endian, value);
    return XXH64(&big_endian, sizeof big_endian, hash);
}
