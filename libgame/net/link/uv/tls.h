/* TLS 1.3 and certificates. OpenSSL's queue of errors is shared with the host, and is left empty. */
#ifndef NET_LINK_UV_TLS_H
#define NET_LINK_UV_TLS_H

#include "net/link/uv/state.h"

bool tls_make_identity(Bytes *pem, Error *error);
SSL_CTX *tls_server_context(const Identity *identity, char fingerprint[FINGERPRINT_BYTES], Error *error);

/* The loop's own, made at first need. NULL when memory runs out. */
SSL_CTX *tls_client_context(Loop *loop);

bool tls_attach(Connection *connection, SSL_CTX *context);

/* These give a count of bytes (for a finished handshake, 1), TRAFFIC_AGAIN or TRAFFIC_OVER. */
int tls_shake(Connection *connection, const char **cause);
int tls_read(Connection *connection, void *bytes, int size);
int tls_write(Connection *connection, const void *bytes, int size);
void tls_say_goodbye(Connection *connection);

bool tls_fingerprint(const X509 *certificate, char fingerprint[FINGERPRINT_BYTES]);

/* Whether an authority that the system trusts says that the server is the host that was asked for. */
bool tls_is_vouched_for(Connection *connection);

#endif
