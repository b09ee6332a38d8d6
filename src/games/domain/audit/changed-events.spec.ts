// The manual's "Change an event", tried on a copy of pairs.
import { expect, it } from '@jest/globals';
import { eventsOf } from '../../../../test/kit/files.js';
import { pairsDecider } from '../../../pairs/domain/decider.js';
import { Refusal } from '../../../refusal.js';
import { Scenario } from '../scenario.fixture.js';
import { soloStart } from '../solo.js';
import { fields, flag, whole } from './shapes.js';
import { Verifier } from './verifier.js';

const released = eventsOf('pairs');
const { evidence } = pairsDecider;
const findingsOf = (decider, events) => new Verifier([decider]).audit(events).findings;

/** Pairs, with each event that `decide` gives changed, and these shapes. */
const changed = (change, shapes, more = {}) => ({
  ...pairsDecider,
  decide(...args: Parameters<typeof pairsDecider.decide>) {
    const events = pairsDecider.decide(...args);
    return events instanceof Refusal
      ? events
      : events.map(({ type, data }) => ({ type, data: change(type, data) }));
  },
  evidence: { ...evidence, shapes: { ...evidence.shapes, ...shapes } },
  ...more,
});

it('keeps stored games valid after a field is added, once it has an upcaster', () => {
  const withCorner = (data) => ({ isCorner: data.row % 4 === 0 && data.column % 4 === 0, ...data });
  const change = (type, data) => (type === 'CellRevealed' ? withCorner(data) : data);
  const shapes = { CellRevealed: fields({ row: whole, column: whole, value: whole, isCorner: flag }) };
  expect(findingsOf(changed(change, shapes), released)).not.toEqual([]);
  const upcasting = changed(change, shapes, { upcasters: { CellRevealed: withCorner } });
  expect(findingsOf(upcasting, released)).toEqual([]);

  const [first, second, ...rest] = released;
  const edited = [first, { ...second, data: withCorner(second.data) }, ...rest];
  expect(findingsOf(upcasting, edited)).toMatchObject([{ check: 'CHAIN', version: 2 }]);
});

it('lets one kind of game raise its rulesVersion', () => {
  const raised = changed((type, data) => (type === 'PairsStarted' ? { ...data, rulesVersion: 2 } : data), {
    PairsStarted: soloStart(2, fields({ maxGuesses: whole })),
  });
  const events = new Scenario(raised, 'StartPairs', { name: 'Ada', listed: true }).history.map(
    ({ event }) => event,
  );
  expect([findingsOf(raised, released), findingsOf(raised, events)]).toEqual([[], []]);
  expect(findingsOf(pairsDecider, events)[0]?.message).toContain('the only one that this release knows');
});

it('gives a dealer nothing but a secret and its salt to spread into an event', () => {
  const opened: object[] = [];
  const dealer = (context, state) => (opened.push(context.open(1)), evidence.dealer(context, state));
  findingsOf({ ...pairsDecider, evidence: { ...evidence, dealer } }, released);
  expect(Object.keys(opened[0] ?? {})).toEqual(['secret', 'salt']);
});
