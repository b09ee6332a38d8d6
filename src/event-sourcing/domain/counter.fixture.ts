import { refuse } from '../../refusal.js';
import type { Decider } from './decider.js';

// The smallest useful type of stream: a total that may not go below zero, and that can be set to expire.

export interface Counter {
  readonly total: number;
  readonly lifeMs: number | null;
}

export type CounterEvent =
  | { readonly type: 'CounterOpened'; readonly data: { readonly lifeMs: number | null } }
  | { readonly type: 'Added'; readonly data: { readonly amount: number; readonly times: number } }
  | { readonly type: 'Expired'; readonly data: Record<string, never> };

export const open = (lifeMs: number | null = null) => ({ type: 'Open', lifeMs }) as const;
export const add = (amount: number) => ({ type: 'Add', amount }) as const;

type CounterCommand = ReturnType<typeof open> | ReturnType<typeof add> | { readonly type: 'Expire' };

export const counterDecider: Decider<Counter, CounterEvent, CounterCommand> = {
  kind: 'COUNTER',
  opensWith: 'CounterOpened',
  decide(counter, command) {
    if (command.type === 'Open')
      return counter
        ? refuse('INVALID_ARGUMENT', 'It is open already.')
        : [{ type: 'CounterOpened', data: { lifeMs: command.lifeMs } }];
    if (!counter) return refuse('INVALID_ARGUMENT', 'It is not open.');
    if (command.type === 'Expire') return [{ type: 'Expired', data: {} }];
    if (counter.total + command.amount < 0) return refuse('INVALID_ARGUMENT', 'It cannot go below zero.');
    return [{ type: 'Added', data: { amount: command.amount, times: 1 } }];
  },
  // `Added` had no `times` at first.
  upcasters: { Added: (data) => ({ times: 1, ...data }) },
  evolve(counter = { total: 0, lifeMs: null }, { type, data }) {
    if (type === 'Added') return { ...counter, total: counter.total + data.amount * data.times };
    return { total: 0, lifeMs: type === 'CounterOpened' ? data.lifeMs : null };
  },
  deadline: ({ lifeMs }, updatedAt) =>
    lifeMs === null ? null : { at: updatedAt + lifeMs, command: { type: 'Expire' } },
};
