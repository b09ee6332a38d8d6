import {
  RefusalError,
  type Command,
  type CowbellClient,
  type Game as AnyGame,
  type RefusalCode,
} from '../../lib/client.js';
import { Refusal, refuse } from '../../refusal.js';
import type { PlayerIO } from './player-io.js';
import type { ServerConnection } from './server-connection.js';

/** What a player can put right by answering again. Any other refusal ends the program. */
const CORRECTABLE_CODES = [
  'INVALID_GUESS',
  'INVALID_HINT',
  'CONTRADICTORY_HINT',
  'CELL_OUT_OF_RANGE',
  'CELL_ALREADY_REVEALED',
  'LIMIT_EXCEEDED',
] as const satisfies RefusalCode[];

type MoveName = 'submitGuess' | 'answerDuelGuess' | 'submitDuelGuess' | 'correctDuelHints' | 'revealCell';
type CommandName = MoveName | 'startTurn' | 'resignDuel';
type Fields<Name extends CommandName> = Omit<Parameters<CowbellClient[Name]>[0], 'gameId' | 'token'>;
type Reply<Name extends CommandName> = Awaited<ReturnType<CowbellClient[Name]>>;
type Payload<Game> = { readonly message?: string } & Partial<Record<'contest' | 'duel' | 'pairs', Game>>;

/** One game on the server, and the token to play it with. A signed-in player needs none. */
export class Match<Game extends AnyGame> {
  /** The game as the latest reply left it. */
  game: Game;
  /** What the player is to be told of the latest move. */
  message = '';
  /** The signed receipt of every reply. */
  readonly receipts: Set<string>;

  /** `dealt` is the game as it was created, with the commitments that were made before play. */
  constructor(
    private readonly server: ServerConnection,
    readonly dealt: Game,
    private readonly token: string | null,
  ) {
    this.game = dealt;
    this.receipts = new Set([dealt.receipt]);
  }

  isOver(): boolean {
    return this.game.status === 'FINISHED';
  }

  /** Sends a move that holds only for the game as the player saw it. After a `STALE_MOVE`, `game` has been read again. */
  move<Name extends MoveName>(name: Name, move: Fields<Name>): Promise<Reply<Name> | Refusal | null> {
    return this.send(name, { ...move, seenVersion: this.game.version });
  }

  /** Null if the game had been abandoned for standing idle. */
  async send<Name extends CommandName>(
    name: Name,
    fields: Fields<Name>,
  ): Promise<Reply<Name> | Refusal | null> {
    const { gameId } = this.game;
    const input = { ...fields, gameId, token: this.token };
    try {
      const reply = await this.server.ask((client, options) =>
        (client[name] as Command<object, Payload<Game>>)(input, options),
      );
      this.accept(reply.contest ?? reply.duel ?? reply.pairs);
      this.message = reply.message ?? '';
      return reply as Reply<Name>;
    } catch (error) {
      if (!(error instanceof RefusalError)) throw error;
      const { code, message, details } = error;
      const correctable = CORRECTABLE_CODES.find((each) => each === code);
      if (correctable) return refuse(correctable, message, details);
      if (code === 'GAME_OVER' || code === 'STALE_MOVE')
        this.accept(
          (await this.server.ask((client, options) => client.game(gameId, options))) as Game | null,
        );
      if (code === 'STALE_MOVE') {
        this.message = this.isOver() ? 'The game is over.' : 'That is the game as it stands now.';
        return refuse(code, 'The game has changed since you saw it, so that move was dropped.');
      }
      if (!this.isOver()) throw error;
      this.message = 'The game stood idle for too long, and was abandoned.';
      return null;
    }
  }

  private accept(game: Game | null | undefined): void {
    this.game = game ?? this.game;
    this.receipts.add(this.game.receipt);
  }
}

/** Says that a stale move was dropped, and gives null for it: its question may no longer be the one to ask. */
export function unlessStale<Reply>(io: PlayerIO, reply: Reply): Reply | null {
  if (!(reply instanceof Refusal) || reply.code !== 'STALE_MOVE') return reply;
  io.warn(reply.message);
  return null;
}
