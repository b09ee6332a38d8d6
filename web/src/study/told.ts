import { finding } from '../../../src/games/domain/audit/finding.js';
import { asPlusMinus } from '../../../src/games/domain/hint.js';
import type { GameFragment } from '../api/operations.generated.js';
import { toldIn } from '../device/receipts.js';

// The two forms in which a device keeps what it was told.
const GUESS = /^(?<move>(?<guess>\d{4}) from seat (?<seat>\d+)) got (?<answer>.+)$/;
const CARD = /^(?<move>row \d, column \d) holds (?<answer>.+)$/;

/** Checks that every hint or card that this device was shown is in the log. */
export function checkTold(game: GameFragment, told: readonly string[]): ReturnType<typeof finding>[] {
  const logged = toldIn(game);
  return told
    .filter((fact) => !logged.includes(fact))
    .map((fact) =>
      finding(
        'RECEIPT',
        null,
        summaryOf(game, read(fact), logged.map(read)),
        `the log to say what this device was told, that ${fact}`,
        'that it does not',
      ),
    );
}

type Told = Partial<Record<'move' | 'guess' | 'seat' | 'answer', string>>;

function read(fact: string): Told {
  return (GUESS.exec(fact) ?? CARD.exec(fact))?.groups ?? {};
}

function summaryOf(game: GameFragment, told: Told, logged: readonly Told[]): string {
  const { move = 'a move', guess, seat = '1' } = told;
  const player = game.playerNames[Number(seat) - 1] ?? `seat ${seat}`;
  const subject = guess ? `${player}'s guess ${guess}` : `${player}'s card at ${move}`;
  const inLog = logged.find((each) => each.move === move);
  const log = inLog ? `the log says ${answerIn(game, inLog)}` : 'the log has no such move';
  return `This device was shown ${answerIn(game, told)} for ${subject}, but ${log}.`;
}

/** Hints are kept as 1C1W2P in every game, and a duel shows them as +1 -2. */
function answerIn(game: GameFragment, { answer = 'an answer' }: Told): string {
  if (game.__typename !== 'Duel') return answer;
  return answer.replace(/^(\d)C\dW(\d)P$/, (_, correct: string, misplaced: string) =>
    asPlusMinus({ correct: Number(correct), misplaced: Number(misplaced) }),
  );
}
