//! The libraries' signatures, cipher and digests, in the few forms that the protocol uses.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine as _};
use chacha20poly1305::aead::Aead;
use chacha20poly1305::{KeyInit, XChaCha20Poly1305};
use hkdf::Hkdf;
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

/// A key, a digest or a random value.
pub(crate) type Bytes32 = [u8; 32];

pub(crate) const NONCE_BYTES: usize = 24;

pub(crate) fn digest(bytes: impl AsRef<[u8]>) -> Bytes32 {
    Sha256::digest(bytes).into()
}

/// HKDF-SHA-256.
pub(crate) fn derive(secret: &[u8], salt: &[u8], purpose: &str) -> Bytes32 {
    let mut key = [0; 32];
    let hkdf = Hkdf::<Sha256>::new(Some(salt), secret);
    hkdf.expand(purpose.as_bytes(), &mut key).expect("32 bytes is within its reach");
    key
}

/// XChaCha20-Poly1305, with the nonce first. That is the beginning of `random`.
pub(crate) fn encrypt(key: &Bytes32, random: &Bytes32, plain: &[u8]) -> Vec<u8> {
    let nonce = &random[..NONCE_BYTES];
    let sealed = XChaCha20Poly1305::new(key.into()).encrypt(nonce.into(), plain);
    [nonce, &sealed.expect("a message is far below the cipher's limit")].concat()
}

pub(crate) fn decrypt(key: &Bytes32, bytes: &[u8]) -> Option<Vec<u8>> {
    let (nonce, sealed) = bytes.split_at_checked(NONCE_BYTES)?;
    XChaCha20Poly1305::new(key.into()).decrypt(nonce.into(), sealed).ok()
}

/// A seat's BIP-340 key.
#[derive(Clone)]
pub(crate) struct SeatKey(SigningKey);

impl SeatKey {
    /// `None` for the few values that are no key, which chance never gives.
    pub(crate) fn new(secret: &Bytes32) -> Option<SeatKey> {
        SigningKey::from_bytes(secret).ok().map(SeatKey)
    }

    pub(crate) fn secret(&self) -> Bytes32 {
        self.0.to_bytes().into()
    }

    pub(crate) fn public(&self) -> Bytes32 {
        self.0.verifying_key().to_bytes().into()
    }

    pub(crate) fn sign(&self, digest: &Bytes32, random: &Bytes32) -> [u8; 64] {
        self.0.sign_raw(digest, random).expect("it fails once in 2^256").to_bytes()
    }
}

pub(crate) fn verify(public: &Bytes32, digest: &Bytes32, signature: &[u8; 64]) -> bool {
    match (VerifyingKey::from_bytes(public), Signature::try_from(&signature[..])) {
        (Ok(key), Ok(signature)) => key.verify_raw(digest, &signature).is_ok(),
        _ => false,
    }
}

pub(crate) fn to_hex(bytes: &[u8]) -> String {
    base16ct::lower::encode_string(bytes)
}

pub(crate) fn from_hex<const N: usize>(text: &str) -> Option<[u8; N]> {
    base16ct::lower::decode_vec(text).ok()?.try_into().ok()
}

pub(crate) fn to_base64(bytes: &[u8]) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

pub(crate) fn from_base64<T: TryFrom<Vec<u8>>>(text: &str) -> Option<T> {
    BASE64_URL_SAFE_NO_PAD.decode(text).ok()?.try_into().ok()
}
