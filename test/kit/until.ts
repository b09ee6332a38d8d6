import { setTimeout } from 'node:timers/promises';

/** Waits until `look` gives something truthy, and gives that. */
export async function until(look) {
  for (let tries = 0; tries < 3000; tries++) {
    const found = await look();
    if (found) return found;
    await setTimeout(20);
  }
  throw new Error(`Never came true: ${String(look)}`);
}
