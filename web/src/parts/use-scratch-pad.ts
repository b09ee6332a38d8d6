import { scratchPads } from '../device/credentials.js';
import { useStored } from '../device/storage.js';

export interface ScratchPad {
  readonly crossedOut: string;
  readonly toggle: (digit: string) => void;
}

export function useScratchPad(gameId: string, seat: number): ScratchPad {
  const pads = useStored(scratchPads(gameId));
  const crossedOut = pads[seat] ?? '';
  return {
    crossedOut,
    toggle: (digit) =>
      scratchPads(gameId).write({
        ...pads,
        [seat]: crossedOut.includes(digit) ? crossedOut.replace(digit, '') : crossedOut + digit,
      }),
  };
}
