import { randomUUID } from 'node:crypto';
import type { Refusal } from '../../rules/refusal.js';
import type { ErrorCode } from '../../schema.generated.js';
import { Rejected } from '../api.js';
import type { Link } from './link.js';
import type { PlayedFragment, TypedDocumentString } from './operations.generated.js';

/** What a player can put right by answering again. Any other refusal ends the program. */
const SLIPS: readonly ErrorCode[] = [
  'INVALID_GUESS',
  'INVALID_HINT',
  'CONTRADICTORY_HINT',
  'CELL_OUT_OF_RANGE',
  'CELL_ALREADY_REVEALED',
  'LIMIT_EXCEEDED',
];

type Look<Game> = TypedDocumentString<{ readonly game: Game | null }, { gameId: string }>;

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
    private readonly link: Link,
    private readonly look: Look<Game>,
    created: { readonly game: Game; readonly token: string },
  ) {
    this.dealt = this.game = created.game;
    this.token = created.token;
  }

  isOver(): boolean {
    return this.game.status === 'FINISHED';
  }

  /** Makes a move, once however often it is sent. Null if the game had been abandoned for standing idle. */
  async send<Reply extends { readonly game: Game; readonly message?: string }, Input>(
    document: TypedDocumentString<{ readonly reply: Reply }, { input: Input }>,
    move: Omit<Input, 'gameId' | 'token' | 'commandId'>,
  ): Promise<Reply | Refusal | null> {
    const { gameId } = this.game;
    const input = { ...move, gameId, token: this.token, commandId: randomUUID() } as Input;
    try {
      const { reply } = await this.link.ask(document, { input });
      this.game = reply.game;
      this.message = reply.message ?? '';
      return reply;
    } catch (error) {
      if (!(error instanceof Rejected)) throw error;
      if (SLIPS.includes(error.refusal.code)) return error.refusal;
      if (error.refusal.code === 'GAME_OVER')
        this.game = (await this.link.ask(this.look, { gameId })).game ?? this.game;
      if (!this.isOver()) throw error;
      this.message = 'The game stood idle for too long, and was abandoned.';
      return null;
    }
  }
}
