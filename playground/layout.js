/* global GraphiQL */
import { readStored } from './stored.js';

/** The examples that each kind of window opens as tabs. */
const TABS = {
  play: ['Register', 'Start', 'Guess', 'Solve', 'Forfeit', 'Results'],
  watch: ['Watch', 'Events'],
};

/** Every example, so that a closed tab can be had again. */
export const MENU = {
  Duel: ['StartDuel', 'Answer', 'DuelGuess', 'Correct', 'Resign'],
  Pairs: ['StartPairs', 'Reveal', 'Match'],
  'Your own game': ['Definitions', 'CreateMatch', 'StartMatch', 'MakeMove', 'ResignMatch'],
  'Any game': [...TABS.watch, 'Statistics', 'Audit'],
  Contest: [...TABS.play, 'Review', 'Rematch'],
  'Players and the daily': [
    'CreatePlayer',
    'PlayDaily',
    'DailyGuess',
    'GiveUpDaily',
    'Me',
    'WatchDaily',
    'DeletePlayer',
  ],
  Tournament: [
    'CreateTournament',
    'JoinTournament',
    'OpenRound',
    'PlayRound',
    'RoundGuess',
    'CloseRound',
    'FinishTournament',
    'WatchTournament',
  ],
  'All games': ['Feed', 'FollowFeed'],
};

const LAYOUT = 'cowbell:layout';
const TAB_STATE = 'graphiql:tabState';

/**
 * Stores a window's first tabs where GraphiQL restores them from, since its `defaultTabs` leaves out the first tab's
 * variables. Of the tabs that another layout left there, those that the visitor wrote or changed are kept.
 */
export function layOut(storage, layout, examples) {
  if (storage.getItem(LAYOUT) === layout) return;
  const untouched = new Set(examples.map(contentOf));
  const own = (readStored(storage, TAB_STATE)?.tabs ?? []).filter((tab) => !untouched.has(contentOf(tab)));
  const fresh = TABS[layout].map((title) => examples.find((example) => example.title === title));
  const tabs = [...fresh, ...own].map(({ title, query, variables }, index) => ({
    id: `${index}`,
    title,
    query,
    variables,
    headers: null,
    operationName: null,
    response: null,
  }));
  storage.setItem(TAB_STATE, JSON.stringify({ tabs, activeTabIndex: 0 }));
  storage.setItem('graphiql:query', tabs[0].query);
  storage.setItem('graphiql:variables', tabs[0].variables);
  storage.setItem(LAYOUT, layout);
}

/** An example's comments may differ from one release to the next. */
function contentOf({ query, variables }) {
  try {
    return GraphiQL.GraphQL.stripIgnoredCharacters(query) + (variables ?? '');
  } catch {
    return null;
  }
}
