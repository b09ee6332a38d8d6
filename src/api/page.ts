import { checkRange, refuse } from '../refusal.js';
import type { PageInfo } from '../schema.generated.js';

export interface Page<Node> {
  readonly edges: readonly { readonly cursor: string; readonly node: Node }[];
  readonly nodes: readonly Node[];
  readonly pageInfo: PageInfo;
}

export const LARGEST_PAGE = 100;

// The parts of a cursor, each bounded to what its column can be compared with.
export const COUNT = '(\\d{1,9})';
export const MILLISECONDS = '(\\d{1,14})';

export function pageSize(first: number): number {
  return checkRange('first', first, 1, LARGEST_PAGE);
}

/** The parts of a cursor that this list gave out. */
export function readCursor(cursor: string, shape: readonly string[]): string[] {
  const parts = new RegExp(`^${shape.join(' ')}$`).exec(Buffer.from(cursor, 'base64url').toString());
  if (!parts)
    throw refuse('INVALID_ARGUMENT', 'after must be a cursor from an earlier page of the same list.');
  return parts.slice(1);
}

/** A page of the nodes found, where one more than `first` was looked for. */
export function pageOf<Node>(
  found: readonly Node[],
  { first, after }: { readonly first: number; readonly after?: string | null },
  placeOf: (node: Node) => readonly (string | number)[],
): Page<Node> {
  const nodes = found.slice(0, first);
  const edges = nodes.map((node) => ({
    node,
    cursor: Buffer.from(placeOf(node).join(' ')).toString('base64url'),
  }));
  const pageInfo = {
    hasNextPage: found.length > first,
    hasPreviousPage: Boolean(after),
    startCursor: edges.at(0)?.cursor ?? null,
    endCursor: edges.at(-1)?.cursor ?? null,
  };
  return { edges, nodes, pageInfo };
}
