import { randomUUID } from 'node:crypto';
import { Refusal, refuse } from '../../refusal.js';
import type { ErrorCode } from '../../schema.generated.js';
import { Rejected } from '../api.js';
import type { PlayedFragment, TypedDocumentString } from './operations.generated.js';
import type { PlayerIO } from './player-io.js';
import type { RetryingClient } from './retrying-client.js';

/** What a player can put right by answering again. Any other refusal ends the program. */
const CORRECTABLE_CODES: readonly ErrorCode[] = [
  'INVALID_GUESS',
  'INVALID_HINT',
  'CONTRADICTORY_HINT',
  'CELL_OUT_OF_RANGE',
  'CELL_ALREADY_REVEALED',
  'LIMIT_EXCEEDED',
];

type Look<Game> = TypedDocumentString<{ readonly game: Game | null }, { gameId: string }>;
type Command<Reply, Input> = TypedDocumentString<{ readonly reply: Reply }, { input: Input }>;
type Fields<Input> = Omit<Input, 'gameId' | 'token' | 'commandId'>;

interface Payload<Game> {
  readonly game: Game;
  readonly message?: string;
}

/** One game on the server, and the token to play it with. */
export class Match<Game extends PlayedFragment> {
  /** The game as it was dealt, with the commitments that were made before play. */
  readonly dealt: Game;
  /** The game as the latest reply left it. */
  game: Game;
  /** What the player is to be told of the latest move. */
  message = '';
  private readonly token: string;

  constructor(
    private readonly client: RetryingClient,
    private readonly look: Look<Game>,
    created: { readonly game: Game; readonly token: string },
  ) {
    this.dealt = this.game = created.game;
    this.token = created.token;
  }

  isOver(): boolean {
    return this.game.status === 'FINISHED';
  }

  /** Sends a move that holds only for the game as the player saw it. After a `STALE_MOVE`, `game` has been read again. */
  move<Reply extends Payload<Game>, Input extends { readonly seenVersion?: number | null }>(
    document: Command<Reply, Input>,
    move: Omit<Fields<Input>, 'seenVersion'>,
  ): Promise<Reply | Refusal | null> {
    return this.send(document, { ...move, seenVersion: this.game.version } as Fields<Input>);
  }

  /** Carries out a command, once however often it is sent. Null if the game had been abandoned for standing idle. */
  async send<Reply extends Payload<Game>, Input>(
    document: Command<Reply, Input>,
    fields: Fields<Input>,
  ): Promise<Reply | Refusal | null> {
    const { gameId } = this.game;
    const input = { ...fields, gameId, token: this.token, commandId: randomUUID() } as Input;
    try {
      const { reply } = await this.client.ask(document, { input });
      this.game = reply.game;
      this.message = reply.message ?? '';
      return reply;
    } catch (error) {
      if (!(error instanceof Rejected)) throw error;
      const { code } = error.refusal;
      if (CORRECTABLE_CODES.includes(code)) return error.refusal;
      if (code === 'GAME_OVER' || code === 'STALE_MOVE')
        this.game = (await this.client.ask(this.look, { gameId })).game ?? this.game;
      if (code === 'STALE_MOVE') {
        this.message = this.isOver() ? 'The game is over.' : 'That is the game as it stands now.';
        return refuse(code, 'The game has changed since you saw it, so that move was dropped.');
      }
      if (!this.isOver()) throw error;
      this.message = 'The game stood idle for too long, and was abandoned.';
      return null;
    }
  }
}

/** Says that a stale move was dropped, and gives null for it: its question may no longer be the one to ask. */
export function unlessStale<Reply>(io: PlayerIO, reply: Reply): Reply | null {
  if (!(reply instanceof Refusal) || reply.code !== 'STALE_MOVE') return reply;
  io.warn(reply.message);
  return null;
}
