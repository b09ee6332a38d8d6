import { oneTo, tally } from '../../kit/client.js';
import { BUILT } from '../../kit/process.js';
import { until } from '../../kit/until.js';
import { Chance } from './chance.js';
import { Cluster } from './cluster.js';
import { Crowd } from './crowd.js';
import { FAULTS } from './faults.js';
import { readFeed } from './feed-reader.js';
import { judge } from './judge.js';
import { Ledger } from './ledger.js';
import { Organiser } from './organiser.js';
import { Player } from './player.js';
import { Pruner } from './pruner.js';

const PLAYERS = 24;
const FEED_READERS = ['subscribing', 'subscribing', 'paging', 'library'] as const;
const LEAST_BETWEEN_FAULTS = 100;

/**
 * Plays games under faults, and reports every breach of a promise. The seed settles the players' moves, and the
 * faults with their order, victims and lengths; not the secrets, or the instant at which a fault lands.
 */
export async function storm({
  seed,
  kinds = Object.keys(FAULTS),
  faults = kinds.length,
  commands = 0,
  embedded = false,
  program = BUILT,
}) {
  const cluster = new Cluster(embedded, program);
  const ledger = new Ledger();
  const pruner = new Pruner(cluster.env, new Chance(`${seed} pruner`), ledger);
  let crowd;
  try {
    await cluster.open();
    crowd = new Crowd(
      cluster.nodes.map(({ url }) => url),
      ledger,
    );
    for (const [index, way] of FEED_READERS.entries())
      void readFeed(way, new Chance(`${seed} reader ${index}`), crowd, ledger);
    const leave = startPlaying(seed, crowd, ledger);
    // A command that found no server would take the data folder, and keep the next server out.
    if (!embedded) pruner.start();

    const chance = new Chance(`${seed} faults`);
    const rounds = oneTo(Math.ceil(faults / kinds.length));
    const plan = rounds.flatMap(() => chance.shuffled(kinds)).slice(0, faults);
    for (const [index, kind] of plan.entries()) {
      await progress(ledger, (commands * index) / faults);
      await FAULTS[kind]({ node: chance.pick(cluster.nodes), postgres: cluster.postgres, chance, ledger });
    }
    await progress(ledger, commands);
    await leave();
    await pruner.finish();

    const dailies = ledger.points.size;
    const audit = await judge(cluster, crowd, ledger, pruner.archived());
    const subscribers = ledger.accounts.flatMap(({ seen }) => seen);
    return {
      seed,
      ...ledger.count,
      games: ledger.accounts.length,
      dailies,
      pruning: { ...pruner.count, games: ledger.pruned.size },
      tournaments: ledger.tournaments.length,
      subscribers: subscribers.length,
      deliveries: subscribers.reduce((sum, { length }) => sum + length, 0),
      feedEntries: ledger.feeds.map(({ length }) => length),
      faults: tally(plan),
      audit,
      breaches: ledger.breaches,
    };
  } finally {
    await pruner.stop();
    await crowd?.dismiss();
    await cluster.close();
  }
}

/** Waits until play has picked up again, and so many commands have been acknowledged. */
async function progress({ count }, commands) {
  const goal = Math.max(commands, count.commands + LEAST_BETWEEN_FAULTS);
  while (count.commands < goal) {
    const before = count.commands;
    await until(() => count.commands > before);
  }
}

/** Gives the way to have everyone finish their game, and leave. */
function startPlaying(seed, crowd, ledger) {
  let leaving = false;
  const busy = { players: 0, subscribers: 0 };
  const busyWith = async (who: keyof typeof busy, work) => {
    busy[who]++;
    await work.finally(() => busy[who]--);
  };
  const play = async (number) => {
    for (let round = number; !leaving; round++) {
      const name = `${seed} player ${number} game ${round}`;
      const player = new (round % 9 === 0 ? Organiser : Player)(name, crowd, ledger);
      ledger.playingSince.set(player, Date.now());
      try {
        await player.play(round);
        void busyWith(
          'subscribers',
          Promise.all(player.watching).then(() => ledger.playingSince.delete(player)),
        );
      } catch (error) {
        ledger.breach('refused', String(error));
      }
    }
  };
  for (const number of oneTo(PLAYERS)) void busyWith('players', play(number));
  return async () => {
    leaving = true;
    // A game whose last move was lost never ends, so after a breach its subscribers are not waited for.
    await until(() => busy.players === 0 && (busy.subscribers === 0 || ledger.breaches.length > 0)).catch(
      () => ledger.breach('stuck', `These never finished: ${JSON.stringify(busy)}`),
    );
  };
}
