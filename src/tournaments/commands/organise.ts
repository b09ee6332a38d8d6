import { Command, CommandHandler, type ICommandHandler } from '@nestjs/cqrs';
import { readStreamId } from '../../event-sourcing/domain/stream-id.js';
import type { Sender } from '../../event-sourcing/sender.js';
import { Subscribers } from '../../event-sourcing/subscribers/subscribers.js';
import { ServedGames } from '../../matches/served-games.js';
import { Refusal, refuse } from '../../refusal.js';
import { refuseUnlessOrganiser } from '../domain/access.js';
import type { OrganiserCommand } from '../domain/decider.js';
import type { Tournament, TournamentStream } from '../domain/state.js';
import { RoundScoring } from '../round-scoring.js';
import { TournamentCommandRunner } from '../tournament-command-runner.js';
import { TournamentRepository } from '../tournament-repository.js';

/** Any of the changes that only a tournament's organiser may make. */
export class Organise extends Command<TournamentStream> {
  constructor(
    readonly tournamentId: string,
    readonly command: OrganiserCommand,
    readonly sender: Sender<string>,
  ) {
    super();
  }
}

@CommandHandler(Organise)
export class OrganiseHandler implements ICommandHandler<Organise> {
  constructor(
    private readonly runner: TournamentCommandRunner,
    private readonly tournaments: TournamentRepository,
    private readonly subscribers: Subscribers,
    private readonly served: ServedGames,
  ) {}

  async execute({
    tournamentId,
    command,
    sender: { playerId, correlation },
  }: Organise): Promise<TournamentStream> {
    const metadata = command.type === 'ReissueEntry' ? { code: await this.runner.newCode() } : undefined;
    const tournament = await this.runner
      .execute(
        tournamentId,
        correlation,
        (state) => refuseUnlessOrganiser(state, playerId) ?? this.withRules(state, command),
        metadata,
      )
      .catch(async (error: unknown) => {
        const isWaiting = error instanceof Refusal && error.code === 'ROUND_IN_PROGRESS';
        if (!isWaiting || !(await this.tournaments.hasScoringFailed(readStreamId(tournamentId) ?? '')))
          throw error;
        throw refuse(
          'ROUND_IN_PROGRESS',
          'The last round cannot be scored. Ask whoever runs this site to mend it.',
        );
      });
    if (command.type !== 'CloseRound') return tournament;

    // The round is scored whether or not this waits. It does, so that by the reply the turns have nearly always ended.
    await this.subscribers.waitFor(RoundScoring);
    return (await this.tournaments.find(tournamentId)) ?? tournament;
  }

  /** A round's version is fixed as it opens, so that everyone in it plays by the same rules. */
  private withRules({ game, rounds }: Tournament, command: OrganiserCommand): OrganiserCommand | Refusal {
    if (command.type !== 'OpenRound' || game === undefined || rounds[command.round - 1]) return command;
    const edition = this.served.definitions.newest(game, 1);
    return edition instanceof Refusal ? edition : { ...command, rulesVersion: edition.rulesVersion };
  }
}
