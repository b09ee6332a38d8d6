import { expect, it } from '@jest/globals';
import { hidingDecider } from './decider.js';

const targetId = '8a1f0c52-7d3e-4b9a-a6c1-0e5d2f7b9c34';

it.each([
  [[], true, ['TargetHidden']],
  [[], false, []],
  [['TargetHidden'], true, []],
  [['TargetHidden'], false, ['TargetShown']],
  [['TargetHidden', 'TargetShown'], false, []],
  [['TargetHidden', 'TargetShown'], true, ['TargetHidden']],
])('given %j, when hidden is set to %j, emits %j', (given, hidden, emitted) => {
  const event = (type) => ({ type, data: { targetId } });
  const state = given.map(event).reduce((before, each) => hidingDecider.evolve(before, each), undefined);
  expect(hidingDecider.decide(state, { targetId, hidden })).toEqual(emitted.map(event));
});
