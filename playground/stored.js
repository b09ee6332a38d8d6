/** Null if there is nothing under this key, or it is not JSON. */
export function readStored(storage, key) {
  try {
    return JSON.parse(storage.getItem(key));
  } catch {
    return null;
  }
}
