import { verify } from '../../../src/lib/verify.js';
import race from '../../games/race.js';
import { cowbell } from '../../kit/process.js';
import { until } from '../../kit/until.js';
import { Chance } from './chance.js';
import { DATE } from './player.js';

/** Holds the ledger against what is stored or archived, and gives the audit's last line. */
export async function judge({ nodes, env }, crowd, ledger, archived) {
  const chance = new Chance('judge');
  const events: unknown[] = [];
  for (const account of ledger.accounts) {
    const transcript = await crowd.ask(chance, 'query ($id: ID!) { transcript(gameId: $id) }', {
      id: account.gameId,
    });
    if (!transcript && archived.has(account.gameId)) ledger.pruned.add(account.gameId);
    const log = transcript?.events ?? archived.get(account.gameId) ?? [];
    ledger.settle(account, log);
    events.push(...log);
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

  const all = async (field, args, fields) => {
    const query = `query ($after: String) { ${field}(${args} first: 100, after: $after) { nodes { ${fields} } pageInfo { hasNextPage endCursor } } }`;
    const rows = JSON.parse('[]');
    for (let page; page?.pageInfo.hasNextPage ?? true; rows.push(...page.nodes))
      page = await crowd.ask(chance, query, { after: page?.pageInfo.endCursor });
    return rows;
  };
  ledger.settleStandings(await all('dailyStandings', `period: "${DATE}"`, 'player { id } points played'));
  ledger.settleList((await all('games', '', 'gameId')).map(({ gameId }) => gameId));

  const kept = ledger.accounts.length - ledger.pruned.size;
  // The audit is the honest build's, whichever one played.
  const { code, stdout } = await cowbell(['audit', '--all'], env).fed();
  const audited = Number(/Audited (\d+)/.exec(stdout)?.[1]);
  if (code !== 0 || stdout.includes('not checked') || !(audited >= kept))
    ledger.breach('audit', stdout.slice(0, 1000));
  const subscribers = await cowbell(['subscribers'], env).fed();
  if (subscribers.code !== 0) ledger.breach('parked', subscribers.output.slice(0, 1000));
  if (audited > kept) ledger.breach('spare', `${audited - kept} games that nobody knows of.`);

  for (const node of nodes) {
    const ready = await fetch(new URL('/readyz', node.url)).catch(() => null);
    if (!ready?.ok) ledger.breach('exit', 'A node did not recover.');
    const lines = node.lives.flatMap((life) => life.output().split('\n'));
    for (const line of lines.filter((each) => /^error|"level":"error"/.test(each)))
      ledger.breach('error', line);
  }
  return stdout.trim().split('\n').at(-1);
}
