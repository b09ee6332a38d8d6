import type { OnApplicationShutdown } from '@nestjs/common';
import { Query, QueryHandler, type IQueryHandler } from '@nestjs/cqrs';
import { Tinypool } from 'tinypool';
import { checkRange, refuse } from '../../refusal.js';
import type { GuessReview, QueryReviewArgs } from '../../schema.generated.js';
import { GameRepository } from '../game-repository.js';

export class ReviewGuesses extends Query<GuessReview[] | null> {
  constructor(readonly args: QueryReviewArgs) {
    super();
  }
}

@QueryHandler(ReviewGuesses)
export class ReviewGuessesHandler implements IQueryHandler<ReviewGuesses>, OnApplicationShutdown {
  /** Finding the best guesses can take long enough to hold up moves, so it has a thread, started at first need. */
  private thread: Tinypool | undefined;

  constructor(private readonly games: GameRepository) {}

  async execute({ args }: ReviewGuesses): Promise<GuessReview[] | null> {
    const game = (await this.games.history(args.gameId))?.at(-1);
    if (!game?.decider.searchOf) return null;
    const seat = checkRange('seat', args.seat, 1, game.state.playerNames.length);
    const search = game.decider.searchOf(game.state, seat);
    if (!search) throw refuse('REVIEW_NOT_READY', `Seat ${seat} has not finished. Ask again once it has.`);

    const filename = new URL('../domain/review.js', import.meta.url).href;
    this.thread ??= new Tinypool({ filename, name: 'review', minThreads: 1, maxThreads: 1 });
    return (await this.thread.run(search)) as GuessReview[];
  }

  async onApplicationShutdown(): Promise<void> {
    await this.thread?.destroy();
  }
}
