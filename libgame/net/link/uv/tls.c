#include "net/link/uv/tls.h"

#include <openssl/err.h>
#include <openssl/pem.h>
#include <string.h>

enum { FREE_KEY_UPDATES = 16, BYTES_TO_A_KEY = 64 << 10 };

static const unsigned char protocols[] = "\x09" LINK_PROTOCOL;
_Static_assert(sizeof LINK_PROTOCOL - 1 == 9, "the name follows its length");

static int transport_result(BIO *transport, int result, int direction) {
    BIO_clear_retry_flags(transport);
    if (result == TRAFFIC_AGAIN) BIO_set_flags(transport, direction | BIO_FLAGS_SHOULD_RETRY);
    return result < 0 ? -1 : result;
}

static int transport_read(BIO *transport, char *bytes, int size) {
    return transport_result(transport, traffic_receive_raw(BIO_get_data(transport), bytes, size),
                            BIO_FLAGS_READ);
}

static int transport_write(BIO *transport, const char *bytes, int size) {
    return transport_result(transport, traffic_send_raw(BIO_get_data(transport), bytes, size),
                            BIO_FLAGS_WRITE);
}

static long transport_control(BIO *transport, int command, long number, void *pointer) {
    (void)transport, (void)number, (void)pointer;
    return command == BIO_CTRL_FLUSH;
}

static BIO *make_transport(Loop *loop) {
    if (!loop->transport) {
        loop->transport = BIO_meth_new(BIO_TYPE_SOURCE_SINK, "libgame");
        if (!loop->transport) return NULL;
        BIO_meth_set_read(loop->transport, transport_read);
        BIO_meth_set_write(loop->transport, transport_write);
        BIO_meth_set_ctrl(loop->transport, transport_control);
    }
    return BIO_new(loop->transport);
}

/* A change of keys is work that yields no input, so no limit on the rate of input would see a stream of them.
 */
static void count_key_updates(int sent, int version, int type, const void *bytes, size_t size, SSL *tls,
                              void *argument) {
    (void)version, (void)argument;
    if (sent || type != SSL3_RT_HANDSHAKE || !size || *(const uint8_t *)bytes != SSL3_MT_KEY_UPDATE) return;
    Connection *connection = BIO_get_data(SSL_get_rbio(tls));
    int64_t traffic = connection->head.bytes_in + connection->head.bytes_out;
    if (++connection->key_updates > FREE_KEY_UPDATES + traffic / BYTES_TO_A_KEY)
        connection_end(connection, LINK_HUNG_UP, "it changed its keys too often");
}

