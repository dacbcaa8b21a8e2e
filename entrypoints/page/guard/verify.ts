// Checks before input that a target still means what it did.
import { fromTo } from '../../../shared/freshness.ts';
import type { TargetCheck } from '../../../shared/page-target.ts';
import type { Declined, StaleCause } from '../../../shared/steps.ts';
import { type Comparison, identityChange, lastMomentChange, meaningChange } from './changes.ts';
import { elementOf, leewayFor, readingOf, remember, tookTwinsPlace } from './guards.ts';
import { type Meaning, meaningOf, nameOf } from './meaning.ts';
import { isToolGuard, verifyTool } from './page-tools.ts';

export interface Target {
  kind: 'target';
  guard: number;
  element: Element;
  shown: Meaning;
  now: Meaning;
  /** Figures that keep changing are ignored. */
  live: boolean;
}

export function stale(reason: string, cause?: StaleCause): Declined {
  return { kind: 'stale', reason, cause };
}

export function refused(reason: string): Declined {
  return { kind: 'refused', reason };
}

/** Why the element, which read as `before`, no longer means the same, if so. */
function changeOf(
  element: Element,
  before: Meaning,
  now: Meaning,
  compare: Comparison,
  live: boolean,
): Declined | undefined {
  const change = compare(before, now, leewayFor(element, before, now, live));
  if (change && !live && !compare(before, now, leewayFor(element, before, now, true))) {
    const advice = 'That figure keeps changing by itself. If it does not matter to the step, send it with live: true.';
    return stale(`${change} ${advice}`, 'keepsChanging');
  }
  if (change) return stale(change);
  const [old, fresh] = [before, now].map(({ label, context }) => `${label} ${context.text}`.trim());
  const isTwin = (before.context.firm || before.label !== now.label) && tookTwinsPlace(element, before, now);
  return isTwin && !live ? stale(`it changed ${fromTo(old ?? '', fresh ?? '')}, which another row was.`) : undefined;
}

/** The element behind a guard, if it still means what it did. */
export function verify(
  { guard, identityOnly, live = false, at }: TargetCheck,
  compare: Comparison = identityOnly ? identityChange : meaningChange,
): Target | Declined {
  if (isToolGuard(guard)) return refused('that number is a tool of the page, which takes only CALL.');
  const shown = readingOf(guard);
  if (!shown) return stale('the target has changed since it was shown.');
  const element = elementOf(guard);
  if (!element) return stale(`${nameOf(shown)} is no longer in the page.`);

  const now = meaningOf(element, shown.role, shown.context.bound !== undefined);
  if (now.route !== shown.route) return stale(`the page has gone ${fromTo(shown.route, now.route)}.`);
  if (at?.from === 'target' && now.size !== shown.size) {
    return stale(`the size of ${nameOf(shown)} changed from ${shown.size} to ${now.size}.`);
  }
  now.context = { ...now.context, firm: now.context.firm || shown.context.firm };
  return changeOf(element, shown, now, compare, live) ?? { kind: 'target', guard, element, shown, now, live };
}

/** How a target has changed in the moments since it was verified. */
export function changeSince(
  { element, now: before, live }: Target,
  compare: Comparison = lastMomentChange,
): Declined | undefined {
  return changeOf(element, before, meaningOf(element, before.role, before.context.bound !== undefined), compare, live);
}

/** For each target, why it no longer means what it did, or null. */
export async function changes(checks: TargetCheck[]): Promise<(Declined | null)[]> {
  const verdicts = await Promise.all(
    checks.map((check) => (isToolGuard(check.guard) ? verifyTool(check.guard) : verify(check))),
  );
  return verdicts.map((verdict) => ('reason' in verdict ? verdict : null));
}

/** A guard for each element as it reads now, or null if its number no longer stands for it. */
export function reread(ids: number[]): (number | null)[] {
  return ids.map((guard) => {
    const target = verify({ guard, identityOnly: true });
    return target.kind === 'target' ? remember(target.element, target.now).guard : null;
  });
}
