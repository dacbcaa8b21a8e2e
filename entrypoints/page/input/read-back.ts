// What typing and choosing share: telling the page of a new value, and reading it back.
import type { PageApi } from '../../../shared/page-api.ts';
import type { RowState } from '../../../shared/table.ts';
import { statesOf } from '../describe/fields.ts';
import { elementOf } from '../guard/guards.ts';
import { disarm, reportScriptInput } from '../guard/veto.ts';

/** Reads back the step that ran last. */
let pendingReadBack: PageApi['readBack'] = () => null;

export function readBack(): ReturnType<PageApi['readBack']> {
  disarm();
  const check = pendingReadBack;
  pendingReadBack = () => null;
  return check();
}

export function expectReadBack(check: PageApi['readBack']): void {
  pendingReadBack = check;
}

/** The events that a person's change of a value sends. */
export function announce(field: Element): void {
  reportScriptInput();
  field.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  field.dispatchEvent(new Event('change', { bubbles: true }));
}

export function tickOf(guard: number): RowState | null {
  const box = elementOf(guard);
  return (box && statesOf(box).find((state) => state.endsWith('checked'))) ?? null;
}
