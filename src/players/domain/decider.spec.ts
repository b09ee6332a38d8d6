import { expect, it } from '@jest/globals';
import { event, outcomeOf } from '../../games/domain/scenario.fixture.js';
import { MOST_CHANGES, playerDecider } from './decider.js';
import { findKey, hashOfKey } from './key.js';

const ADA = { name: 'Ada', renames: 0, keyReplacements: 0 };
const given = (player) => ({
  when: (command) => outcomeOf(playerDecider.decide(player, command, 0, undefined)),
});
const rename = (name) => ({ type: 'RenamePlayer', name });
const replaceKey = { type: 'ReplacePlayerKey' };

it('is created and renamed by the rules for names', () => {
  given(undefined)
    .when({ type: 'CreatePlayer', name: ' Zoe\u0308  L. ' })
    .emits(event('PlayerCreated', { name: 'Zoë L.' }));
  given(undefined).when({ type: 'CreatePlayer', name: ' ' }).refuses('INVALID_NAME');
  given(ADA)
    .when(rename('ADA'))
    .emits(event('PlayerRenamed', { name: 'ADA' }));
  given(ADA)
    .when(rename('x'.repeat(31)))
    .refuses('INVALID_NAME');
});

it('stores nothing for the name that it has, so a rename can be retried', () => {
  given({ ...ADA, renames: MOST_CHANGES })
    .when(rename(' Ada '))
    .emits();
});

it('cannot be changed once it has been erased', () => {
  for (const command of [rename('Grace'), replaceKey])
    given(undefined).when(command).refuses('UNAUTHENTICATED');
});

it('keeps its stream short, and no number of renames stops the key from being replaced', () => {
  const renamed = playerDecider.evolve(
    { ...ADA, renames: MOST_CHANGES - 1 },
    { type: 'PlayerRenamed', data: { name: 'A' } },
    0,
  );
  given(renamed).when(rename('Grace')).refuses('LIMIT_EXCEEDED', /name/);
  given(renamed).when(replaceKey).emits(event('PlayerKeyReplaced'));
  const replaced = playerDecider.evolve(
    { ...ADA, keyReplacements: MOST_CHANGES - 1 },
    { type: 'PlayerKeyReplaced', data: {} },
    0,
  );
  given(replaced).when(replaceKey).refuses('LIMIT_EXCEEDED', /key/);
});

it('finds a key in what people paste, and in nothing else', () => {
  const key = `player_${'0a'.repeat(16)}`;
  for (const pasted of [
    ` ${key}\r\n`,
    key.toUpperCase(),
    key.replace(/(0a){4}/g, '$& '),
    `${key}\nDo not share it.`,
    `"${key}".`,
    `https://example.org/sign-in#${key}`,
  ])
    expect(findKey(pasted)).toBe(key);
  for (const pasted of ['', key.slice(0, -1), `${key}0`, key.replace('player', 'host')])
    expect(findKey(pasted)).toBeNull();
  expect([hashOfKey(key.toUpperCase()), hashOfKey('Basic abc')]).toEqual([hashOfKey(key), null]);
});
