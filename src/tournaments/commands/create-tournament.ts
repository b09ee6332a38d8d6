import { randomUUID } from 'node:crypto';
import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { CommandRunner } from '../../event-sourcing/command-runner.js';
import { fingerprint, readIdempotencyKey } from '../../event-sourcing/domain/idempotency.js';
import { derivedId } from '../../event-sourcing/domain/stream-id.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { ServedGames } from '../../matches/served-games.js';
import { accepted } from '../../refusal.js';
import type { CreateTournamentInput } from '../../schema.generated.js';
import { tournamentDecider } from '../domain/decider.js';
import type { TournamentMetadata } from '../domain/events.js';
import type { TournamentStream } from '../domain/state.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';

export class CreateTournament extends Command<TournamentStream> {
  constructor(
    readonly input: CreateTournamentInput,
    readonly sender: Sender<string>,
  ) {
    super();
  }
}

@CommandHandler(CreateTournament)
export class CreateTournamentHandler implements ICommandHandler<CreateTournament> {
  constructor(
    private readonly runner: CommandRunner,
    private readonly tournaments: TournamentCommandRunner,
    private readonly served: ServedGames,
  ) {}

  async execute({ input, sender: { playerId, correlation } }: CreateTournament): Promise<TournamentStream> {
    const game =
      typeof input.game === 'string'
        ? accepted(this.served.definitions.newest(input.game, 1)).game
        : undefined;
    const command = {
      type: 'CreateTournament',
      name: input.name,
      turnSeconds: input.turnSeconds,
      game,
    } as const;
    const key = accepted(readIdempotencyKey(input.idempotencyKey));
    const retryKey = key === null ? undefined : fingerprint(command.type, key, { ...command, playerId });
    const metadata: TournamentMetadata = { organiser: playerId, joinCode: await this.tournaments.newCode() };

    const { stream } = await this.runner.run(
      key === null ? randomUUID() : derivedId(command.type, key),
      correlation,
      (unit) => {
        unit.seal({ metadata });
        return (
          (retryKey && unit.findKeyedRetry(tournamentDecider, retryKey)) ??
          unit.execute(tournamentDecider, command, retryKey)
        );
      },
    );
    return stream;
  }
}
