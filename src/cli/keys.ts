import { createReadStream } from 'node:fs';
import { exchange, jwksUrlOf } from '../lib/client/http.js';
import { readJwks, type Jwks, type PublicKey } from '../receipts/domain/public-key.js';
import { Refusal } from '../refusal.js';
import { fileErrorText, readUpTo } from './files.js';
import { boundedFetch, REPLY_TIMEOUT_MS } from './http.js';
import { describeError } from './output.js';
import { serverUrl } from './values.js';

const LARGEST_BYTES = 1024 * 1024;

/** The keys that `--keys` names: a JWKS in a file or at a URL, or that of the site at a URL. */
export async function readKeys(source: string): Promise<PublicKey[]> {
  const json = await (/^https?:\/\//i.test(source) && URL.canParse(source) ? download(source) : load(source));
  const keys = readJwks(json);
  // Unusable keys must not pass for a forged transcript.
  if (keys instanceof Refusal)
    throw new Error(`--keys: ${source}: ${keys.message} Fetch it from the site again.`);
  if (keys?.length === 0 && (json as Jwks).keys.length > 0)
    throw new Error(`--keys: ${source} has no Ed25519 key for checking signatures.`);
  if (keys) return keys;
  throw new Error(
    `--keys: ${source} is not a JWKS. Give a site's address, or a copy of its /.well-known/jwks.json.`,
  );
}

/** It follows no redirect, as the address is what is trusted. */
async function download(address: string): Promise<unknown> {
  const get = (url: string): ReturnType<typeof exchange> =>
    exchange(boundedFetch, url, { method: 'GET', headers: {} }, { timeoutMs: REPLY_TIMEOUT_MS });
  let { status, json } = await get(address);
  if (!readJwks(json) && !address.endsWith('.json'))
    ({ status, json } = await get(jwksUrlOf(serverUrl(address))));
  if (status !== 200) throw new Error(`--keys: ${address} gives no keys (HTTP ${status}).`);
  return json;
}

async function load(file: string): Promise<unknown> {
  const bytes = await readUpTo(createReadStream(file), LARGEST_BYTES).catch((error: unknown) =>
    Promise.reject(
      new Error(
        `--keys: ${file} cannot be opened: ${fileErrorText(error)}. An address starts with http:// or https://.`,
      ),
    ),
  );
  // Its tables of encodings are slow to load, and most runs read no keys.
  const { decodeBuffer } = await import('encoding-sniffer');
  const text = decodeBuffer(bytes, { transportLayerEncodingLabel: 'utf-8' });
  try {
    return JSON.parse(text);
  } catch (error) {
    if (!text.includes('"keys"')) return null;
    throw new Error(
      `--keys: ${file} has a syntax error in its JSON: ${describeError(error).replace(/\s+/g, ' ')}.`,
      { cause: error },
    );
  }
}
