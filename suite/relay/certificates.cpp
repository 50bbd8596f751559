#include "suite/relay/certificates.hpp"

#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <initializer_list>
#include <memory>
#include <stdexcept>

namespace sanki::relay {
namespace {

using KeyPointer = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using CertificatePointer = std::unique_ptr<X509, decltype(&X509_free)>;
using Extensions = std::initializer_list<std::pair<int, const char*>>;

void require_openssl(bool succeeded) {
    if (!succeeded) throw std::runtime_error("OpenSSL could not make a certificate for the relay");
}

KeyPointer new_key() {
    KeyPointer key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    require_openssl(key != nullptr);
    return key;
}

/// Without an `issuer`, it signs itself.
CertificatePointer certify(const char* subject, EVP_PKEY* key, Extensions extensions, X509* issuer, EVP_PKEY* signer) {
    constexpr long hour = 3600;
    CertificatePointer certificate(X509_new(), X509_free);
    X509* made = certificate.get();
    require_openssl(made != nullptr);
    X509_set_version(made, X509_VERSION_3);
    ASN1_INTEGER_set(X509_get_serialNumber(made), issuer == nullptr ? 1 : 2);
    X509_gmtime_adj(X509_getm_notBefore(made), -hour);
    X509_gmtime_adj(X509_getm_notAfter(made), hour * 24 * 7);
    X509_set_pubkey(made, key);
    X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC,
                               reinterpret_cast<const unsigned char*>(subject), -1, -1, 0);
    if (issuer == nullptr) issuer = made;
    X509_set_issuer_name(made, X509_get_subject_name(issuer));
    X509V3_CTX context{};
    X509V3_set_ctx(&context, issuer, made, nullptr, nullptr, 0);
    for (const auto& [number, value] : extensions) {
        const std::unique_ptr<X509_EXTENSION, decltype(&X509_EXTENSION_free)> extension(
            X509V3_EXT_conf_nid(nullptr, &context, number, value), X509_EXTENSION_free);
        require_openssl(extension != nullptr && X509_add_ext(made, extension.get(), -1) == 1);
    }
    require_openssl(X509_sign(made, signer, EVP_sha256()) > 0);
    return certificate;
}

template <class Write>
std::string pem_from(Write write) {
    const std::unique_ptr<BIO, decltype(&BIO_free)> memory(BIO_new(BIO_s_mem()), BIO_free);
    require_openssl(memory != nullptr && write(memory.get()) == 1);
    char* bytes = nullptr;
    const auto size = static_cast<std::size_t>(BIO_get_mem_data(memory.get(), &bytes));
    return {bytes, size};
}

}  // namespace

Certificates make_certificates() {
    const KeyPointer authority_key = new_key();
    const KeyPointer server_key = new_key();
    const auto authority = certify("sanki live authority", authority_key.get(),
                                   {{NID_basic_constraints, "critical,CA:TRUE,pathlen:0"},
                                    {NID_key_usage, "critical,keyCertSign"},
                                    {NID_subject_key_identifier, "hash"}},
                                   nullptr, authority_key.get());
    const auto server = certify("sanki live relay", server_key.get(),
                                {{NID_basic_constraints, "critical,CA:FALSE"},
                                 {NID_key_usage, "critical,digitalSignature"},
                                 {NID_ext_key_usage, "serverAuth"},
                                 {NID_subject_alt_name, "IP:127.0.0.1,DNS:localhost"},
                                 {NID_authority_key_identifier, "keyid"}},
                                authority.get(), authority_key.get());
    return {pem_from([&](BIO* out) { return PEM_write_bio_X509(out, authority.get()); }),
            pem_from([&](BIO* out) { return PEM_write_bio_X509(out, server.get()); }), pem_from([&](BIO* out) {
                return PEM_write_bio_PrivateKey(out, server_key.get(), nullptr, nullptr, 0, nullptr, nullptr);
            })};
}

}  // namespace sanki::relay
