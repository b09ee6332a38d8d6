import { Injectable, Logger } from '@nestjs/common';
import { In, IsNull, Not, type Repository } from 'typeorm';
import { SetupError } from '../database/errors.js';
import { InjectRepository } from '../database/repositories.js';
import type { StoredEvent } from '../event-sourcing/domain/event.js';
import { UnitOfWork } from '../event-sourcing/domain/unit-of-work.js';
import { CorruptLog, StreamTypes } from '../event-sourcing/stream-types.js';
import type { AuditFinding } from '../games/domain/audit/finding.js';
import { Verifier } from '../games/domain/audit/verifier.js';
import { GameRepository } from '../games/game-repository.js';
import { matchDecider } from './domain/decider.js';
import { Definitions, editionOf } from './domain/definitions.js';
import type { MatchEnding } from './domain/events.js';
import { MatchRow } from './matches.projection.js';
import { ServedGames } from './served-games.js';

// So many for each way to end, or matches that nobody played could crowd out the rest.
const REPLAYED = 5;
const ENDINGS: readonly MatchEnding[] = ['PLAYED', 'RESIGNED', 'TIMED_OUT', 'ABANDONED'];
const ADVICE = 'Keep the old file, give the new one a higher version, and serve both.';

type Edition = Pick<MatchRow, 'game' | 'rulesVersion'>;

/** Keeps a server from starting with definitions that its stored matches contradict. */
@Injectable()
export class RulesCheck {
  constructor(
    @InjectRepository(MatchRow) private readonly matches: Repository<MatchRow>,
    private readonly games: GameRepository,
    private readonly types: StreamTypes,
    private readonly served: ServedGames,
  ) {}

  async run(allowChangedRules = false): Promise<void> {
    const { all, latest } = this.served.definitions;
    for (const { definition } of latest) await this.refuseMissingVersion(definition.name);
    for (const { definition } of all) {
      const edition = { game: definition.name, rulesVersion: definition.version };
      if (!allowChangedRules) await this.refuseChange(edition);
      await this.warnOfRunning(edition);
    }
  }

  private async refuseMissingVersion(game: string): Promise<void> {
    const versions = this.served.definitions.all.flatMap(({ definition: { name, version } }) =>
      name === game ? version : [],
    );
    const stranded = await this.matches.findOneBy({
      game,
      ending: IsNull(),
      rulesVersion: Not(In(versions)),
    });
    if (stranded)
      throw new SetupError(
        `The unfinished match ${stranded.gameId} needs ${editionOf(stranded)}. Serve that version too, with another --game, or remove the match with cowbell erase.`,
      );
  }

  private async refuseChange(edition: Edition): Promise<void> {
    for (const ending of ENDINGS) {
      for (const { gameId } of await this.latest(edition, ending)) {
        const change = this.changeIn((await this.games.events(gameId)) ?? []);
        if (change)
          throw new SetupError(
            `${changed(edition, gameId)} ${change.summary} ${ADVICE} Or use --allow-changed-rules, and its earlier matches will fail their audit.`,
          );
      }
    }
  }

  /** Audits each as it would be if it were abandoned. The finding is left out, as it could quote a live secret. */
  private async warnOfRunning(edition: Edition): Promise<void> {
    for (const { gameId } of await this.latest(edition, null)) {
      const log = await this.games.current(gameId).catch((error: unknown) => {
        if (!(error instanceof CorruptLog)) throw error;
      });
      const unit = log && new UnitOfWork(gameId, log, Infinity, this.types.contextOf);
      try {
        unit?.applyDeadlines();
      } catch {
        // Its sealed data is damaged, which says nothing about the rules.
        continue;
      }
      if (this.changeIn(unit?.events ?? []))
        Logger.warn(`${changed(edition, gameId)} It will fail its audit. ${ADVICE}`);
    }
  }

  private latest(edition: Edition, ending: MatchEnding | null): Promise<MatchRow[]> {
    const where = { ...edition, ending: ending ?? IsNull() };
    return this.matches.find({ where, order: { changedAt: 'DESC' }, take: REPLAYED });
  }

  /** A log that fails whatever the rules are says nothing about them. */
  private changeIn(events: readonly StoredEvent[]): AuditFinding | undefined {
    const isSound = events.length > 0 && new Verifier([matchDecider(new Definitions())]).audit(events).valid;
    return isSound ? new Verifier([this.served.decider]).audit(events).findings[0] : undefined;
  }
}

function changed(edition: Edition, gameId: string): string {
  return `The rules of ${editionOf(edition)}, have changed: match ${gameId} no longer plays the same.`;
}
