// How two readings of a target differ. Each function gives the reason why a decision no longer holds, or nothing.
import { fromTo, keepsWords, type Leeway, lostWords, sameText, withoutTimes } from '../../../shared/freshness.ts';
import type { Context } from '../describe/context.ts';
import { valueChange } from './form-values.ts';
import { type Meaning, nameOf } from './meaning.ts';

const CONTEXT_WORDS = 12;

export type Comparison = (before: Meaning, now: Meaning, leeway: Leeway) => string | undefined;

/** Rows hide their date to show their buttons when the pointer comes, and do it by style alone. */
function isRestyled({ row: before }: Meaning, { row: now }: Meaning, leeway: Leeway): boolean {
  return (
    before !== undefined &&
    now !== undefined &&
    before.pointer?.deref() !== now.pointer?.deref() &&
    sameText(before.source, now.source, leeway)
  );
}

function selfChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  if (before.role !== now.role) return `${nameOf(before)} is now ${nameOf(now)}.`;
  // Only a label that is made of the row's own words can change with its style.
  const restyled = (): boolean => isRestyled(before, now, leeway) && (now.row?.isOwn ?? false);
  if (!sameText(before.label, now.label, leeway) && !restyled()) {
    return `the label changed ${fromTo(before.label, now.label)}.`;
  }
  if (before.link !== now.link) return `the link of ${nameOf(before)} changed ${fromTo(before.link, now.link)}.`;
  return undefined;
}

function contextChange(before: Meaning, now: Meaning): string {
  return `the context of ${nameOf(before)} changed ${fromTo(before.context.text, now.context.text)}.`;
}

function nearChange(before: Meaning, now: Meaning): string {
  return `the text around ${nameOf(before)} changed ${fromTo(before.near, now.near)}.`;
}

function sameContext(before: Context, now: Context, leeway: Leeway): boolean {
  if (before.bound === undefined || now.bound === undefined) return true;
  return !(before.firm || now.firm) || sameText(before.bound, now.bound, leeway);
}

/** Whether the number still stands for this element. */
export function identityChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  const change = selfChange(before, now, leeway);
  if (change || sameContext(before.context, now.context, leeway) || isRestyled(before, now, leeway)) return change;
  return contextChange(before, now);
}

/** Whether it is the same thing in the same surroundings, whatever its state. */
export function placeChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  const change = identityChange(before, now, leeway);
  if (change || sameText(before.near, now.near, leeway) || isRestyled(before, now, leeway)) return change;
  return nearChange(before, now);
}

export function meaningChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  const state =
    before.state === now.state
      ? undefined
      : `the state of ${nameOf(before)} changed ${fromTo(before.state, now.state)}.`;
  return (
    identityChange(before, now, leeway) ??
    state ??
    placeChange(before, now, leeway) ??
    valueChange(before.values, now.values)
  );
}

/** During a drag, what is carried moves about among the neighbours, and may be drawn twice or not at all. */
export function dropTargetChange(carried: string): Comparison {
  return (before, now, leeway) => {
    const wordsOf = (text: string): string[] => withoutTimes(text).split(' ');
    const present = new Set([...wordsOf(now.context.text), ...wordsOf(carried)]);
    const kept = wordsOf(before.context.text).every((word, index) => index > CONTEXT_WORDS || present.has(word));
    return (kept ? selfChange : identityChange)(before, now, leeway);
  };
}

/** Whether the row or card that the target is bound to has lost any of its words. */
export function losesContext({ context: before }: Meaning, { context: now }: Meaning, leeway: Leeway): boolean {
  return before.firm && !before.text.endsWith('…') && !keepsWords(before.bound ?? '', now.bound ?? '', leeway);
}

/** At the instant of input the pointer or the focus has already arrived, and may have added text. */
export function lastMomentChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  const change = selfChange(before, now, leeway);
  if (change || isRestyled(before, now, leeway)) return change;
  if (losesContext(before, now, leeway)) return contextChange(before, now);
  return keepsWords(before.near, now.near, leeway) ? undefined : nearChange(before, now);
}

/** After the row's own script has answered the pointer: it may swap a date or a status, but no name or amount. */
export function hoverChange(before: Meaning, now: Meaning, leeway: Leeway): string | undefined {
  const swapsDetail = (old: string, fresh: string): boolean => {
    const [words, lost] = [withoutTimes(old).split(' '), lostWords(withoutTimes(old), withoutTimes(fresh))];
    return lost.length * 2 < words.length && !lost.some((word) => word === words[0] || /\d/.test(word));
  };
  const [old, fresh] = [before, now].map(({ label, context, near }) => [label, context.bound ?? '', near]);
  const kept = before.role === now.role && before.link === now.link && (now.row?.isOwn || before.label === now.label);
  return kept && old?.every((text, part) => swapsDetail(text, fresh?.[part] ?? ''))
    ? undefined
    : lastMomentChange(before, now, leeway);
}
