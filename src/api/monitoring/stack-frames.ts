/** An error's stack without its message, which may quote a request. */
export function framesOf({ stack = '', message }: Error): string[] {
  return stack.replace(message, '').match(/(?<=^ +at ).*/gm) ?? [];
}
