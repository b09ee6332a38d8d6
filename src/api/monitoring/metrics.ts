import { setTimeout } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { EventBus, ofType } from '@nestjs/cqrs';
import type { GraphQLSchema } from 'graphql';
import { collectDefaultMetrics, Counter, Gauge, Registry } from 'prom-client';
import { Database } from '../../database/database.js';
import { EventCommitted } from '../../event-sourcing/event-committed.js';
import { Sequencer } from '../../event-sourcing/feed/sequencer.js';
import { countDeadLetters } from '../../event-sourcing/subscribers/dead-letters.js';
import type { SubscriberRunner } from '../../event-sourcing/subscribers/subscriber-runner.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { AdmissionControl } from '../limits/admission-control.js';
import { RootFields } from './root-fields.js';

const COUNT_TIMEOUT_MS = 1000;

/** What Prometheus reads. No label holds anything that a client chose. */
@Injectable()
export class Metrics {
  readonly registry: Registry = new Registry();
  private readonly commands = new RootFields('command', 'commands', this.registry);
  private readonly queries = new RootFields('query', 'queries', this.registry);
  private readonly events = new Counter({
    name: 'cowbell_events_total',
    help: 'Events that this node has committed, by their type and that of their stream.',
    labelNames: ['stream', 'type'],
    registers: [this.registry],
  });

  constructor(
    eventBus: EventBus,
    admission: AdmissionControl,
    database: Database,
    sequencer: Sequencer,
    private readonly subscribers: Subscribers,
  ) {
    const { pool } = database;
    eventBus
      .pipe(ofType(EventCommitted))
      .subscribe(({ stream: { decider, event } }) =>
        this.events.inc({ stream: decider.kind, type: event.type }),
      );
    admission.onRefusal = (isCommand, name, { code }) =>
      (isCommand ? this.commands : this.queries).count(name, code);
    this.gauge('cowbell_subscribers', 'Open subscriptions.', () => admission.count('subscriptions'));
    this.gauge('cowbell_sockets', 'Open WebSockets.', () => admission.count('sockets'));
    this.gauge('cowbell_pool_connections', 'Open connections in the database pool.', () => pool.totalCount);
    this.gauge('cowbell_pool_idle', 'Those of them that are free.', () => pool.idleCount);
    this.gauge('cowbell_pool_waiting', 'Queries that wait for one.', () => pool.waitingCount);
    this.gauge('cowbell_feed_head_position', "The feed's last position.", () => sequencer.head.position);
    this.gauge(
      'cowbell_sequencer_lag_seconds',
      'How long the sequencer has been trying to catch up.',
      () => sequencer.lagMs / 1000,
    );
    this.subscriberGauge(
      'lag_positions',
      'How far each subscriber is behind the end of the feed.',
      ({ position }) => Math.max(sequencer.head.position - position, 0),
    );
    this.subscriberGauge(
      'lag_seconds',
      'How long it has been trying to catch up.',
      ({ lagMs }) => lagMs / 1000,
    );
    this.subscriberGauge(
      'failed_position',
      'The position of the event that it has stopped at, or 0.',
      ({ failure }) => failure?.position ?? 0,
    );
    const deadLetters: Gauge = new Gauge({
      name: 'cowbell_subscriber_dead_letters',
      help: 'The streams that each subscriber has parked.',
      labelNames: ['subscriber'],
      registers: [this.registry],
      collect: async () => {
        // Metrics matter most in an outage, so they then give the last count, and do not wait for another.
        const counts = await Promise.race([
          countDeadLetters(database).catch(() => null),
          setTimeout(COUNT_TIMEOUT_MS, null, { ref: false }),
        ]);
        if (counts)
          for (const { runner } of subscribers.all)
            deadLetters.set({ subscriber: runner.name }, counts.get(runner.name) ?? 0);
      },
    });
    // The event loop's lag is among these.
    collectDefaultMetrics({ register: this.registry });
  }

  observe(schema: GraphQLSchema): GraphQLSchema {
    this.commands.observe(schema.getMutationType());
    this.queries.observe(schema.getQueryType());
    return schema;
  }

  private subscriberGauge(name: string, help: string, read: (runner: SubscriberRunner) => number): void {
    const gauge: Gauge = new Gauge({
      name: `cowbell_subscriber_${name}`,
      help,
      labelNames: ['subscriber'],
      registers: [this.registry],
      collect: () => {
        for (const { runner } of this.subscribers.all) gauge.set({ subscriber: runner.name }, read(runner));
      },
    });
  }

  private gauge(name: string, help: string, read: () => number): void {
    const gauge: Gauge = new Gauge({
      name,
      help,
      registers: [this.registry],
      collect: () => gauge.set(read()),
    });
  }
}
