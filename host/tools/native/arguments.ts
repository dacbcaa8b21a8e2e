// Argument types that several native tools share.
import * as z from 'zod';
import { MAX_WAIT_MS } from '../../../shared/uid-methods.ts';

const UID = /^["'[]?(?:uid\s*=\s*)?["']?(\d{1,9}_\d{1,9})["'\]]*$/i;

/** `0_12`, also as it is copied from a snapshot: `uid=0_12`. */
export const uidArgument = z.string().transform((text, context) => {
  const uid = UID.exec(text.normalize('NFKC').trim())?.[1];
  if (!uid) context.addIssue('give a uid from browser_take_snapshot, such as 0_12');
  return uid ?? z.NEVER;
});

export const countArgument = z.int().min(0);

export const pageIndexArgument = countArgument.describe('From browser_list_pages');

export const timeoutArgument = countArgument.optional().describe(`In ms; at most ${MAX_WAIT_MS} are waited`);

/** 0 asks for no limit, and gets the longest that there is. */
export function waitLimit(ms: number): number {
  return Math.min(ms || MAX_WAIT_MS, MAX_WAIT_MS);
}

/** Several names may come in one string. */
export const namesArgument = z
  .array(z.string())
  .transform((names) => names.flatMap((name) => name.split(',')).map((name) => name.trim().toLowerCase()));
