import pg from 'pg';
import { ChannelBoundClient } from './channel-bound-client.js';
import { messageOf, SetupError } from './errors.js';
import { addressOf, connectionStrings, needsChannelBinding, readPostgresUrl } from './postgres-url.js';

const CONNECT_TIMEOUT_MS = 5000;

export interface Connected {
  readonly client: pg.Client;
  /** How to connect again in the way that worked, of those that the URL allows. */
  readonly pool: pg.PoolConfig;
}

const NO_TLS = /does not support SSL/;

/** By the error's code and message. If several tries fail, the cause that is listed first is reported. */
const ADVICE: readonly (readonly [cause: RegExp, cure: string])[] = [
  [/^3D000/, 'Create the database, or name another in'],
  [/^28P01|password must be a/, 'Give the right user and password, with any % written %25, in'],
  [/channel binding/, 'Turn on ssl and scram-sha-256 in the server, or remove channel_binding from'],
  [/^42501/, 'Grant the role CONNECT, or name another in'],
  [/^53300/, 'Free some connections, or name a pooler in'],
  [/^ENOENT .* open /, 'Give the right path to the certificate or key in'],
  [/^ERR_TLS_CERT_ALTNAME/, "Use the host's name as its certificate has it, or sslmode=verify-ca, in"],
  [/^\w*CERT|^UNABLE_TO_VERIFY/, 'Add sslrootcert=FILE, or use sslmode=require, which does not verify, in'],
  [/^28000/, "Let the role in through the server's pg_hba.conf, or change the user or sslmode in"],
  [NO_TLS, 'Turn on ssl in the server, or use sslmode=disable in'],
  [/^/, 'Check that it is running, and that its host and port are right in'],
];

/** Connects as psql would, or fails with the cause and its cure. */
export async function connectTo(text: string, setting: string, config: pg.ClientConfig): Promise<Connected> {
  const url = readPostgresUrl(text, setting);
  const Client = needsChannelBinding(url) ? ChannelBoundClient : pg.Client;
  const failures: unknown[] = [];
  for (const connectionString of connectionStrings(url)) {
    try {
      const way = { connectionString, connectionTimeoutMillis: CONNECT_TIMEOUT_MS };
      const client = new Client({ ...config, ...way });
      // The driver leaves its socket open when it has no password to give.
      await client.connect().catch((error: unknown) => {
        client.connection.stream.destroy();
        throw error;
      });
      return { client, pool: { ...way, Client } };
    } catch (error) {
      failures.push(error);
      if (messageOf(error).includes('timeout')) break;
    }
  }
  // If a try without TLS failed too, its absence explains nothing.
  const [failure = failures[0]] = failures
    .filter((error) => !NO_TLS.test(messageOf(error)))
    .sort((a, b) => causeOf(a) - causeOf(b));
  const cure = ADVICE[causeOf(failure)]?.[1] ?? '';
  throw new SetupError(
    `Cannot connect to Postgres at ${addressOf(url)} (${inWords(failure)}). ${cure} ${setting}.`,
  );
}

function causeOf(error: unknown): number {
  const { code = '' } = error as { code?: string };
  return ADVICE.findIndex(([cause]) => cause.test(`${code} ${messageOf(error)}`));
}

function inWords(error: unknown): string {
  const message = messageOf(error);
  return message.includes('password must be a') ? 'it asks for a password' : message;
}
