import { ErasureDocument } from './operations.generated.js';
import { usePolled } from './use-polled.js';

const POLL_MS = 60_000;

/** Undefined until the server has answered. */
export function useIsErased(id: string | undefined): boolean | undefined {
  const { data, error } = usePolled(ErasureDocument, id === undefined ? null : { id }, POLL_MS);
  return id === undefined || error ? false : data && data.erasure !== null;
}
