import { readFileSync } from 'node:fs';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { readHint } from '../../duel/domain/typed-hint.js';
import { Refusal } from '../../refusal.js';
import { verifier } from '../../verifier.js';
import { mutationsOf, RUNS } from './fuzz.fixture.js';
import { asPlusMinus } from './hint.js';
import { readName } from './name.js';
import { readNumber } from './numbers.js';
import { Unreadable } from './saved-json.js';
import { readTranscript } from './transcript.js';

it.each([
  {
    what: 'guess',
    read: readNumber,
    write: String,
    clean: /^(?!.*(.).*\1)[1-9]\d{3}$/,
    code: 'INVALID_GUESS',
    samples: ['1234', '1, 2, 3, 4', '１２-３４'],
  },
  {
    what: 'hint',
    read: readHint,
    write: asPlusMinus,
    clean: /^\+(0 -[0-4]|1 -[0-3]|2 -[0-2]|[34] -0)$/,
    code: 'INVALID_HINT',
    samples: ['+1 -2', '1C1W2P', '1A2B', '+--', '1 2', '0'],
  },
  {
    what: 'name',
    read: readName,
    write: String,
    clean: /^(?!.* {2})(?! )[^\p{Cc}\p{Cs}\u202a-\u202e]{1,300}(?<! )$/u,
    code: 'INVALID_NAME',
    samples: ['Ada Lovelace', 'Zoe\u0308', '👩‍👩‍👧'],
  },
])(
  'refuses any $what, or reads it as one that is clean and reads as itself',
  ({ read, write, clean, code, samples }) => {
    const met = new Set();
    fc.assert(
      fc.property(mutationsOf(samples), (typed) => {
        const value = read(typed);
        met.add(value instanceof Refusal ? value.code : 'read');
        if (value instanceof Refusal) return;
        const written = write(value as never);
        expect(written).toMatch(clean);
        expect(read(written)).toEqual(value);
      }),
      RUNS,
    );
    expect(met).toEqual(new Set(['read', code]));
  },
);

it.each(['contest', 'duel', 'pairs'])(
  'refuses a damaged transcript of a %s, or finds it invalid, unless its events are whole',
  (kind) => {
    const original = JSON.parse(readFileSync(`test/transcripts/${kind}.json`, 'utf8'));
    const met = new Set();
    fc.assert(
      fc.property(mutationsOf([JSON.stringify(original)]), (text) => {
        try {
          const { events } = readTranscript(new TextEncoder().encode(text));
          const { valid } = verifier.audit(events);
          met.add(valid);
          if (valid) expect(events).toEqual(original.events);
        } catch (error) {
          if (!(error instanceof Unreadable)) throw error;
          met.add('unreadable');
        }
      }),
      { ...RUNS, numRuns: RUNS.numRuns / 5 },
    );
    expect(met).toEqual(new Set([true, false, 'unreadable']));
  },
);
