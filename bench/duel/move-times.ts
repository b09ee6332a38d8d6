import { asPlusMinus, hintFor } from '../../src/games/domain/hint.js';
import { allowedNumbers } from '../../src/games/domain/numbers.js';
import { pick, seededDraw } from '../../src/games/domain/vault.js';
import { Refusal } from '../../src/refusal.js';
import type { ComputerLevel } from '../../src/schema.generated.js';
import { SimulatedDuel } from './simulated-duel.js';

// Each time is that of deciding a person's guess that misses, which includes the computer's next guess.
// They are taken on the 5,040 numbers, the slower case.

const NUMBERS = allowedNumbers(true);
const draw = seededDraw('move times');

/** Every move of so many duels, in milliseconds. */
export function usualMoves(level: ComputerLevel, duels: number): number[] {
  const times: number[] = [];
  for (let played = 0; played < duels; played++) {
    const [table, number] = [newTable(level), pick(NUMBERS, draw)];
    while (!table.duel.over) {
      if (table.duel.awaiting === 'ANSWER') table.answerFor(number);
      else times.push(timeMove(table));
    }
  }
  return times;
}

/** Round 3, in each position that a corrected first hint can lead to: the earliest moves off the tree, and the slowest. */
export function movesOffTheTree(): number[] {
  const hints = [...new Set(NUMBERS.slice(1).map((number) => asPlusMinus(hintFor(number, '0123'))))];
  return hints.flatMap((slip) =>
    hints
      .filter((first) => first !== slip)
      .flatMap((first) =>
        hints.flatMap((second) => {
          const table = newTable('PERFECT');
          table.send({ type: 'AnswerDuelGuess', hint: slip });
          timeMove(table);
          table.send({ type: 'CorrectDuelHints', corrections: [{ round: 1, hint: first }] });
          if (answerRefused(table, second)) return [];
          return timeMove(table);
        }),
      ),
  );
}

function answerRefused(table: SimulatedDuel, hint: string): boolean {
  try {
    table.send({ type: 'AnswerDuelGuess', hint });
    return false;
  } catch (error) {
    if (error instanceof Refusal) return true;
    throw error;
  }
}

function newTable(level: ComputerLevel): SimulatedDuel {
  return new SimulatedDuel({ level, firstToGuess: 'COMPUTER', allowLeadingZero: true }, draw, '5314');
}

function timeMove(table: SimulatedDuel): number {
  const started = performance.now();
  table.send({ type: 'SubmitDuelGuess', guess: '1234' });
  return performance.now() - started;
}
