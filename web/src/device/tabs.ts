import { randomId } from '../../../src/lib/client/random-id.js';
import { tab } from './storage.js';

const ANSWER_TIMEOUT_MS = 500;
const ROLL_CALL = 'roll call';

/** Tells this tab from the browser's others. It stays the same over a reload. */
export const TAB_ID: string = tabId();

const channel = new BroadcastChannel('cowbell:tabs');
channel.addEventListener('message', ({ data }) => data === ROLL_CALL && channel.postMessage(TAB_ID));

/** The ids of this site's tabs that are open and awake. Web Locks would tell, but plain HTTP has none. */
export async function openTabs(): Promise<ReadonlySet<string>> {
  const ids = new Set([TAB_ID]);
  const note = ({ data }: MessageEvent<string>): unknown => ids.add(data);
  channel.addEventListener('message', note);
  channel.postMessage(ROLL_CALL);
  await new Promise((resolve) => setTimeout(resolve, ANSWER_TIMEOUT_MS));
  channel.removeEventListener('message', note);
  return ids;
}

function tabId(): string {
  const kept = tab.item('id', '');
  if (!kept.read()) kept.write(randomId());
  return kept.read();
}
