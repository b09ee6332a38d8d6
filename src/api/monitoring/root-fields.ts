import { Logger } from '@nestjs/common';
import type { GraphQLObjectType } from 'graphql';
import { Counter, Histogram, type Registry } from 'prom-client';
import { inSpan, outcomeOf } from '../../event-sourcing/tracing.js';
import type { RequestContext } from '../request-context.js';

const BUCKETS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10];

/** Counts, times, traces and logs each command, or each query. */
export class RootFields {
  private readonly outcomes: Counter;
  private readonly latency: Histogram;

  constructor(
    private readonly noun: 'command' | 'query',
    plural: string,
    registry: Registry,
  ) {
    this.outcomes = new Counter({
      name: `cowbell_${plural}_total`,
      help: `The ${plural}, by outcome: OK or an error code.`,
      labelNames: [noun, 'outcome'],
      registers: [registry],
    });
    this.latency = new Histogram({
      name: `cowbell_${noun}_duration_seconds`,
      help: `From admitting a ${noun} to its result or refusal.`,
      labelNames: [noun],
      buckets: BUCKETS,
      registers: [registry],
    });
  }

  count(name: string, outcome: string): void {
    this.outcomes.inc({ [this.noun]: name, outcome });
  }

  observe(root: GraphQLObjectType | null | undefined): void {
    const { noun } = this;
    for (const field of Object.values(root?.getFields() ?? {})) {
      const { name, resolve } = field;
      field.resolve = (...args) =>
        inSpan(`${noun} ${name}`, {}, async () => {
          const stop = this.latency.startTimer({ [noun]: name });
          let outcome = 'OK';
          try {
            return await resolve?.(...args);
          } catch (error) {
            outcome = outcomeOf(error);
            throw error;
          } finally {
            this.count(name, outcome);
            const requestId = (args[2] as RequestContext).request.id;
            const ms = Math.round(stop() * 1000);
            Logger.debug({ msg: `A ${noun} has been answered.`, requestId, [noun]: name, outcome, ms });
          }
        });
    }
  }
}
