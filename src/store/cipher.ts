import { createCipheriv, createDecipheriv, createHmac, randomBytes, scryptSync } from 'node:crypto';

// A sealed value is `aes1:<key id>:<base64 of salt, nonce, tag, ciphertext>`. None of these may ever change.
const SEALED = /^aes1:([0-9a-f]{12}):/;
const ALGORITHM = 'aes-256-gcm';
const SCRYPT_SALT = 'parlor store key 1';
const SCRYPT_COST = { N: 2 ** 14, r: 8, p: 1 };
const SALT_END = 12;
const NONCE_END = 24;
const TAG_END = 40;

/** Turns text into what is stored, and back. A sealed value is bound to its key, so it cannot be moved to another. */
export interface Cipher {
  /** Tells one STORE_KEY from another. `undefined` if there is none, and text is stored as it is. */
  readonly keyId: string | undefined;
  seal(key: string, text: string): string;
  /** `undefined` if the value was altered, or not sealed by this cipher. */
  open(key: string, stored: string): string | undefined;
}

export function keyIdOf(stored: string): string | undefined {
  return SEALED.exec(stored)?.[1];
}

const noCipher: Cipher = {
  keyId: undefined,
  seal: (_key, text) => text,
  open: (_key, stored) => (SEALED.test(stored) ? undefined : stored),
};

export function createCipher(passphrase: string | undefined): Cipher {
  if (passphrase === undefined) return noCipher;
  const master = scryptSync(passphrase.normalize('NFC'), SCRYPT_SALT, 32, SCRYPT_COST);
  // A key for each value, because one GCM key is safe for only 2^32 random nonces.
  const derive = (salt: Buffer | string): Buffer => createHmac('sha256', master).update(salt).digest();
  const keyId = derive('key id').toString('hex', 0, 6);
  const prefix = `aes1:${keyId}:`;

  return {
    keyId,
    seal(key, text) {
      const random = randomBytes(NONCE_END);
      const cipher = createCipheriv(ALGORITHM, derive(random.subarray(0, SALT_END)), random.subarray(SALT_END));
      cipher.setAAD(Buffer.from(key));
      const ciphertext = [cipher.update(text, 'utf8'), cipher.final()];
      return prefix + Buffer.concat([random, cipher.getAuthTag(), ...ciphertext]).toString('base64');
    },
    open(key, stored) {
      const bytes = Buffer.from(stored.slice(prefix.length), 'base64');
      if (!stored.startsWith(prefix) || bytes.length < TAG_END) return undefined;
      const valueKey = derive(bytes.subarray(0, SALT_END));
      const decipher = createDecipheriv(ALGORITHM, valueKey, bytes.subarray(SALT_END, NONCE_END));
      decipher.setAAD(Buffer.from(key)).setAuthTag(bytes.subarray(NONCE_END, TAG_END));
      try {
        return Buffer.concat([decipher.update(bytes.subarray(TAG_END)), decipher.final()]).toString();
      } catch {
        return undefined;
      }
    },
  };
}
