import { expect, it } from '@jest/globals';
import { lines, talkTo } from '../kit/dialogue.js';
import { withSites } from '../kit/site.js';
import { until } from '../kit/until.js';

const newSite = withSites();

it('ends a game that was abandoned while its player was away', async () => {
  const site = await newSite();
  const server = await site.start({ COWBELL_IDLE_SECONDS: '1' });
  for (const [game, ...answers] of [
    ['contest', 2, 1234],
    ['duel', 0],
    ['pairs', '0 0'],
  ]) {
    const person = talkTo(site.run(['play', game, '--server', server.url, '--name', game]));
    await person.listen();
    await person.answer(...answers.slice(0, -1));
    const finished = `{ games(filter: { playerName: "${game}", status: FINISHED }) { nodes { id } } }`;
    await until(async () => (await server.ask(finished)).nodes.length);
    const { code, output } = await person.fed(lines(answers.slice(-1)));
    expect(code).toBe(0);
    expect(output).toMatch(/was abandoned.*matches its commitment/s);
  }
});
