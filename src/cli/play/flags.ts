import { refuseCount } from '../../contest/domain/seating.js';
import { DIGITS } from '../../games/domain/hint.js';
import { readName, readNewName } from '../../games/domain/name.js';
import { COMMAS, readNumber } from '../../games/domain/numbers.js';
import { boardIn, CELLS, HIGHEST, isBoard, type Board } from '../../pairs/domain/board.js';
import { Refusal } from '../../refusal.js';
import { plain, invalidAnswer } from './answers.js';
import type { PlayOptions } from './options.js';

// What --name and --secrets mean depends on the game, which may be chosen after they have been given.

// Not the name of the account, which its owner may not want on another's server.
const NAMELESS = 'Player';
const GAPS = new RegExp(`[ ;${COMMAS}]+`, 'u');

export function soloName({ name: names = [NAMELESS] }: PlayOptions): string {
  const tooMany = names.length > 1 && invalidAnswer('Only a contest has several players. Give one name.');
  return valueOf('--name', tooMany || readName(names.join()));
}

export function contestNames({ name: typed }: PlayOptions): string[] {
  if (typed) valueOf('--name', refuseCount(typed.length));
  return (typed ?? []).reduce<string[]>(
    (names, each) => [...names, valueOf('--name', readNewName(each, names))],
    [],
  );
}

export function presetSecrets({ secrets }: PlayOptions): string[] | undefined {
  if (secrets === undefined) return undefined;
  const parts = partsOf(secrets);
  // One secret may have been typed as a guess may be: 5 3 1 4.
  const numbers = parts.join('').length <= DIGITS ? [parts.join('')] : parts;
  return numbers.map((each) => valueOf(`--secrets ${each}`.trim(), readNumber(each)));
}

export function presetBoard({ secrets }: PlayOptions): Board | undefined {
  if (secrets === undefined) return undefined;
  const secret = partsOf(secrets).map(Number).join(',');
  const notOne = invalidAnswer(
    `In pairs the secret is the board: ${CELLS} numbers from 1 to ${HIGHEST}, row by row.`,
  );
  return valueOf('--secrets', isBoard(secret) ? boardIn(secret) : notOne);
}

function partsOf(list: string): string[] {
  return plain(list).split(GAPS).filter(Boolean);
}

export function valueOf<Value>(flag: string, read: Value | Refusal): Value {
  if (read instanceof Refusal) throw new Error(`${flag}: ${read.message}`);
  return read;
}
