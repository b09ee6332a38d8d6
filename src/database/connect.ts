import pg from 'pg';
import { messageOf, SetupError } from './errors.js';
import { addressOf, connectionStrings, readPostgresUrl } from './postgres-url.js';

export const CONNECT_TIMEOUT_MS = 5000;

export interface Connected {
  readonly client: pg.Client;
  /** The one that worked, of those that the URL allows. */
  readonly connectionString: string;
}

/** By the error's code and message. If several tries fail, the cause that is listed first is reported. */
const ADVICE: readonly (readonly [cause: RegExp, cure: string])[] = [
  [/^3D000/, 'Create the database, or name another in'],
  [/^28P01|password must be a/, 'Give the right user and password in'],
  [/^42501/, 'Grant the role CONNECT, or name another in'],
  [/^53300/, 'Free some connections, or name a pooler in'],
  [/^ENOENT .* open /, 'Give the right path to the certificate or key in'],
  [/^ERR_TLS_CERT_ALTNAME/, "Use the host's name as its certificate has it, or sslmode=verify-ca, in"],
  [/^\w*CERT|^UNABLE_TO_VERIFY/, 'Add sslrootcert=FILE, or use sslmode=require, which does not verify, in'],
  [/^28000/, "Let the role in through the server's pg_hba.conf, or change the user or sslmode in"],
  [/does not support SSL/, 'Turn on ssl in the server, or use sslmode=disable in'],
  [/^/, 'Check that it is running, and that its host and port are right in'],
];

/** Connects as psql would, or fails with the cause and its cure. */
export async function connectTo(text: string, setting: string, config: pg.ClientConfig): Promise<Connected> {
  const url = readPostgresUrl(text, setting);
  const failures: unknown[] = [];
  for (const connectionString of connectionStrings(url)) {
    try {
      const client = new pg.Client({
        ...config,
        connectionString,
        connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
      });
      // The driver leaves its socket open when it has no password to give.
      await client.connect().catch((error: unknown) => {
        client.connection.stream.destroy();
        throw error;
      });
      return { client, connectionString };
    } catch (error) {
      // TLS was only a second try, so its absence does not explain the first failure.
      if (failures.length === 0 || !/does not support SSL/.test(messageOf(error))) failures.push(error);
      if (messageOf(error).includes('timeout')) break;
    }
  }
  const [failure] = failures.sort((a, b) => causeOf(a) - causeOf(b));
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
