import { deciderFor } from '../event-sourcing/domain/stream.js';
import { counted, listInWords } from '../games/domain/words.js';
import { hidingDecider } from '../hiding/domain/decider.js';
import { playerDecider } from '../players/domain/decider.js';
import { tournamentDecider } from '../tournaments/domain/decider.js';

/** What to call a stream, by the type of its first event. */
export function nounFor(openedWith = ''): string {
  return (
    deciderFor([playerDecider, tournamentDecider, hidingDecider], {
      type: openedWith,
      data: {},
    })?.kind.toLowerCase() ?? 'game'
  );
}

/** Counts streams for a report, as in "3 games and 1 player". */
export class StreamCount {
  total = 0;
  private readonly counts = new Map([['game', 0]]);

  add(openedWith: string | undefined): void {
    const noun = nounFor(openedWith);
    this.counts.set(noun, (this.counts.get(noun) ?? 0) + 1);
    this.total++;
  }

  get inWords(): string {
    return listInWords([...this.counts].sort().map(([noun, count]) => counted(count, noun, `${noun}s`)));
  }
}
