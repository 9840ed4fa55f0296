/* Making a certificate, and judging one. */
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>
#include <string.h>

#include "net/link/uv/tls.h"

enum { DAY = 24 * 60 * 60, SERIAL_BITS = 127 };

static bool extend(X509 *certificate, int kind, const char *value) {
    X509_EXTENSION *extension = X509V3_EXT_conf_nid(NULL, NULL, kind, value);
    bool ok = extension && X509_add_ext(certificate, extension, -1);
    X509_EXTENSION_free(extension);
    return ok;
}

static bool set_serial(X509 *certificate) {
    BIGNUM *serial = BN_new();
    bool ok = serial && BN_rand(serial, SERIAL_BITS, BN_RAND_TOP_ONE, BN_RAND_BOTTOM_ANY) &&
              BN_to_ASN1_INTEGER(serial, X509_get_serialNumber(certificate));
    BN_free(serial);
    return ok;
}

/* It is pinned, so it must never need renewing: its last date is the one that RFC 5280 gives for that. */
static bool fill(X509 *certificate, EVP_PKEY *key) {
    X509_NAME *name = X509_get_subject_name(certificate);
    return X509_set_version(certificate, X509_VERSION_3) && set_serial(certificate) &&
           X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, (const unsigned char *)"libgame server", -1,
                                      -1, 0) &&
           X509_set_issuer_name(certificate, name) &&
           X509_gmtime_adj(X509_getm_notBefore(certificate), -DAY) &&
           ASN1_TIME_set_string_X509(X509_getm_notAfter(certificate), "99991231235959Z") &&
           X509_set_pubkey(certificate, key) &&
           extend(certificate, NID_basic_constraints, "critical,CA:FALSE") &&
           extend(certificate, NID_ext_key_usage, "serverAuth") &&
           extend(certificate, NID_subject_alt_name, "DNS:localhost,IP:127.0.0.1,IP:::1") &&
           X509_sign(certificate, key, EVP_sha256());
}

/* P-256 is quick to sign with, and every TLS 1.3 client must have it. */
bool tls_make_identity(Bytes *pem, Error *error) {
    EVP_PKEY *key = EVP_PKEY_Q_keygen(NULL, NULL, "EC", "P-256");
    X509 *certificate = X509_new();
    BIO *out = BIO_new(BIO_s_secmem());
    bool ok = key && certificate && out && fill(certificate, key) && PEM_write_bio_X509(out, certificate) &&
              PEM_write_bio_PrivateKey(out, key, NULL, NULL, 0, NULL, NULL);
    if (ok) {
        pem->size = BIO_ctrl_pending(out);
        pem->data = calloc(pem->size + 1, 1);
        ok = pem->data && BIO_read(out, pem->data, (int)pem->size) == (int)pem->size;
    }
    BIO_free(out);
    X509_free(certificate);
    EVP_PKEY_free(key);
    ERR_clear_error();
    return ok || FAIL(error, ERROR_PLATFORM, "OpenSSL could not make a certificate");
}

bool tls_fingerprint(const X509 *certificate, char fingerprint[FINGERPRINT_BYTES]) {
    unsigned char digest[EVP_MAX_MD_SIZE];
    if (!certificate || !X509_digest(certificate, EVP_sha256(), digest, NULL)) return false;
    int at = snprintf(fingerprint, FINGERPRINT_BYTES, "sha256:");
    for (int i = 0; i < DIGEST_BYTES; i++) at += snprintf(fingerprint + at, 3, "%02x", digest[i]);
    return true;
}

static bool ask_for_host(X509_VERIFY_PARAM *terms, const char *host) {
    X509_VERIFY_PARAM_set_hostflags(terms, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    return X509_VERIFY_PARAM_set1_ip_asc(terms, host) || X509_VERIFY_PARAM_set1_host(terms, host, 0);
}

bool tls_is_vouched_for(Connection *connection) {
    Loop *loop = loop_of(connection);
    if (!loop->authorities && (loop->authorities = X509_STORE_new()))
        (void)X509_STORE_set_default_paths(loop->authorities);
    X509_STORE_CTX *chain = X509_STORE_CTX_new();
    bool vouched = chain && loop->authorities &&
                   X509_STORE_CTX_init(chain, loop->authorities, SSL_get0_peer_certificate(connection->tls),
                                       SSL_get_peer_cert_chain(connection->tls)) &&
                   X509_STORE_CTX_set_default(chain, "ssl_server") &&
                   ask_for_host(X509_STORE_CTX_get0_param(chain), connection->dial->address.host) &&
                   X509_verify_cert(chain) == 1;
    X509_STORE_CTX_free(chain);
    ERR_clear_error();
    return vouched;
}
