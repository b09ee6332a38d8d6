import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Poster } from '../client.js';
import type { Player } from '../player.js';
import type { Database, Site } from '../site.js';

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export const BARE_TABLE = 'CREATE TABLE bare (id uuid PRIMARY KEY, guess text)';
export const BARE_INSERT = { name: 'insert', text: `INSERT INTO bare VALUES ($1, '1234')` } as const;

export function startBaseline(
  site: Site,
  name: 'nothing' | 'broadcast',
  database?: Database,
): Promise<string> {
  return site.run(beside(`${name}.js`), [], { DATABASE_URL: database?.url ?? '' }).url();
}

/** Installs a peer in the site's folder, and gives its own. It is not compiled, so it is taken from the source. */
export function installPeer(site: Site, name: 'boardgame' | 'emmett'): string {
  const folder = `${site.folder}/${name}`;
  cpSync(beside(`../../../bench/baselines/${name}`), folder, { recursive: true });
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: folder });
  return folder;
}

/** Gives the way for a player to join. */
export async function startBoardgame(site: Site, database: Database): Promise<() => Player> {
  const folder = installPeer(site, 'boardgame');
  const url = await site.run(`${folder}/server.js`, [], { DATABASE_URL: database.url }).url();
  const { connect } = (await import(pathToFileURL(`${folder}/player.js`).href)) as {
    connect: (url: string, post: Poster['post']) => Player;
  };
  return () => {
    const poster = new Poster(url);
    return connect(url, (path, json) => poster.post(path, json));
  };
}

export const BOARDGAMES_GUESSES = `SELECT sum(json_array_length(state -> 'G' -> 'attempts')) FROM "Games"`;
