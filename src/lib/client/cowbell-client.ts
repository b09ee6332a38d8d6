import type { CallOptions } from './connection.js';
import { isRepeatable, type Document } from './document.js';
import { isRefusal, RefusalError } from './errors.js';
import * as api from './operations.generated.js';
import { randomId } from './random-id.js';
import { Subscriptions } from './subscriptions.js';

/** It takes effect once, however often it has to be sent. A refusal is thrown, as a `RefusalError`. */
export type Command<Input, Reply> = (input: Input, options?: CallOptions) => Promise<Reply>;

type WithoutEntropy<Input> = Omit<Input, 'entropy'> & { readonly entropy?: string };

/** A method for each command, beside those for the queries and subscriptions. */
export class CowbellClient extends Subscriptions {
  readonly registerPlayers = this.command(api.RegisterPlayersDocument, 'idempotencyKey');
  readonly joinContest = this.command(api.JoinContestDocument, 'idempotencyKey');
  readonly startTurn = this.command(api.StartTurnDocument, 'commandId');
  readonly submitGuess = this.command(api.SubmitGuessDocument, 'commandId');
  readonly forfeitTurn = this.command(api.ForfeitTurnDocument, 'commandId');
  readonly offerRematch = this.command(api.OfferRematchDocument);
  readonly startDuel = this.command(api.StartDuelDocument, 'idempotencyKey');
  readonly answerDuelGuess = this.command(api.AnswerDuelGuessDocument, 'commandId');
  readonly submitDuelGuess = this.command(api.SubmitDuelGuessDocument, 'commandId');
  readonly correctDuelHints = this.command(api.CorrectDuelHintsDocument, 'commandId');
  readonly resignDuel = this.command(api.ResignDuelDocument, 'commandId');
  readonly startPairs = this.command(api.StartPairsDocument, 'idempotencyKey');
  readonly revealCell = this.command(api.RevealCellDocument, 'commandId');
  readonly createMatch = this.command(api.CreateMatchDocument, 'idempotencyKey');
  readonly joinMatch = this.withEntropy(this.command(api.JoinMatchDocument, 'idempotencyKey'));
  readonly startMatch = this.checkingDraw(
    this.withEntropy(this.command(api.StartMatchDocument, 'commandId')),
  );
  readonly makeMove = this.checkingDraw(this.command(api.MakeMoveDocument, 'commandId'));
  readonly resignMatch = this.checkingDraw(this.command(api.ResignMatchDocument, 'commandId'));
  readonly createPlayer = this.command(api.CreatePlayerDocument, 'idempotencyKey');
  readonly renamePlayer = this.command(api.RenamePlayerDocument);
  /** Store an `idempotencyKey` before you call it, or a crash before the reply loses the player. */
  readonly replacePlayerKey = this.command(api.ReplacePlayerKeyDocument, 'idempotencyKey');
  readonly playDaily = this.command(api.PlayDailyDocument);
  readonly playDailyMatch = this.command(api.PlayDailyMatchDocument);
  readonly createTournament = this.command(api.CreateTournamentDocument, 'idempotencyKey');
  readonly joinTournament = this.command(api.JoinTournamentDocument);
  readonly playRound = this.command(api.PlayRoundDocument);
  readonly playRoundMatch = this.command(api.PlayRoundMatchDocument);
  readonly setEntryOpen = this.command(api.SetEntryOpenDocument);
  readonly renameEntrant = this.command(api.RenameEntrantDocument);
  readonly removeEntrant = this.command(api.RemoveEntrantDocument);
  readonly reissueEntry = this.command(api.ReissueEntryDocument);
  readonly openRound = this.command(api.OpenRoundDocument);
  readonly closeRound = this.command(api.CloseRoundDocument);
  readonly finishTournament = this.command(api.FinishTournamentDocument);

  /** It needs the operator's token in the client's `headers`. */
  readonly setHidden = this.command(api.SetHiddenDocument);

  /** It succeeds if the tournament is gone already, as it is when the reply to a first try was lost. */
  async deleteTournament(
    input: api.TournamentInput,
    options?: CallOptions,
  ): Promise<{ readonly id: string }> {
    try {
      return await this.command(api.DeleteTournamentDocument)(input, options);
    } catch (error) {
      if (!isRefusal(error, 'TOURNAMENT_NOT_FOUND') || !(await this.erasure(input.tournamentId, options)))
        throw error;
      return { id: input.tournamentId };
    }
  }

  /** Deletes the signed-in player. */
  async deletePlayer({ signal, shouldRetry, playerKey }: CallOptions = {}): Promise<{ readonly id: string }> {
    const options = { signal, shouldRetry, playerKey };
    const me = await this.me(options);
    if (!me) throw new RefusalError('UNAUTHENTICATED', 'Deleting a player needs their playerKey.');
    try {
      return (await this.request(api.DeletePlayerDocument, {}, { ...options, idempotent: true })).reply;
    } catch (error) {
      // If the reply to a first try was lost, the key has gone with its player.
      if (
        !isRefusal(error, 'UNAUTHENTICATED') ||
        !(await this.erasure(me.id, { ...options, playerKey: null }))
      )
        throw error;
      return { id: me.id };
    }
  }

  /** The server must be bound to its seed before it sees the entropy. */
  private withEntropy<Input extends { readonly gameId: string; readonly entropy: string }, Reply>(
    send: Command<Input, Reply>,
  ): Command<WithoutEntropy<Input>, Reply> {
    return async (input, options) => {
      const { gameId, entropy = randomId() } = input as WithoutEntropy<Pick<Input, 'gameId'>> & {
        gameId: string;
      };
      const { match } = await this.request(api.SeedCommitmentDocument, { gameId }, options);
      const reply = await send({ ...input, entropy } as Input, options);
      this.draws.add(match?.gameId ?? gameId, { seedCommitment: match?.seedCommitment ?? 'none', entropy });
      return reply;
    };
  }

  /** Checks the draw when a command ends its match. */
  private checkingDraw<Input>(send: Command<Input, api.PlayedFragment>): Command<Input, api.PlayedFragment> {
    return async (input, options) => {
      const reply = await send(input, options);
      const { status, gameId } = reply.match;
      if (status === 'FINISHED' && this.draws.has(gameId)) await this.transcript(gameId, options);
      return reply;
    };
  }

  private command<
    Input extends object,
    Reply,
    Key extends keyof Input & ('commandId' | 'idempotencyKey') = never,
  >(
    document: Document<{ readonly reply: Reply }, { input: Input }>,
    key?: Key,
  ): Command<Omit<Input, Key> & Partial<Pick<Input, Key>>, Reply> {
    return async (given, { signal, shouldRetry, playerKey } = {}) => {
      const input = (key ? { ...given, [key]: given[key] ?? randomId() } : given) as Input;
      return (
        await this.request(
          document,
          { input },
          { signal, shouldRetry, playerKey, idempotent: isRepeatable(document) },
        )
      ).reply;
    };
  }
}
