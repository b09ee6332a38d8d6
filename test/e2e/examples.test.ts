import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, it } from '@jest/globals';
import { oneTo } from '../kit/client.js';
import { headCursor } from '../kit/feed.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';
import { TcpProxy } from '../kit/tcp-proxy.js';

const newSite = withSites();
const example = (site, name, ...args) =>
  site.run(args, {}, [process.execPath, resolve(`examples/${name}.js`)]);
const portOf = ({ url }) => new URL(url).port;

it('has a bot that solves a contest though the server is killed during a guess', async () => {
  const site = await newSite();
  const first = await site.spawn();
  const proxy = await new TcpProxy(Number(portOf(first))).open();
  try {
    const guessing = proxy.intercept('submitGuess');
    const bot = example(site, 'bot', `http://127.0.0.1:${proxy.port}`);
    await guessing;
    await first.stop('SIGKILL');
    const second = await site.start({ PORT: portOf(first) });

    const { code, output } = await bot.exit;
    const [, gameId] = /Game (\S+) is valid, and signed by the site\.\n$/.exec(output) ?? [];
    const [turn] = (await second.contest(gameId)).turns;
    expect([code, turn.status]).toEqual([0, 'SOLVED']);
    expect(turn.attempts.map(({ guess }) => guess)).toEqual(output.match(/^\d{4}/gm));
  } finally {
    proxy.close();
  }
});

it('has a feed reader that goes on from its cursor file, and across a restart of the server', async () => {
  const site = await newSite();
  let server = await site.spawn();
  const file = `${site.folder}.cursor`;
  const hasRead = (reader, position) => until(() => new RegExp(`^${position} `, 'm').test(reader.output()));
  const { host } = await server.playing();
  const first = example(site, 'feed-reader', server.url, file);
  await hasRead(first, 2);
  const earlier = await first.stop('SIGINT');

  await server.guess(host, '1234');
  const second = example(site, 'feed-reader', server.url, file);
  await hasRead(second, 3);
  await server.stop('SIGKILL');
  server = await site.spawn({ PORT: portOf(server) });
  await server.guess(host, '5314');
  await hasRead(second, 6);
  const later = await second.stop('SIGINT');

  expect([earlier.code, later.code]).toEqual([0, 0]);
  expect((earlier.output + later.output).match(/^\d+/gm).map(Number)).toEqual(oneTo(6));
  expect(readFileSync(file, 'utf8')).toBe(await headCursor(server));
});
