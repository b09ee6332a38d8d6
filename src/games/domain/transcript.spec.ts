import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { Unreadable } from './saved-json.js';
import { readTranscript } from './transcript.js';

const TRANSCRIPT = JSON.parse(readFileSync('test/transcripts/contest.json', 'utf8'));
const COMPACT = JSON.stringify(TRANSCRIPT);
const WINDOWS = `\ufeff${JSON.stringify(TRANSCRIPT, null, 4).replaceAll('\n', '\r\n')}\r\n`;
const [EVENT] = TRANSCRIPT.events;

const bytesOf = (file) =>
  Buffer.isBuffer(file) ? file : Buffer.from(typeof file === 'string' ? file : JSON.stringify(file));

it.each([
  ['compact', COMPACT],
  ['pretty, with a byte order mark and CRLF', WINDOWS],
  ['in UTF-16, as PowerShell saves it', Buffer.from(WINDOWS, 'utf16le')],
  ['in UTF-16, big-endian', Buffer.from(WINDOWS, 'utf16le').swap16()],
  ['in UTF-16 with no mark', Buffer.from(COMPACT, 'utf16le')],
  ['within a reply', { data: { transcript: TRANSCRIPT } }],
  [
    'within a reply, under an alias, beside other fields',
    { data: { audit: { valid: true }, mine: TRANSCRIPT } },
  ],
  ['within a reply’s data', { transcript: TRANSCRIPT }],
  [
    'with fields that no hash covers',
    { ...TRANSCRIPT, note: 1, events: TRANSCRIPT.events.with(0, { ...EVENT, note: 1 }) },
  ],
])('reads a transcript that is %s', (_how, file) => {
  expect(readTranscript(bytesOf(file))).toEqual(TRANSCRIPT);
});

it.each([
  ['empty', ' \r\n', /is empty/],
  ['cut off', COMPACT.slice(0, -40), /may have been cut off/],
  ['cut off within a character', bytesOf(COMPACT).subarray(0, bytesOf(COMPACT).indexOf('山') + 1), /cut off/],
  [
    'followed by half a character',
    Buffer.concat([bytesOf(COMPACT), Buffer.of(0xe2, 0x82)]),
    /JSON is damaged/,
  ],
  ['within other text', `> npm run export\n${COMPACT}`, /not a transcript. If there is one inside it/],
  ['in a legacy code page', Buffer.from(COMPACT, 'latin1'), /not text in UTF-8 or UTF-16/],
  ['too large', COMPACT + ' '.repeat(4 * 2 ** 20), /over 4 MiB/],
  [
    'deeply nested',
    COMPACT.replace('"data":{', `"data":{"a":${'['.repeat(1e5)}${']'.repeat(1e5)},`),
    /nested more than 32/,
  ],
  ['ambiguous', COMPACT.replace('"hint":', '"h\\u0069nt":null,"hint" :'), /key "hint" twice/],
  ['other JSON', [1], /^This is not a transcript.*has no "format"/],
  ['JSON with a format of its own', { scripts: { format: 'prettier' } }, /^This is not a transcript.*has no/],
  ['null', 'null', /has no "format"/],
  ['from a later release', { format: 'cowbell-transcript/2' }, /newer Cowbell/],
  ['a reply that found nothing', { data: { transcript: null } }, /found no game/],
  ['a reply with an error', { errors: [{ message: 'Oh no' }], data: null }, /server's error.*"Oh no"/],
  ['a reply with two transcripts', { data: { one: TRANSCRIPT, two: TRANSCRIPT } }, /holds 2 transcripts/],
  ['without events', { ...TRANSCRIPT, events: [] }, /no list of events/],
  ['longer than any game', { ...TRANSCRIPT, events: Array(1001).fill(EVENT) }, /over 1000 events/],
  [
    'without a hash',
    { ...TRANSCRIPT, events: [{ ...EVENT, hash: undefined }] },
    /hash in event 1 to be present/,
  ],
  [
    'without data',
    { ...TRANSCRIPT, events: [{ ...EVENT, data: undefined }] },
    /data in event 1 to be present/,
  ],
  ['not made of events', { ...TRANSCRIPT, events: [EVENT, 7] }, /event 2 to be an object, but found 7/],
])('says why it cannot read a file that is %s', (_how, file, why) => {
  expect(() => readTranscript(bytesOf(file))).toThrow(Unreadable);
  expect(() => readTranscript(bytesOf(file))).toThrow(why);
});

it.each([
  ['an image', readFileSync('docs/contest.png')],
  ['a web page', readFileSync('web/index.html')],
  ['an archive', gzipSync(COMPACT)],
  ['a spreadsheet in a legacy code page', Buffer.from('rank;name\r\n1;Zoë', 'latin1')],
  ['a word processor’s', '{\\rtf1\\ansi {\\b Hello}'],
  ['a backup', readFileSync('test/releases/0.1.0/backup.ndjson')],
])('says no more of a file that is %s than that it is not a transcript', (_what, file) => {
  expect(() => readTranscript(bytesOf(file))).toThrow(/^This is not a transcript\.$/);
});

it('reads or refuses a file with any bytes spliced in, and never fails otherwise', () => {
  const bytes = bytesOf(COMPACT);
  const anyBytes = fc.oneof(fc.uint8Array({ maxLength: 4 }), fc.json().map(bytesOf));
  const property = fc.property(fc.nat(bytes.length), fc.nat(20), anyBytes, (at, dropped, added) => {
    try {
      const { events } = readTranscript(
        Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + dropped)]),
      );
      expect(events.length).toBeGreaterThan(0);
    } catch (error) {
      expect(error).toBeInstanceOf(Unreadable);
    }
  });
  fc.assert(property, { seed: 45, numRuns: 500 });
});
