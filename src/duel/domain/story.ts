import { asPlusMinus } from '../../games/domain/hint.js';
import type { DuelEvent, DuelResult } from './events.js';
import { numbersLeft } from './message.js';
import type { Duel } from './state.js';

/** An event as a spectator is told it. `duel` is as the event left it. */
export function tell(duel: Duel, { type, data }: DuelEvent): string[] {
  const name = duel.playerName;
  switch (type) {
    case 'DuelStarted':
      return [`${name} starts a duel against the ${data.rules.level.toLowerCase()} computer.`];
    case 'ComputerGuessed':
      return [`The computer guesses ${data.guess}.`];
    case 'PlayerAnswered':
      return [`${name} answers ${asPlusMinus(data.hint)}. ${numbersLeft(duel)}`];
    case 'PlayerGuessed':
      return [`${name} guesses ${data.guess}: ${asPlusMinus(data.hint)}.`];
    case 'HintsCorrected': {
      const changes = data.corrections.map(({ round, hint }) => `round ${round} to ${asPlusMinus(hint)}`);
      return [`${name} corrects ${changes.join(', ')}. ${numbersLeft(duel)}`];
    }
    case 'DuelEnded':
      return [`${ending(name, data)}. The computer's number was ${data.secret}.`];
  }
}

function ending(name: string, { winner, ending }: DuelResult): string {
  if (ending === 'FOUND') return `${winner === 'PLAYER' ? name : 'The computer'} wins`;
  return `${ending === 'RESIGNED' ? `${name} resigns` : 'The duel is abandoned'}, so the computer wins`;
}
