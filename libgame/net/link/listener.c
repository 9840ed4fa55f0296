/* Listeners, and the files of their certificates. */
#include "files/folders.h"
#include "net/link/module.h"

enum { MOST_PEM_BYTES = 1 << 20 };

static void discard(const Link *link, Bytes *secret) {
    if (secret->data) secret_wipe(link, secret->data, secret->size);
    free(secret->data);
}

static bool identity_read(Identity *identity, const char *certificate, const char *key, Error *error) {
    *identity = (Identity){.certificate_path = certificate, .key_path = key ? key : certificate};
    return file_read(certificate, MOST_PEM_BYTES, &identity->certificate, error) &&
           file_read(identity->key_path, MOST_PEM_BYTES, &identity->key, error);
}

static void identity_free(const Link *link, Identity *identity) {
    discard(link, &identity->certificate);
    discard(link, &identity->key);
}

/* The key and the certificate are one file, so that a kill cannot leave one without the other. One that is
 * damaged is never made again, since every player has pinned it. */
static bool provide_identity(const Link *link, const char *folder, Buffer *path, Error *error) {
    buffer_format(path, "%s/identity.pem", folder);
    if (path->failed) return FAIL_MEMORY(error);
    if (file_is_there(buffer_text(path))) return true;
    Bytes pem = {0};
    bool ok = folder_make(folder, error) && link->module->make_identity(&pem, error) &&
              file_replace_private(buffer_text(path), pem.data, pem.size, error);
    discard(link, &pem);
    return ok;
}

static bool find_identity(const Link *link, const ListenerDesc *desc, Buffer *own, Identity *identity,
                          Error *error) {
    if (desc->certificate) return identity_read(identity, desc->certificate, desc->key, error);
    if (desc->key) return FAIL(error, ERROR_ARGUMENT, "a key was given without its certificate");
    return provide_identity(link, desc->folder, own, error) &&
           identity_read(identity, buffer_text(own), NULL, error);
}

Listener *link_listen(Link *link, const ListenerDesc *desc, Error *error) {
    Address address = {0};
    if (desc->kind != LISTEN_LOCAL && !address_read(desc->address, &address, error)) return NULL;
    if (desc->kind != LISTEN_TLS) return link->module->listen(link, desc, &address, NULL, error);
    Buffer own = {0};
    Identity identity = {0};
    Listener *listener = find_identity(link, desc, &own, &identity, error)
                             ? link->module->listen(link, desc, &address, &identity, error)
                             : NULL;
    identity_free(link, &identity);
    buffer_free(&own);
    return listener;
}

bool listener_renew(Listener *listener, Error *error) {
    Identity identity;
    bool ok = identity_read(&identity, listener->certificate, listener->key, error) &&
              listener->link->module->renew(listener, &identity, error);
    identity_free(listener->link, &identity);
    return ok;
}

void listener_stop(Listener *listener) {
    if (listener) listener->link->module->stop(listener);
}

const char *listener_address(const Listener *listener) {
    return listener->address;
}

const char *listener_fingerprint(const Listener *listener) {
    return listener->fingerprint;
}

ListenerCounts listener_counts(const Listener *listener) {
    return listener->counts;
}
