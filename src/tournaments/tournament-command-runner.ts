import { randomBytes } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { Repository } from 'typeorm';
import { InjectRepository } from '../database/repositories.js';
import { CommandRunner } from '../event-sourcing/command-runner.js';
import type { Correlation } from '../event-sourcing/domain/log.js';
import { readStreamId } from '../event-sourcing/domain/stream-id.js';
import { isOfType } from '../event-sourcing/domain/stream.js';
import { Refusal } from '../refusal.js';
import { CODE_LENGTH, codeFrom } from './domain/code.js';
import { tournamentDecider, type TournamentCommand } from './domain/decider.js';
import type { TournamentMetadata } from './domain/events.js';
import { noSuchTournament } from './domain/refusals.js';
import type { Tournament, TournamentStream } from './domain/state.js';
import { MemberRow } from './projections/members.projection.js';

/** Adds what the commands of a tournament share to the `CommandRunner`. */
@Injectable()
export class TournamentCommandRunner {
  constructor(
    private readonly runner: CommandRunner,
    @InjectRepository(MemberRow) private readonly members: Repository<MemberRow>,
  ) {}

  /** `commandFor` is asked under the lock, so that nobody acts on a right that they have just lost. Null is to do nothing. */
  async execute(
    typedId: string,
    correlation: Correlation,
    commandFor: (tournament: Tournament) => TournamentCommand | Refusal | null,
    metadata?: TournamentMetadata,
  ): Promise<TournamentStream> {
    const id = readStreamId(typedId);
    if (id === null) throw noSuchTournament();
    return this.runner.run(id, correlation, (unit) => {
      const { stream } = unit;
      if (!isOfType(stream, tournamentDecider)) return noSuchTournament();
      const command = commandFor(stream.state);
      if (command === null || command instanceof Refusal) return command ?? stream;
      if (metadata) unit.seal({ metadata });
      const outcome = unit.execute(tournamentDecider, command);
      return outcome instanceof Refusal ? outcome : outcome.stream;
    });
  }

  /** A code that no tournament has. */
  async newCode(): Promise<string> {
    const code = codeFrom(randomBytes(CODE_LENGTH));
    return (await this.members.existsBy({ code })) ? this.newCode() : code;
  }
}
