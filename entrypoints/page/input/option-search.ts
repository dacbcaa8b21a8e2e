// Finds the option that a label, or the next part of a path, names. A virtual list is scrolled through for it.
import type { Declined } from '../../../shared/steps.ts';
import { fold, quote, unspaced } from '../../../shared/text.ts';
import { boxOf } from '../dom/pass.ts';
import { nextFrame } from '../dom/waits.ts';
import { refused } from '../guard/verify.ts';
import type { Moves } from './moves.ts';
import { isNode, type Option, optionsIn, scrollerOf } from './option-list.ts';

/** For scrolling through one list. */
const MAX_SCROLL_MS = 15_000;

/** The form in which labels and paths are compared. */
export function pathKey(text: string): string {
  return unspaced(fold(text)).replace(/\s*\/\s*|\s+[>›→]\s+/g, '/');
}

export interface Match {
  option: Option;
  /** The part of the path that lies under it. */
  rest: string;
}

/** The options that fit best. More than one is a doubt. */
export function matchesIn(options: Option[], path: string, exact: string): Match[] {
  const leading = ({ label }: Option): boolean => path.startsWith(`${pathKey(label)}/`);
  const tests: ((option: Option) => unknown)[] = [
    ({ label }) => label === exact,
    ({ label }) => pathKey(label) === path,
    (option) => option.branch && leading(option),
    ({ names }) => names.some((name) => pathKey(name) === path),
    // A cascader's search shows whole paths.
    ({ label }) => label.includes(' / ') && pathKey(label).endsWith(`/${path}`),
  ];
  const fitting = tests.map((test) => options.filter(test)).find((found) => found.length > 0) ?? [];
  const usable = fitting.some(({ disabled }) => !disabled) ? fitting.filter(({ disabled }) => !disabled) : fitting;
  const found = usable.map((option) => ({
    option,
    rest: option.branch && leading(option) ? path.slice(pathKey(option.label).length + 1) : '',
  }));
  // A path starts as high up as it can.
  const top = Math.min(...found.map(({ option }) => option.depth));
  return found.filter(({ option, rest }) => !rest || option.depth - top < 0.5);
}

/** Where an option lies in all that its list can scroll through. */
function offsetOf({ element }: Option, scroller: Element | undefined): number {
  return boxOf(element).top - (scroller ? boxOf(scroller).top - scroller.scrollTop : 0);
}

/** One level of a list: all of it, or what lies under one branch. */
export class Level {
  /** The labels met so far. */
  readonly seen = new Set<string>();
  /** Set if the list was too long to go through. */
  cutShort = false;
  private readonly popup: Element;
  private readonly parent: Option | undefined;
  private readonly scroller: Element | undefined;
  /** In a tree, the branch's nodes lie between these offsets. */
  private readonly start: number = -Infinity;
  private end = Infinity;
  private depth: number | undefined;

  constructor(popup: Element, parent?: Option) {
    this.popup = popup;
    this.parent = parent;
    if (parent && isNode(parent.element)) {
      this.scroller = scrollerOf(parent.element, popup);
      this.start = offsetOf(parent, this.scroller);
    }
  }

  /** Those that are in the page now. */
  options(): Option[] {
    const { parent, scroller } = this;
    let options = optionsIn(this.popup);
    if (parent && isNode(parent.element)) {
      options = options.filter((option) => offsetOf(option, scroller) > this.start + 2);
      const next = options.find(({ depth }) => depth < parent.depth + 0.5);
      if (next) this.end = Math.min(this.end, offsetOf(next, scroller));
      options = options.filter((option) => offsetOf(option, scroller) < this.end - 2);
      const depth = (this.depth ??= options[0]?.depth) ?? 0;
      options = options.filter((option) => option.depth < depth + 0.5);
    } else if (parent) options = options.filter(({ depth }) => depth === parent.depth + 1);
    for (const { label } of options) this.seen.add(label);
    return options;
  }

  /** Whether the option lies under a branch, and some branch higher up is closed. */
  isPartlyClosedAbove(option: Option): boolean {
    return this.options().some(({ branch, depth }) => branch === 'closed' && depth < option.depth - 0.5);
  }

  /** Scrolls from the start until `find` gives something. At the end, the list may load more. */
  async *scrollFor(find: () => Match[]): Moves<Match[]> {
    const [first] = this.options();
    const scroller = this.scroller ?? (first && scrollerOf(first.element, this.popup));
    if (!scroller) return [];
    this.seen.clear();
    const giveUpAt = performance.now() + MAX_SCROLL_MS;
    for (let top = Math.max(0, this.start); !(this.cutShort = performance.now() > giveUpAt);) {
      scroller.scrollTo({ top, behavior: 'instant' });
      await nextFrame().then(nextFrame);
      const found = find();
      if (found.length > 0 || this.end < Infinity) return found;
      const { scrollTop, clientHeight, scrollHeight } = scroller;
      if (scrollTop + clientHeight < scrollHeight - 2) {
        const last = this.options().at(-1);
        top = Math.max(scrollTop + clientHeight * 0.8, last ? offsetOf(last, scroller) : 0);
        continue;
      }
      yield { kind: 'wait' };
      if (scroller.scrollHeight <= scrollHeight) return find();
    }
    return [];
  }
}

/** `hasAlike` is set if some label holds the words. */
export type Absent = Declined & { isAbsent: true; hasAlike: boolean };

export function examples(labels: string[]): string {
  const some = labels.slice(0, 12).map((label) => quote(label, 40));
  return some.length > 0 ? `Options include ${some.join(', ')}.` : 'The list is empty.';
}

export function doubt(text: string, found: Match[]): Declined {
  const labels = new Set(found.map(({ option }) => option.label));
  const advice = labels.size > 1 ? examples([...labels]) : 'Give a path, A / B, or open the list and click the one.';
  return refused(`${found.length} options fit ${quote(text)}. ${advice}`);
}

export function absent(text: string, path: string, level: Level, parent: Option | undefined): Absent {
  const all = Array.from(level.seen);
  const alike = all.filter((label) => pathKey(label).includes(path));
  const advice = [
    parent ? `nothing under ${quote(parent.label)} fits ${quote(text)}.` : `no option is labelled ${quote(text)}.`,
    examples(alike.length > 0 ? alike : all),
    level.cutShort && `Only the first ${all.length} were looked at.`,
    level.options().some(({ branch }) => branch === 'closed') && 'For one further down, give its path: A / B.',
  ];
  return { kind: 'refused', reason: advice.filter(Boolean).join(' '), isAbsent: true, hasAlike: alike.length > 0 };
}
