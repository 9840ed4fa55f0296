/* The module's table. */
#include <sodium.h>

#include "net/link/uv/tls.h"

static void digest(const void *bytes, size_t size, uint8_t out[DIGEST_BYTES]) {
    /* OpenSSL's uses the processor's instructions for it, but can run out of memory. */
    if (!EVP_Digest(bytes, size, out, NULL, EVP_sha256(), NULL)) (void)crypto_hash_sha256(out, bytes, size);
}

const LinkModule gm_module = {
    .head = {PACKAGE_VERSION},
    .create = loop_create,
    .destroy = loop_destroy,
    .step = loop_step,
    .flush = loop_flush,
    .wake = loop_wake,
    .descriptor = loop_descriptor,
    .rest = loop_rest,
    .next = loop_next,
    .make_identity = tls_make_identity,
    .listen = door_open,
    .renew = door_renew,
    .stop = door_stop,
    .connect = dial_start,
    .close = connection_close,
    .send = traffic_send,
    .consume = traffic_consume,
    .start_password = hasher_start,
    .cancel_password = hasher_cancel,
    .hash_password = hasher_hash,
    .random = randombytes_buf,
    .compare = sodium_memcmp,
    .wipe = sodium_memzero,
    .digest = digest,
};
