import { setImmediate } from 'node:timers/promises';
import { expect, it } from '@jest/globals';
import { ClientQuota } from './client-quota.js';

it('holds up to its limit, and more once some is released', () => {
  const quota = new ClientQuota('a', true);
  const releases = [quota.hold('sockets', 399), quota.hold('sockets')];
  expect(() => quota.hold('sockets')).toThrow(
    'Too many sockets are open from your address: the limit is 400.',
  );
  for (const release of releases) release();
  expect(quota.idle).toBe(true);
  expect(() => quota.hold('sockets', 400)).not.toThrow();
});

it('runs four reads at once, queues the next, and does not hold up commands for them', async () => {
  const quota = new ClientQuota('a', true);
  const order: string[] = [];
  const release = await quota.acquire('reads', 4);
  const fifth = quota.acquire('reads').then(() => order.push('read'));
  await quota.acquire('commands').then(() => order.push('command'));
  await setImmediate();
  order.push('release');
  release();
  await fifth;
  expect(order).toEqual(['command', 'release', 'read']);
});

it('limits nothing when limits are lifted', async () => {
  const quota = new ClientQuota('a', false);
  quota.hold('sockets', 5000);
  expect(await Promise.all(Array.from({ length: 50 }, () => quota.acquire('heavy')))).toHaveLength(50);
});
