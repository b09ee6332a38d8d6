import { describe, expect, it } from '@jest/globals';
import race from '../../../../test/games/race.js';
import { link } from '../../../event-sourcing/domain/event.js';
import { MissingDefinition, verify } from '../../../lib/verify.js';
import { simulate } from '../simulate.js';

function played(resigns = false) {
  const match = simulate(race as never, { seats: 2 }) as ReturnType<typeof JSON.parse>;
  match.move(2, 'bet', { amount: 7 });
  for (const seat of [1, 2, 2, 1, 1]) match.move(seat, 'roll', { format: 'cowbell-tournament/1' });
  if (resigns) match.resign(1);
  else match.move(2, 'roll');
  return JSON.parse(JSON.stringify(match.transcript.events));
}

/** With every hash made right again. */
function check(events, games = [race]) {
  let head = { streamId: events[0].gameId, version: 0, headHash: null as string | null };
  const linked = events.map((event) => {
    const stored = link(head, event, Date.parse(event.occurredAt));
    head = { ...head, version: stored.version, headHash: stored.hash };
    return stored;
  });
  return verify({ format: 'cowbell-match/1', events: linked }, { games });
}

/** The path to each plain value in an object. */
const leavesOf = (value, path: string[] = []) =>
  typeof value === 'object' && value
    ? Object.keys(value).flatMap((key) => leavesOf(value[key], [...path, key]))
    : [path];

describe.each([false, true])('a match that is resigned: %s', (resigns) => {
  const events = played(resigns);

  it('is valid wherever it stops, and complete only at its end', () => {
    for (let length = 1; length <= events.length; length++)
      expect(check(events.slice(0, length))).toMatchObject({
        findings: [],
        complete: length === events.length,
      });
  });

  it('is not valid with any value changed that the players did not choose', () => {
    const chosen = /playerName|listed|idleSeconds|^data\.format|^game|^rulesVersion/;
    for (const [index, event] of events.entries()) {
      for (const path of leavesOf(event.data).filter((each) => !chosen.test(each.join('.')))) {
        const forged = structuredClone(events);
        const [parent, key] = [
          path.slice(0, -1).reduce((value, each) => value[each], forged[index].data),
          path.at(-1),
        ];
        const was = parent[key];
        parent[key] =
          typeof was === 'string' ? was.replace(/.$/, was.endsWith('0') ? '1' : '0') : Number(was) + 1;
        expect([event.type, path, check(forged).valid]).toEqual([event.type, path, false]);
      }
    }
  });

  it('is not valid with an event left out, repeated or added to', () => {
    for (let index = 1; index < events.length - 1; index++) {
      const event = events[index];
      expect(check(events.toSpliced(index, 1)).valid).toBe(false);
      expect(check(events.toSpliced(index, 0, event)).valid).toBe(false);
      expect(check(events.with(index, { ...event, data: { ...event.data, extra: 1 } })).valid).toBe(false);
    }
    expect(check([...events, events.at(-2)]).valid).toBe(false);
  });
});

it('says in a player’s words what is wrong', () => {
  const events = played();
  const last = (changes) =>
    events.with(-1, { ...events.at(-1), data: { ...events.at(-1).data, ...changes } });
  expect(check(last({ serverSeed: '0'.repeat(64) })).findings).toMatchObject([
    { check: 'COMMITMENT', summary: 'The published seed is not the one that was fixed before play.' },
  ]);
  expect(check(last({ points: [1, 2] })).findings[0]?.summary).toMatch(
    /^The end of the match has a false score/,
  );
  expect(check(events, [{ ...race, decide: () => JSON.parse('') }]).findings[0]?.summary).toBe(
    "Player 2's bet (move 1) makes the rules fail.",
  );
});

it('gives no verdict without that version of the definition', () => {
  expect(() => check(played(), [{ ...race, version: 2 }])).toThrow(MissingDefinition);
  expect(() => check(played().slice(0, 3), [])).toThrow('a match of race, version 1');
});
