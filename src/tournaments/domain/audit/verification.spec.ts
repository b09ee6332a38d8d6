import { describe, expect, it } from '@jest/globals';
import { contestDecider } from '../../../contest/domain/decider.js';
import { forfeit, guess, start } from '../../../contest/domain/contest.fixture.js';
import { forged, later, logOf, rehashed } from '../../../games/domain/audit/forger.fixture.js';
import { Scenario, wait } from '../../../games/domain/scenario.fixture.js';
import { transcriptOf } from '../../../games/domain/transcript.js';
import { readAnyTranscript, verify } from '../../../lib/verify.js';
import { newSigner } from '../../../receipts/signing.fixture.js';
import { gameIdOf, scoredTurn } from '../game.js';
import { finish, givenTwo, open, admit, TOURNAMENT_ID, wholeRound } from '../tournament.fixture.js';

const site = newSigner();

/** An entrant's game, on the secret 9876. */
function played(round, entrant, steps, options = {}) {
  const gameId = gameIdOf({ partOf: TOURNAMENT_ID, round, entrant });
  const terms = { names: ['Ada'], listed: false, rules: { turnSeconds: 60 }, ...options };
  const play = new Scenario(contestDecider, 'RegisterPlayers', terms, undefined, gameId).after(
    start(),
    steps,
  );
  return { transcript: transcriptOf(logOf(play)), turn: scoredTurn(play.game, entrant) };
}

const solvedIn = (count) => [...Array(count - 1).fill(guess('1234')), wait(2000), guess('9876')];
const [ada, grace, second] = [played(1, 1, solvedIn(4)), played(1, 2, solvedIn(2)), played(2, 1, forfeit())];

function transcript(firstRound = [ada, grace], last = [finish]) {
  const turns = firstRound.map(({ turn }) => turn);
  const events = logOf(givenTwo(wholeRound(1, ...turns), wholeRound(2, second.turn), last));
  const games = [...firstRound, second].map((game) => game.transcript);
  return { format: 'cowbell-tournament/1', events, receipt: site.sign(events.at(-1)), games };
}

const honest = transcript();
const faultsOf = (file, options?) => verify(file, options).findings.map(({ summary }) => summary);
const withGames = (...games) => ({ ...honest, games });
const withLog = (events) => ({ ...honest, events, receipt: site.sign(events.at(-1)) });
const versionOf = (type) => honest.events.find((event) => event.type === type).version;

it('works the standings out again from an honest transcript', () => {
  expect(verify(honest, { keys: site.jwks })).toMatchObject({
    valid: true,
    complete: true,
    gameId: TOURNAMENT_ID,
    signatures: { signedBy: [site.kid] },
    tournament: {
      name: 'Class 7b',
      scoredRounds: 2,
      gameCount: 3,
      standings: [
        { rank: 1, name: 'Grace', points: 9, elapsedMs: 2000 },
        { rank: 2, name: 'Ada', points: 7, results: [{ points: 7 }, { status: 'FORFEITED' }] },
      ],
    },
  });
  expect(verify(transcript(undefined, [open(3), admit(3, 1)] as never))).toMatchObject({
    valid: true,
    complete: false,
  });
  expect(verify(honest, { keys: newSigner().jwks })).toMatchObject({ valid: false, tournament: null });
});

describe('a finding is', () => {
  it('a game that is missing, added or there twice', () => {
    expect(faultsOf(withGames(ada.transcript, second.transcript))).toEqual([
      "Grace's game in round 1 is missing.",
    ]);
    for (const extra of [played(2, 2, solvedIn(1)), ada])
      expect(faultsOf(withGames(...honest.games, extra.transcript))).toEqual([
        'It holds a game that the tournament did not score.',
      ]);
  });

  it('a game that is changed, cut short or swapped for a better one', () => {
    const { events } = ada.transcript;
    const changed = events.with(2, { ...events[2], data: { ...events[2]?.data, guess: '2345' } } as never);
    for (const log of [
      changed,
      rehashed(changed),
      events.slice(0, 3),
      played(1, 1, solvedIn(1)).transcript.events,
    ])
      expect(faultsOf(withGames(transcriptOf(log), grace.transcript, second.transcript))[0]).toMatch(
        /^Ada's game in round 1/,
      );
  });

  it('a log that has been changed since it was signed', () => {
    const events = forged(honest.events, 2, { name: 'Eve' });
    expect(verify({ ...honest, events }, { keys: site.jwks }).valid).toBe(false);
  });
});

describe('even if the site signs it, a finding is', () => {
  it('a score that its game does not give', () => {
    const better = { ...ada, turn: { ...ada.turn, attemptCount: 1 } };
    expect(faultsOf(transcript([better, grace]))).toEqual(["Ada's game in round 1 has a false score."]);
  });

  it('two entrants who have each other’s games', () => {
    const as = (entrant, game) => ({ ...game, turn: { ...game.turn, entrant } });
    expect(faultsOf(transcript([as(1, grace), as(2, ada)]))).toEqual([
      "Ada's game in round 1 is not the one that was scored.",
      "Grace's game in round 1 is not the one that was scored.",
    ]);
  });

  it.each([
    { secrets: ['9876'] },
    { rules: { turnSeconds: 601 } },
    { rules: {} },
    { rules: { turnSeconds: 60, checkMode: true } },
    { rules: { turnSeconds: 60, maxAttempts: 9 } },
  ])('a game with %j', (options) => {
    expect(faultsOf(transcript([played(1, 1, solvedIn(1), options), grace]))).toEqual([
      "Ada's game in round 1 was not played on the tournament's terms.",
    ]);
  });

  it('a log that the rules do not give', () => {
    const { events } = honest;
    const [admitted, scored] = [versionOf('EntrantAdmitted'), versionOf('RoundScored')];
    const forgeries = {
      'breaks the rules': [
        forged(events, scored, { results: [ada.turn] }),
        forged(events, admitted, { entrant: 3 }),
      ],
      'is not what the rules give': [forged(events, 2, { entrant: 5 }), forged(events, 2, { extra: 1 })],
      'cannot be read': [forged(events, scored, { results: [null] }), forged(events, 2, { name: 7 })],
      'does not belong there': [
        rehashed(events.slice(1)),
        rehashed([...events, { ...events[1], type: 'toString' }]),
      ],
      'comes too late': [
        rehashed(events.map((event) => later(event, event.version < admitted ? 0 : 60_001))),
      ],
    };
    for (const [fault, logs] of Object.entries(forgeries))
      for (const log of logs) expect(faultsOf(withLog(log))).toEqual([expect.stringContaining(fault)]);
  });
});

it('reads up to 64 MiB of a tournament and 4 MiB of a game, and names what it cannot read', () => {
  const reading = (file, mebibytes = 0) => {
    const text = JSON.stringify(file).padEnd(mebibytes * 1024 * 1024);
    return () => readAnyTranscript(Buffer.from(text));
  };
  expect(reading(honest, 5)()).toMatchObject({ games: honest.games });
  expect(reading(honest, 64.01)).toThrow('64 MiB');
  expect(reading(ada.transcript, 5)).toThrow('4 MiB');
  expect(reading({ ...honest, games: undefined })).toThrow('no list of games');
  expect(reading(withGames(ada.transcript, null))).toThrow('Game 2 in it cannot be read.');
  expect(reading({ ...honest, format: 'cowbell-tournament/2' })).toThrow('cowbell-tournament/2');
});
