import { review, type Search } from '../../../src/games/domain/review.js';

// Finding the best guesses takes long enough to make the slider stutter, so it has a thread of its own.
addEventListener('message', ({ data }: MessageEvent<Search>) => postMessage(review(data)));
