import { useState, type ReactElement } from 'react';
import type { Document } from '../../../src/lib/client/document.js';
import { usePolled } from '../api/use-polled.js';
import { historyEntry, keepInHistory } from '../device/history.js';
import { ErrorMessage } from './error-message.js';

const POLL_MS = 15_000;

interface Paged<Node> {
  readonly page: {
    readonly nodes: readonly Node[];
    readonly pageInfo: { readonly hasNextPage: boolean; readonly endCursor: string | null };
  };
}

interface PagesProps<Node, Variables> {
  readonly query: Document<Paged<Node> | { readonly me: Paged<Node> | null }, Variables>;
  readonly variables: NoInfer<Variables>;
  /** Grows when the list is known to have changed. */
  readonly changes?: number;
  /** For a list under `me`. */
  readonly playerKey?: string;
  readonly line: (node: Node) => ReactElement;
  readonly empty?: string;
  /** The label of the button that adds a page. */
  readonly more: string;
  readonly number?: number;
}

/** The items of one page of a list and, on request, the pages after it. Each goes on from where the last now ends. */
export function Pages<Node, Variables extends { after?: string | null }>(
  props: PagesProps<Node, Variables>,
): ReactElement | null {
  const { query, variables, changes, playerKey, line, empty, more, number = 1 } = props;
  const { data, error } = usePolled(query, variables, POLL_MS, changes, playerKey);
  const page = data && ('me' in data ? data.me : data)?.page;
  const name = `${more} ${number}`;
  const [wantsMore, setWantsMore] = useState(() => historyEntry().pages?.includes(name));
  const addPage = (): void => {
    keepInHistory({ pages: [...(historyEntry().pages ?? []), name] });
    setWantsMore(true);
  };
  if (!page) {
    return error ? (
      <li>
        <ErrorMessage message={error.message} />
      </li>
    ) : null;
  }

  const { nodes, pageInfo } = page;
  return (
    <>
      {nodes.length === 0 && !variables.after && empty && <li className="empty">{empty}</li>}
      {nodes.map(line)}
      {pageInfo.hasNextPage &&
        (wantsMore ? (
          <Pages {...props} number={number + 1} variables={{ ...variables, after: pageInfo.endCursor }} />
        ) : (
          <li>
            <button className="button quiet" onClick={addPage}>
              {more}
            </button>
          </li>
        ))}
    </>
  );
}
