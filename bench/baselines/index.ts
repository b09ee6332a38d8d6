import { execSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { Poster } from '../client.js';
import type { Player } from '../player.js';
import type { Database, Site } from '../site.js';

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export function startBaseline(site: Site, name: 'nothing' | 'broadcast'): Promise<string> {
  return site.run(beside(`${name}.js`)).url();
}

/** Installs boardgame.io in the site's folder, and starts it. Gives the way for a player to join. */
export async function startPeer(site: Site, database: Database): Promise<() => Player> {
  const folder = `${site.folder}/peer`;
  // It is not compiled, so it is taken from the source.
  cpSync(beside('../../../bench/baselines/peer'), folder, { recursive: true });
  execSync('npm ci --ignore-scripts --no-audit --no-fund --loglevel=error', { cwd: folder });
  const env = { DATABASE_URL: database.url, NODE_ENV: 'production' };
  const url = await site.run(`${folder}/server.js`, [], env).url();
  const { connect } = (await import(pathToFileURL(`${folder}/player.js`).href)) as {
    connect: (url: string, post: Poster['post']) => Player;
  };
  return () => {
    const poster = new Poster(url);
    return connect(url, (path, json) => poster.post(path, json));
  };
}

export const PEERS_GUESSES = `SELECT sum(json_array_length(state -> 'G' -> 'attempts')) FROM "Games"`;
