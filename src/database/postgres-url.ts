import { userInfo } from 'node:os';
import { SetupError } from './errors.js';

// libpq lets a URL leave out its host, and the URL standard does not.
const NO_HOST = 'no-host.invalid';
const BEFORE_NO_HOST = /^postgres(ql)?:\/\/([^/?#]*@)?(?=(:\d*)?([/?]|$))/;
const SEVERAL_HOSTS = /^[^/]*\/\/([^/?#]*@)?[^/?#@]*,[^/?#@]*([/?]|$)|[?&]host=[^&]*,/;
/** Without a host, psql goes to a socket. Where that is depends on who built it. */
const LOCAL_HOSTS = ['localhost', '/var/run/postgresql', '/tmp'];

/** Safeguards of libpq's that the driver would silently ignore, with their variables. */
const UNENFORCED = {
  gssencmode: 'PGGSSENCMODE',
  require_auth: 'PGREQUIREAUTH',
  requirepeer: 'PGREQUIREPEER',
  requiressl: 'PGREQUIRESSL',
  sslcertmode: 'PGSSLCERTMODE',
  sslcrl: 'PGSSLCRL',
  sslcrldir: 'PGSSLCRLDIR',
};

/** Reads a URL as psql does. An error names the setting, and never quotes the URL, which may hold a password. */
export function readPostgresUrl(text: string, setting = 'DATABASE_URL'): URL {
  if (SEVERAL_HOSTS.test(text))
    throw new SetupError(
      `${setting} names several hosts. Give one: the primary, or a proxy that follows it.`,
    );
  const whole = text.replace(BEFORE_NO_HOST, `$&${NO_HOST}`);
  if (!/^postgres(ql)?:\/\//.test(whole) || !URL.canParse(whole))
    throw new SetupError(
      `${setting} must look like postgres://user:password@host:5432/database, with any / # or ? in the password percent-encoded.`,
    );
  const url = new URL(whole);
  if (url.searchParams.has('service'))
    throw new SetupError(
      `${setting} names a service, and no service file is read. Give its host and database.`,
    );
  const database = url.searchParams.get('dbname');
  if (database) url.pathname = `/${database}`;
  url.password = url.password.replace(/%(?![0-9a-f]{2})/gi, '%25');
  try {
    decodeURIComponent(url.username + url.password + url.pathname);
  } catch {
    throw new SetupError(
      `${setting} has a % that is no valid escape. In a password or a name, % is written %25.`,
    );
  }
  refuseUnenforced(url, setting);
  return url;
}

/** Whether the server must prove, over TLS, that it knows the password too. */
export function needsChannelBinding({ searchParams }: URL): boolean {
  return !/^(disable|prefer|)$/.test(
    searchParams.get('channel_binding') ?? process.env.PGCHANNELBINDING ?? '',
  );
}

function refuseUnenforced({ searchParams }: URL, setting: string): void {
  for (const [name, variable] of Object.entries(UNENFORCED))
    if (!/^(disable|prefer|allow|0|)$/.test(searchParams.get(name) ?? process.env[variable] ?? ''))
      throw new SetupError(
        `${setting} has ${name} (${variable}), which Cowbell cannot enforce. Remove it, and use sslmode=verify-full.`,
      );
}

/** The host, port and database, for a message. */
export function addressOf(url: URL): string {
  const port = url.searchParams.get('port') ?? url.port;
  return `${hostsOf(url)[0] ?? ''}${port && `:${port}`}${url.pathname}`;
}

/** Connection strings for the driver, to be tried in turn: psql too tries with and without TLS. */
export function connectionStrings(url: URL): string[] {
  return hostsOf(url).flatMap((host) =>
    (host.startsWith('/') ? ['disable'] : tlsModesOf(url)).map((sslmode) => {
      const way = new URL(url);
      const { searchParams: settings } = way;
      if (way.hostname === NO_HOST) settings.set('host', host);
      if (!way.username && !settings.has('user'))
        settings.set('user', process.env.PGUSER ?? process.env.USER ?? userInfo().username);
      const authority = authorityOf(url);
      if (authority === 'system' || sslmode === 'disable') settings.delete('sslrootcert');
      else if (authority) settings.set('sslrootcert', authority);
      if (sslmode) settings.set('sslmode', sslmode);
      settings.set('uselibpqcompat', 'true');
      return way.href;
    }),
  );
}

function hostsOf({ hostname, searchParams }: URL): string[] {
  const named = hostname === NO_HOST ? searchParams.get('hostaddr') : hostname.replace(/%2f/gi, '/');
  const host = searchParams.get('host') ?? named ?? process.env.PGHOST;
  return host ? [host] : LOCAL_HOSTS;
}

function authorityOf({ searchParams }: URL): string | undefined {
  return searchParams.get('sslrootcert') ?? process.env.PGSSLROOTCERT;
}

/** Null leaves it to the driver's own settings. */
function tlsModesOf(url: URL): (string | null)[] {
  const { searchParams } = url;
  const authority = authorityOf(url);
  const isSetOtherwise = ['ssl', 'sslcert', 'sslrootcert', 'sslnegotiation'].some((key) =>
    searchParams.has(key),
  );
  const mode = searchParams.get('sslmode') ?? (isSetOtherwise ? null : (process.env.PGSSLMODE ?? 'prefer'));
  // Anyone can get a certificate from a public authority, so it proves nothing without the host's name.
  if (authority === 'system' || (mode === 'verify-ca' && !authority)) return ['verify-full'];
  if (mode === 'allow') return ['disable', 'prefer'];
  if (mode === 'prefer') return ['prefer', 'disable'];
  return [mode === 'no-verify' ? 'prefer' : mode];
}
