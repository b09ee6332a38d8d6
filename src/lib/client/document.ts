import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { DocumentNode } from 'graphql';
// Not from the package's index, which takes a tenth of a second to load.
import { print } from 'graphql/language/printer.js';

/** One operation, as text or parsed. GraphQL Code Generator's typed documents, of either kind, bring their types. */
export type Document<Data, Variables> =
  | string
  | ((DocumentNode | { toString(): string; readonly length: number }) &
      DocumentTypeDecoration<Data, Variables>);

export interface Operation {
  readonly query: string;
  readonly operationName?: string | undefined;
  readonly variables: Record<string, unknown>;
}

const COMMENT_OR_STRING = /#.*|"""[^]*?"""|"(?:[^"\\\n]|\\.)*"/g;
// A definition starts the document, or follows the brace that ends another.
const DEFINITION = /(?:^|\})[\s,]*(query|mutation|subscription)\b\s*(\w*)\s*[({@]/g;

// These take no id, and a copy that arrived late would undo a later command or void its code.
const UNREPEATABLE = /\b(renamePlayer|renameEntrant|setEntryOpen|reissueEntry|setHidden)\s*\(/;

/** Whether a copy of this command that arrives late is harmless, given any id that it takes. */
export function isRepeatable(document: Document<unknown, never>): boolean {
  return !UNREPEATABLE.test(operationOf(document).operation.query);
}

/** The operation as it is sent, and whether it may store something. */
export function operationOf(
  document: Document<unknown, never>,
  variables: object = {},
): { operation: Operation; isMutation: boolean } {
  const query = typeof document === 'object' && 'kind' in document ? print(document) : document.toString();
  const definitions = [...query.replace(COMMENT_OR_STRING, '').matchAll(DEFINITION)];
  // The name is for logs and proxies. Of several operations, none is picked: the server says what is wrong.
  const operationName = (definitions.length === 1 && definitions[0]?.[2]) || undefined;
  return {
    operation: { query, operationName, variables: { ...variables } },
    isMutation: definitions.some(([, kind]) => kind === 'mutation'),
  };
}
