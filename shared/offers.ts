// Apart from the schemas, so that no frame of any page has to load zod.
import type { Operation } from './steps.ts';

/** Whether a row that prints these operations takes this one. To keep rows short, the caret's go unprinted. */
export function offers(printed: Operation[], operation: Operation): boolean {
  if (operation === 'SELECT_TEXT') return true;
  return printed.includes(operation) || (operation === 'INSERT_TEXT' && printed.includes('TYPE_TEXT'));
}
