#include "base/hash.h"

#define XXH_INLINE_ALL
#include <assert.h>
#include <sys/random.h>
#include <unistd.h>
#include <xxhash.h>

uint64_t hash_bytes(const void *bytes, size_t length, uint64_t seed) {
    return bytes ? XXH64(bytes, length, seed) : XXH64("", 0, seed);
}

uint64_t hash_add(uint64_t hash, uint64_t value) {
    XXH64_canonical_t big_endian;
    XXH64_canonicalFromHash(&big_endian, value);
    return XXH64(&big_endian, sizeof big_endian, hash);
}

uint64_t fresh_seed(void) {
    uint64_t bits = 0;
    int failed = getentropy(&bits, sizeof bits);
    assert(!failed); /* only a request for over 256 bytes can */
    (void)failed;
    return bits % 1000000000000000;
}
