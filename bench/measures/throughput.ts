import { BOARDGAMES_GUESSES, startBaseline, startBoardgame } from '../baselines/index.js';
import { overHttp, overSocket } from '../client.js';
import { checkStored, Crowd, STORED_GUESSES } from '../crowd.js';
import { compare, rounded, type Figure } from '../figure.js';
import { playerOn } from '../player.js';
import { alternate } from '../rounds.js';
import type { Site } from '../site.js';

const ROUNDS = 13;
const SECONDS = 2;
const UNIT = 'guesses a second';

export async function throughput(site: Site): Promise<Figure[]> {
  const [database, peersDatabase] = [await site.database(), await site.database()];
  const { url } = await site.serve(database);
  // Each player has an address of their own, and a rate that they cannot reach.
  const guarded = await site.serve(database, { COWBELL_RATE_LIMIT: '1000000', COWBELL_TRUST_PROXY: '1' });
  const nothingsUrl = await startBaseline(site, 'nothing');
  const crowds = {
    http: await Crowd.of(() => playerOn(overHttp(url))),
    nothing: await Crowd.of(() => playerOn(overHttp(nothingsUrl))),
    socket: await Crowd.of(async () => playerOn(await overSocket(url))),
    limited: await Crowd.of((index) =>
      playerOn(overHttp(guarded.url, { 'x-forwarded-for': `192.0.2.${index}` })),
    ),
    peer: await Crowd.of(await startBoardgame(site, peersDatabase)),
  };

  // The compiler takes longer than one round to settle.
  for (const crowd of Object.values(crowds)) await crowd.rate(3 * SECONDS);
  const { http, nothing, socket, limited, peer } = await alternate(ROUNDS, {
    http: () => crowds.http.rate(SECONDS),
    nothing: () => crowds.nothing.rate(SECONDS),
    socket: () => crowds.socket.rate(SECONDS),
    limited: () => crowds.limited.rate(SECONDS),
    peer: () => crowds.peer.rate(SECONDS),
  });
  for (const crowd of Object.values(crowds)) crowd.close();

  const acknowledged = crowds.http.acknowledged + crowds.socket.acknowledged + crowds.limited.acknowledged;
  checkStored('Cowbell', await database.number(STORED_GUESSES), acknowledged);
  // It replies before it stores, so its last moves may be missing.
  const peersStored = await peersDatabase.number(BOARDGAMES_GUESSES);
  return [
    compare('Against boardgame.io', [http, peer], UNIT),
    { name: 'boardgame.io stored', measured: `${peersStored} of ${crowds.peer.acknowledged} guesses` },
    compare('Against doing nothing', [http, nothing], UNIT),
    compare('WebSocket against HTTP', [socket, http], UNIT),
    compare('With limits on addresses, against without', [limited, http], UNIT),
    { name: 'Acknowledged guesses that were stored', measured: `all of about ${rounded(acknowledged)}` },
  ];
}
