/* The library's side of the module's table. */
#include "net/link/module.h"
#include "net/link/trust.h"

Link *link_create(Error *error) {
    const LinkModule *module = module_load("link", "use the network", error);
    return module ? module->create(error) : NULL;
}

void link_destroy(Link *link) {
    if (link) link->module->destroy(link);
}

void link_step(Link *link, int64_t longest_wait) {
    link->module->step(link, longest_wait);
}

int64_t link_slept(const Link *link) {
    return link->slept;
}

void link_flush(Link *link) {
    link->module->flush(link);
}

void link_wake(Link *link) {
    link->module->wake(link);
}

int link_descriptor(const Link *link) {
    return link->module->descriptor(link);
}

int64_t link_rest(const Link *link) {
    return link->module->rest(link);
}

bool link_next(Link *link, LinkEvent *event) {
    return link->module->next(link, event);
}

Peer *link_connect(Link *link, const ConnectDesc *desc, Error *error) {
    Address address = {0};
    if (!desc->local && !address_read(desc->address, &address, error)) return NULL;
    return link->module->connect(link, desc, &address, trust_check, error);
}

void peer_close(Peer *peer) {
    if (peer) peer->link->module->close(peer);
}

bool peer_send(Peer *peer, const void *bytes, size_t size) {
    return peer->link->module->send(peer, bytes, size);
}

size_t peer_backlog(const Peer *peer) {
    return peer->output.end - peer->output.start;
}

const uint8_t *peer_input(const Peer *peer, size_t *size) {
    *size = peer->input.end - peer->input.start;
    return peer->input.data ? peer->input.data + peer->input.start : (const uint8_t *)"";
}

void peer_consume(Peer *peer, size_t size) {
    peer->link->module->consume(peer, size);
}

void peer_set_context(Peer *peer, void *context) {
    peer->context = context;
}

bool peer_is_binary(const Peer *peer) {
    return peer->binary;
}

const char *peer_address(const Peer *peer) {
    return peer->address;
}

const char *peer_origin(const Peer *peer) {
    return peer->origin;
}

bool peer_is_loopback(const Peer *peer) {
    return peer->loopback;
}

const char *peer_fingerprint(const Peer *peer) {
    return peer->fingerprint;
}

int64_t peer_bytes_in(const Peer *peer) {
    return peer->bytes_in;
}

int64_t peer_bytes_out(const Peer *peer) {
    return peer->bytes_out;
}
