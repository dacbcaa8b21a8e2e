import browser from 'webextension-polyfill';
import type * as z from 'zod';
import { news } from './news.ts';

const everyStored: { load(): Promise<void> }[] = [];

/** A value that outlives the worker, and can be read without waiting once `loadStored` has run. */
export class Stored<Value extends { version: number }> {
  value: Value;
  private readonly area: 'local' | 'session';
  private readonly key: string;
  private readonly schema: z.ZodType<Value>;

  /** The `session` area is emptied when the browser closes. */
  constructor(area: 'local' | 'session', key: string, schema: z.ZodType<Value>, initial: NoInfer<Value>) {
    this.area = area;
    this.key = key;
    this.schema = schema;
    this.value = initial;
    everyStored.push(this);
  }

  async load(): Promise<void> {
    const found = await browser.storage[this.area].get(this.key);
    this.value = this.schema.safeParse(found[this.key]).data ?? this.value;
  }

  update(changes: Partial<Value>): Promise<void> {
    this.value = { ...this.value, ...changes };
    news.notify();
    return browser.storage[this.area].set({ [this.key]: this.value });
  }
}

export function loadStored(): Promise<unknown> {
  return Promise.all(everyStored.map((stored) => stored.load()));
}
