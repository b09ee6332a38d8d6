/** The date on this device, as `playDaily` takes it. */
export function localDate(at: Date = new Date()): string {
  const parts = [at.getFullYear(), at.getMonth() + 1, at.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}
