import { createPrivateKey, type KeyObject } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { decodeBuffer } from 'encoding-sniffer';
import { SetupError } from '../database/errors.js';
import { SigningKey } from './signing-key.js';

/** Why a file did not parse, by what it has. */
const FAULTS = [
  [/ENCRYPTED/, 'holds a key with a passphrase'],
  [/BEGIN OPENSSH/, "holds a key in OpenSSH's format"],
  [/BEGIN [A-Z ]*PRIVATE KEY/, 'holds a private key that is damaged or cut short'],
  [/BEGIN ([A-Z ]*PUBLIC KEY|CERTIFICATE)|^ssh-/, 'holds a public key, and no private one'],
  [/^\s*$/, 'is empty'],
] as const;

/** Its errors quote neither the file nor its name, as the key itself may have been given in place of a name. */
export function readKeyFile(file: string): SigningKey {
  const key = parse(read(file));
  if (key.asymmetricKeyType !== 'ed25519')
    throw unusable(`holds a key of type ${key.asymmetricKeyType ?? '?'}`);
  return new SigningKey(key);
}

function read(file: string): string {
  try {
    return decodeBuffer(readFileSync(file));
  } catch (error) {
    throw unusable(`cannot be read (${(error as NodeJS.ErrnoException).code ?? '?'})`);
  }
}

function parse(pem: string): KeyObject {
  try {
    // With no passphrase at all, OpenSSL would ask for one on the terminal.
    return createPrivateKey({ key: pem.replace(/^[ \t]+/gm, ''), passphrase: '' });
  } catch {
    throw unusable(FAULTS.find(([sign]) => sign.test(pem))?.[1] ?? 'holds no key in PEM');
  }
}

function unusable(why: string): SetupError {
  return new SetupError(
    `COWBELL_SIGNING_KEY_FILE (--signing-key-file) names a file that ${why}. It needs an Ed25519 key in PKCS #8 PEM, as from: openssl genpkey -algorithm ed25519`,
  );
}