/* Sessions are not resumed, so there are no tickets to guard and every connection proves the certificate. */
static SSL_CTX *make_context(const SSL_METHOD *method) {
    SSL_CTX *context = SSL_CTX_new(method);
    if (!context || !SSL_CTX_set_min_proto_version(context, TLS1_3_VERSION))
        return SSL_CTX_free(context), NULL;
    SSL_CTX_set_mode(context, SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER |
                                  SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(context, 1);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_msg_callback(context, count_key_updates);
    return context;
}

static int choose_protocol(SSL *tls, const unsigned char **chosen, unsigned char *length,
                           const unsigned char *offered, unsigned size, void *argument) {
    (void)tls, (void)argument;
    for (unsigned at = 0; at + sizeof protocols - 1 <= size; at += 1U + offered[at]) {
        if (memcmp(offered + at, protocols, sizeof protocols - 1) != 0) continue;
        *chosen = protocols + 1;
        *length = protocols[0];
        return SSL_TLSEXT_ERR_OK;
    }
    return SSL_TLSEXT_ERR_NOACK;
}

static const char *last_cause(const char *otherwise) {
    const char *cause = ERR_reason_error_string(ERR_peek_last_error());
    return cause ? cause : otherwise;
}

/* OpenSSL would otherwise ask on the terminal. */
static int no_passphrase(char *text, int size, int writing, void *argument) {
    (void)writing, (void)argument;
    if (size > 0) *text = 0;
    return -1;
}

static bool use_certificates(SSL_CTX *context, const Identity *identity, Error *error) {
    const char *path = identity->certificate_path;
    BIO *pem = BIO_new_mem_buf(identity->certificate.data, (int)identity->certificate.size);
    if (!pem) return FAIL_MEMORY(error);
    int count = 0;
    bool ok = true;
    for (X509 *next; ok && (next = PEM_read_bio_X509(pem, NULL, no_passphrase, NULL)); count++) {
        ok = (count ? SSL_CTX_add1_chain_cert(context, next) : SSL_CTX_use_certificate(context, next)) == 1;
        X509_free(next);
    }
    BIO_free(pem);
    if (!ok || ERR_GET_REASON(ERR_peek_last_error()) != PEM_R_NO_START_LINE)
        return FAIL(error, ERROR_DATA, "%s: a certificate in it cannot be used: %s", path,
                    last_cause("damaged"));
    return count || FAIL(error, ERROR_DATA, "%s: there is no certificate in PEM form in it", path);
}

static bool use_key(SSL_CTX *context, const Identity *identity, Error *error) {
    BIO *pem = BIO_new_mem_buf(identity->key.data, (int)identity->key.size);
    if (!pem) return FAIL_MEMORY(error);
    EVP_PKEY *key = PEM_read_bio_PrivateKey(pem, NULL, no_passphrase, NULL);
    BIO_free(pem);
    if (!key)
        return FAIL(error, ERROR_DATA,
                    "%s: there is no private key in PEM form in it, or it needs a passphrase",
                    identity->key_path);
    bool ok = X509_check_private_key(SSL_CTX_get0_certificate(context), key) == 1 &&
              SSL_CTX_use_PrivateKey(context, key) == 1;
    EVP_PKEY_free(key);
    return ok || FAIL(error, ERROR_DATA, "%s: this is not the key of the certificate in %s",
                      identity->key_path, identity->certificate_path);
}

SSL_CTX *tls_server_context(const Identity *identity, char fingerprint[FINGERPRINT_BYTES], Error *error) {
    SSL_CTX *context = make_context(TLS_server_method());
    bool ok = (context || FAIL_MEMORY(error)) && use_certificates(context, identity, error) &&
              use_key(context, identity, error) &&
              (tls_fingerprint(SSL_CTX_get0_certificate(context), fingerprint) || FAIL_MEMORY(error));
    ERR_clear_error();
    if (!ok) return SSL_CTX_free(context), NULL;
    SSL_CTX_set_alpn_select_cb(context, choose_protocol, NULL);
    return context;
}

/* The handshake still proves that the server has the certificate's key. dial_judge() decides whose it is. */
static int judge_later(X509_STORE_CTX *chain, void *argument) {
    (void)chain, (void)argument;
    return 1;
}

SSL_CTX *tls_client_context(Loop *loop) {
    if (!loop->client_tls && (loop->client_tls = make_context(TLS_client_method())))
        SSL_CTX_set_cert_verify_callback(loop->client_tls, judge_later, NULL);
    return loop->client_tls;
}

static bool prepare_client(SSL *tls, Dial *dial) {
    char *host = dial->address.host;
    bool numeric = strchr(host, ':') || !host[strspn(host, "0123456789.")];
    SSL_set_connect_state(tls);
    return (numeric || SSL_set_tlsext_host_name(tls, host)) &&
           (dial->text || SSL_set_alpn_protos(tls, protocols, sizeof protocols - 1) == 0);
}

bool tls_attach(Connection *connection, SSL_CTX *context) {
    SSL *tls = connection->tls = SSL_new(context);
    BIO *transport = tls ? make_transport(loop_of(connection)) : NULL;
    if (transport) {
        BIO_set_data(transport, connection);
        SSL_set_bio(tls, transport, transport);
        SSL_set_accept_state(tls);
    }
    bool ok = transport && (!connection->dial || prepare_client(tls, connection->dial));
    ERR_clear_error();
    return ok;
}

/* SSL_get_error() would take an error that the host has left for this connection's. */
static void clear_errors(void) {
    if (ERR_peek_error()) ERR_clear_error();
}

static int outcome(const Connection *connection, int result) {
    if (result > 0) return result;
    int kind = SSL_get_error(connection->tls, result);
    clear_errors();
    return kind == SSL_ERROR_WANT_READ || kind == SSL_ERROR_WANT_WRITE ? TRAFFIC_AGAIN : TRAFFIC_OVER;
}

int tls_shake(Connection *connection, const char **cause) {
    clear_errors();
    int result = SSL_do_handshake(connection->tls);
    *cause = ERR_peek_error() ? "it does not speak TLS 1.3, so it is not a libgame server"
                              : "it hung up at once, and may be full";
    const unsigned char *chosen;
    unsigned length;
    SSL_get0_alpn_selected(connection->tls, &chosen, &length);
    connection->head.binary = length == protocols[0] && memcmp(chosen, protocols + 1, length) == 0;
    return outcome(connection, result);
}

int tls_read(Connection *connection, void *bytes, int size) {
    clear_errors();
    return outcome(connection, SSL_read(connection->tls, bytes, size));
}

int tls_write(Connection *connection, const void *bytes, int size) {
    clear_errors();
    return outcome(connection, SSL_write(connection->tls, bytes, size));
}

void tls_say_goodbye(Connection *connection) {
    (void)SSL_shutdown(connection->tls);
    clear_errors();
}
