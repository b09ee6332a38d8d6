import { SIDE } from '../../pairs/domain/board.js';

export const COMMANDS = 'Type help at any prompt to have it explained, or quit to leave.';

const GUESS = 'Type four different digits, not starting with 0, such as 1234.';
const HINT = [
  'Compare the guess with your number. Type + and how many digits are in their place, then - and how',
  'many are in the wrong place. If your number is 5314, the guess 1234 gets +1 -2. For none, type 0.',
];
const IN_A_DUEL = 'Type mend to change an earlier hint, or resign to give up.';
const GO_BACK = 'An empty line goes back.';

/** What `help` says at each prompt. */
export const HELP = {
  game: ['Type the number or the name of a game.'],
  menu: ['Type 1 to register the players, 2 to play, 3 for the ranking of the latest contest, or 4 to quit.'],
  playerCount: [
    'Type how many people will play. They take turns at this keyboard, each with their own secret.',
  ],
  name: ['Type a name that no other player has. For a player called Help or Quit, use --name.'],
  checkMode: [
    'Type y to see each secret before its turn, which makes the contest practice. Type n for a real game.',
  ],
  attempt: [
    `${GUESS} Anything else costs no attempt.`,
    'The hint 1C1W2P means one digit correct, one wrong, and two in the wrong place.',
  ],
  duelGuess: [GUESS, 'The hint +1 -2 means one digit in its place, and two in the wrong place.', IN_A_DUEL],
  duelHint: [...HINT, IN_A_DUEL],
  endDuel: ['Type y if that is your number: the computer then wins. Type n to give another hint.'],
  roundToMend: ['Type the number of the round whose hint was wrong.', GO_BACK],
  mendedHint: [...HINT, GO_BACK],
  cell: [
    `Type a row and a column, each from 0 to ${SIDE - 1}, as in 2 3. A cell that shows -1 is still hidden.`,
    'You win by revealing a number that is already shown.',
  ],
  playAgain: ['Type y for a new game, or n to see how many you won and leave.'],
} as const;
