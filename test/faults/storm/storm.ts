import { verify } from '../../../src/lib/verify.js';
import race from '../../games/race.js';
import { oneTo, tally } from '../../kit/client.js';
import { BUILT, cowbell } from '../../kit/process.js';
import { until } from '../../kit/until.js';
import { Chance } from './chance.js';
import { Cluster } from './cluster.js';
import { Crowd } from './crowd.js';
import { FAULTS } from './faults.js';
import { readFeed } from './feed-reader.js';
import { Ledger } from './ledger.js';
import { Organiser } from './organiser.js';
import { DATE, Player } from './player.js';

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

    const chance = new Chance(`${seed} faults`);
    const rounds = oneTo(Math.ceil(faults / kinds.length));
    const plan = rounds.flatMap(() => chance.shuffled(kinds)).slice(0, faults);
    for (const [index, kind] of plan.entries()) {
      await progress(ledger, (commands * index) / faults);
      await FAULTS[kind]({ node: chance.pick(cluster.nodes), postgres: cluster.postgres, chance, ledger });
    }
    await progress(ledger, commands);
    await leave();

    const audit = await judge(cluster, crowd, ledger);
    const subscribers = ledger.accounts.flatMap(({ seen }) => seen);
    return {
      seed,
      ...ledger.count,
      games: ledger.accounts.length,
      dailies: ledger.points.size,
      tournaments: ledger.tournaments.length,
      subscribers: subscribers.length,
      deliveries: subscribers.reduce((sum, { length }) => sum + length, 0),
      feedEntries: ledger.feeds.map(({ length }) => length),
      faults: tally(plan),
      audit,
      breaches: ledger.breaches,
    };
  } finally {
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
      try {
        await player.play(round);
        void busyWith('subscribers', Promise.all(player.watching));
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

async function judge({ nodes, env }, crowd, ledger) {
  const chance = new Chance('judge');
  const events: unknown[] = [];
  for (const account of ledger.accounts) {
    const transcript = await crowd.ask(chance, 'query ($id: ID!) { transcript(gameId: $id) }', {
      id: account.gameId,
    });
    ledger.settle(account, transcript?.events ?? []);
    events.push(...(transcript?.events ?? []));
  }
  for (const account of ledger.tournaments) {
    const query = 'query ($id: ID!) { tournamentTranscript(tournamentId: $id) }';
    const transcript = await crowd.ask(chance, query, { id: account.id });
    ledger.settleTournament(account, transcript && verify(transcript, { games: [race] }).tournament);
    events.push(...(transcript?.events ?? []));
  }
  // Readers that never reach the head are found wanting below.
  const { headCursor } = await crowd.ask(chance, '{ feed(first: 1) { headCursor } }', {});
  await until(() => ledger.feeds.every((read) => read.at(-1)?.cursor === headCursor)).catch(() => undefined);
  ledger.settleFeeds(events);

  const rows: unknown[] = [];
  const STANDINGS = `query ($after: String) { dailyStandings(period: "${DATE}", first: 100, after: $after) {
    nodes { player { id } points played } pageInfo { hasNextPage endCursor }
  } }`;
  for (let page; page?.pageInfo.hasNextPage ?? true; rows.push(...page.nodes))
    page = await crowd.ask(chance, STANDINGS, { after: page?.pageInfo.endCursor });
  ledger.settleStandings(rows);

  // The audit is the honest build's, whichever one played.
  const { code, stdout } = await cowbell(['audit', '--all'], env).fed();
  const audited = Number(/Audited (\d+)/.exec(stdout)?.[1]);
  if (code !== 0 || stdout.includes('not checked') || !(audited >= ledger.accounts.length))
    ledger.breach('audit', stdout.slice(0, 1000));
  const subscribers = await cowbell(['subscribers'], env).fed();
  if (subscribers.code !== 0) ledger.breach('parked', subscribers.output.slice(0, 1000));
  if (audited > ledger.accounts.length)
    ledger.breach('spare', `${audited - ledger.accounts.length} games that nobody knows of.`);

  for (const node of nodes) {
    const ready = await fetch(new URL('/readyz', node.url)).catch(() => null);
    if (!ready?.ok) ledger.breach('exit', 'A node did not recover.');
    const lines = node.lives.flatMap((life) => life.output().split('\n'));
    for (const line of lines.filter((each) => /^error|"level":"error"/.test(each)))
      ledger.breach('error', line);
  }
  return stdout.trim().split('\n').at(-1);
}
