// `relay::make_certificates`. Node can make keys, but no certificate.
import { generateKeyPairSync } from "node:crypto";
import forge from "node-forge";

const { pki } = forge;
const hour = 3_600_000;

function newKeys() {
  return generateKeyPairSync("rsa", {
    modulusLength: 2048,
    publicKeyEncoding: { type: "spki", format: "pem" },
    privateKeyEncoding: { type: "pkcs8", format: "pem" },
  });
}

/**
 * @param {string} name @param {string} publicKey @param {object[]} extensions @param {string} signer
 * @param {forge.pki.Certificate} [issuer] Without one, it signs itself.
 */
function certify(name, publicKey, extensions, signer, issuer) {
  const made = pki.createCertificate();
  made.serialNumber = issuer ? "02" : "01";
  made.validity = { notBefore: new Date(Date.now() - hour), notAfter: new Date(Date.now() + 7 * 24 * hour) };
  made.publicKey = pki.publicKeyFromPem(publicKey);
  made.setSubject([{ name: "commonName", value: name }]);
  made.setIssuer((issuer ?? made).subject.attributes);
  made.setExtensions(extensions);
  made.sign(pki.privateKeyFromPem(signer), forge.md.sha256.create());
  return made;
}

export function makeCertificates() {
  const [authorityKeys, serverKeys] = [newKeys(), newKeys()];
  const ofAuthority = [
    { name: "basicConstraints", critical: true, cA: true, pathLenConstraint: 0 },
    { name: "keyUsage", critical: true, keyCertSign: true },
    { name: "subjectKeyIdentifier" },
  ];
  const authority = certify("sanki live authority", authorityKeys.publicKey, ofAuthority, authorityKeys.privateKey);
  const ofServer = [
    { name: "basicConstraints", critical: true, cA: false },
    { name: "keyUsage", critical: true, digitalSignature: true, keyEncipherment: true },
    { name: "extKeyUsage", serverAuth: true },
    { name: "subjectAltName", altNames: [{ type: 7, ip: "127.0.0.1" }, { type: 2, value: "localhost" }] },
    { name: "authorityKeyIdentifier", keyIdentifier: authority.generateSubjectKeyIdentifier().getBytes() },
  ];
  const server = certify("sanki live relay", serverKeys.publicKey, ofServer, authorityKeys.privateKey, authority);
  return { authority: pki.certificateToPem(authority), server: pki.certificateToPem(server), server_key: serverKeys.privateKey };
}
