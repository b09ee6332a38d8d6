import { createHash } from 'node:crypto';

/** A stream of choices that depends only on its name. Each actor has its own, so that timing cannot reorder them. */
export class Chance {
  private drawn = 0;

  constructor(private readonly name: string) {}

  below(count) {
    return createHash('sha256').update(`${this.name} ${this.drawn++}`).digest().readUInt32BE() % count;
  }

  pick(choices) {
    return choices[this.below(choices.length)];
  }

  shuffled(items) {
    const left = [...items];
    return items.map(() => left.splice(this.below(left.length), 1)[0]);
  }
}
