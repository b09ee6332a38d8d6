export const DIGITS = 4;

export interface Hint {
  readonly correct: number;
  readonly misplaced: number;
}

/** Each guessed digit is judged by itself, so one that is repeated can count more than once. */
export function hintFor(secret: string, guess: string): Hint {
  let correct = 0;
  let misplaced = 0;
  for (let place = 0; place < DIGITS; place++) {
    const digit = guess.charAt(place);
    if (digit === secret.charAt(place)) correct++;
    else if (secret.includes(digit)) misplaced++;
  }
  return { correct, misplaced };
}

export function isSolved(hint: Hint): boolean {
  return hint.correct === DIGITS;
}

export function wrongIn(hint: Hint): number {
  return DIGITS - hint.correct - hint.misplaced;
}

export function asCwp(hint: Hint): string {
  return `${hint.correct}C${wrongIn(hint)}W${hint.misplaced}P`;
}

export function asPlusMinus(hint: Hint): string {
  return `+${hint.correct} -${hint.misplaced}`;
}
