/* What the module libgame-link does for the library. The library reads addresses and files; the module has
 * the sockets and the cryptography. Its objects begin with the structs here, which the library may read. */
#ifndef NET_LINK_MODULE_H
#define NET_LINK_MODULE_H

#include "base/module.h"
#include "files/files.h"
#include "net/link/address.h"
#include "net/link/secrets.h"

typedef struct LinkModule LinkModule;

/* Bytes that are added at the end and taken from the start. */
typedef struct ByteQueue {
    uint8_t *data;
    size_t start, end, capacity;
} ByteQueue;

struct Link {
    const LinkModule *module;
    int64_t slept;
    int32_t password_jobs;
};

struct Listener {
    Link *link;
    char address[ADDRESS_BYTES], fingerprint[FINGERPRINT_BYTES];
    char *certificate, *key; /* Paths, which the module frees. */
    ListenerCounts counts;
};

enum { NUMERIC_HOST_BYTES = 48 };

struct Peer {
    Link *link;
    void *context;
    ByteQueue input, output;
    int64_t bytes_in, bytes_out;
    const char *fingerprint;
    char address[NUMERIC_HOST_BYTES], origin[NUMERIC_HOST_BYTES];
    bool binary, loopback;
};

/* A certificate with its chain, and its key, in PEM. The paths are for errors. */
typedef struct Identity {
    const char *certificate_path, *key_path;
    Bytes certificate, key;
} Identity;

typedef bool TrustCheck(const char *path, const char *address, const char *fingerprint, bool vouched,
                        Error *error);

typedef struct PasswordWork {
    uint64_t job;
    const char *password, *hash;
    PasswordCost cost;
    bool check;
} PasswordWork;

struct LinkModule {
    ModuleHead head;
    Link *(*create)(Error *error);
    void (*destroy)(Link *link);
    void (*step)(Link *link, int64_t longest_wait);
    void (*flush)(Link *link);
    void (*wake)(Link *link);
    int (*descriptor)(const Link *link);
    int64_t (*rest)(const Link *link);
    bool (*next)(Link *link, LinkEvent *event);

    /* A new key and a certificate that it signs, as one text. */
    bool (*make_identity)(Bytes *pem, Error *error);
    Listener *(*listen)(Link *link, const ListenerDesc *desc, const Address *address,
                        const Identity *identity, Error *error);
    bool (*renew)(Listener *listener, const Identity *identity, Error *error);
    void (*stop)(Listener *listener);

    Peer *(*connect)(Link *link, const ConnectDesc *desc, const Address *address, TrustCheck *check,
                     Error *error);
    void (*close)(Peer *peer);
    bool (*send)(Peer *peer, const void *bytes, size_t size);
    void (*consume)(Peer *peer, size_t size);

    bool (*start_password)(Link *link, const PasswordWork *work, Error *error);
    void (*cancel_password)(Link *link, uint64_t job);
    bool (*hash_password)(const char *password, PasswordCost cost, char hash[PASSWORD_HASH_BYTES]);
    void (*random)(void *bytes, size_t size);
    int (*compare)(const void *a, const void *b, size_t size);
    void (*wipe)(void *bytes, size_t size);
    void (*digest)(const void *bytes, size_t size, uint8_t digest[DIGEST_BYTES]);
};

#endif
