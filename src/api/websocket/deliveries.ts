import { executeSync, type ExecutionArgs } from 'graphql';
import { resultText } from '../errors.js';

const KEPT_CHARACTERS = 4_000_000;

/** Makes a delivery's text once for all who asked the same. That is safe, as no field depends on who is asking. */
export class Deliveries {
  /** By what a feed gave, and then by the question. */
  private texts = new WeakMap<object, Map<string, string>>();
  private characters = 0;

  /** Gives the way from what a subscription's feed gives to the text that its reader is sent. */
  writerFor(args: ExecutionArgs, query: string): (value: object) => string {
    const question = JSON.stringify([args.operationName, args.variableValues, query]);
    return (value) => {
      const known = this.texts.get(value)?.get(question);
      if (known !== undefined) return known;
      const text = resultText(executeSync({ rootValue: value, ...args }));
      this.keep(value, question, text);
      return text;
    };
  }

  // Nearly all who share a text want it at once, so to forget everything now and then costs little.
  private keep(value: object, question: string, text: string): void {
    this.characters += question.length + text.length;
    if (this.characters > KEPT_CHARACTERS) [this.texts, this.characters] = [new WeakMap(), 0];
    this.texts.set(value, (this.texts.get(value) ?? new Map<string, string>()).set(question, text));
  }
}
