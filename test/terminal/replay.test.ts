import { expect, it } from '@jest/globals';
import { kept } from '../kit/files.js';
import { onTerminal } from '../kit/terminal.js';

it('steps through a game key by key, to its verdict', async () => {
  const replay = onTerminal(['replay', kept('pairs')]);
  expect(await replay.sees(/Ada starts/)).toMatch(/^Press any key.*guesses\.$/s);
  replay.press(' ');
  expect(await replay.sees(/for free.*4 \|/s)).not.toContain('no match');
  replay.press('\rxyz');
  await replay.sees(/valid and complete/);
  expect((await replay.exit).code).toBe(0);
});

it.each(['q', '\x03'])('stops at %j, and leaves the terminal as it was', async (key) => {
  const replay = onTerminal(['replay', kept('duel')]);
  await replay.sees(/starts a duel/);
  replay.press(key);
  expect((await replay.exit).code).toBe(0);
  expect(await replay.screen()).not.toContain('guesses');
});

it('skips a pause of the real pace at a key', async () => {
  // At this speed each of the four pauses would last its longest.
  const replay = onTerminal(['replay', kept('pairs'), '--speed', '0.0001']);
  expect(await replay.sees(/Ada starts/)).not.toContain('reveals');
  replay.press('    ');
  await replay.sees(/Ada wins/);
  expect((await replay.exit).code).toBe(0);
});
