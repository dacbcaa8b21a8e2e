// What the page's style sheets say that no computed style does: what floats, and what a hover or a tick brings about.
import { perPass } from './pass.ts';

/** Lists of selectors. */
interface Facts {
  fixed: string[];
  /** What shows more while the pointer is on it, and what it shows. */
  hovered: string[];
  revealed: string[];
  /** The inputs whose tick styles something else. */
  ticked: string[];
}

interface SheetFacts extends Facts {
  rules: number;
  /** Their sheets may still be on their way. */
  imports: CSSImportRule[];
}

const factsOfSheet = new WeakMap<CSSStyleSheet, SheetFacts>();

/** The selector with what is escaped or in brackets blanked, so that its own commas and combinators can be found. */
function outline(selector: string): string {
  let depth = 0;
  return selector.replace(/\\[^]|[^]/g, (piece) => {
    if (piece === '(' || piece === '[') depth++;
    const shown = depth > 0 || piece.length > 1 ? '_'.repeat(piece.length) : piece;
    if (piece === ')' || piece === ']') depth--;
    return shown;
  });
}

function eachOf(list: string): string[] {
  return Array.from(outline(list).matchAll(/[^,]+/g), (part) => list.slice(part.index, part.index + part[0].length));
}

function noteHover(selector: string, facts: Facts): void {
  const at = selector.search(/(?<!\\):hover/);
  if (at < 0 || selector.includes('::')) return;
  const always = (part: string): string => part.replace(/:not\(:hover\)|(?<!\\):hover/g, ':is(*)');
  const below = outline(selector)
    .slice(at)
    .search(/ [^+~]/);
  // Tailwind names the hovered ancestor in brackets.
  const host = below < 0 ? /:is\(([^,&]*?\)):hover \*\)$/.exec(selector)?.[1] : selector.slice(0, at + below);
  if (!host) return;
  facts.hovered.push(always(host));
  facts.revealed.push(always(selector));
}

function noteRule(selector: string, style: CSSStyleDeclaration, facts: Facts): void {
  if (style.position === 'fixed') facts.fixed.push(...eachOf(selector).map((one) => one.trim()));
  if (selector.includes(':hover') && (style.display || style.visibility || style.opacity)) {
    for (const one of eachOf(selector)) noteHover(one.trim(), facts);
  }
  if (!selector.includes(':checked')) return;
  for (const one of eachOf(selector)) {
    const input = /([^\s(>+~]*):checked/.exec(one)?.[1];
    // A fragment with brackets left open would swallow the selectors after it.
    if (input !== undefined && !/[()]/.test(input) && outline(`${input},`).endsWith(',')) {
      facts.ticked.push(input || '*');
    }
  }
}

function readRules(rules: CSSRuleList, facts: SheetFacts, outer = ''): void {
  for (let index = 0, count = rules.length; index < count; index++) {
    const rule = rules.item(index);
    const own = rule instanceof CSSStyleRule ? rule.selectorText : '';
    const selector = own && outer ? own.replaceAll('&', `:is(${outer})`) : own || outer;
    const { style, cssRules } = rule as Partial<CSSStyleRule>;
    if (!own && rule instanceof CSSImportRule) facts.imports.push(rule);
    if (style && selector) noteRule(selector, style, facts);
    if (cssRules?.length) readRules(cssRules, facts, selector);
  }
}

/** Those of the sheet and of each that it imports. Null stands for another origin's. */
function factsOf(sheet: CSSStyleSheet): (Facts | null)[] {
  let rules: CSSRuleList;
  try {
    rules = sheet.cssRules;
  } catch {
    return [null];
  }
  let known = factsOfSheet.get(sheet);
  if (known?.rules !== rules.length) {
    known = { fixed: [], hovered: [], revealed: [], ticked: [], rules: rules.length, imports: [] };
    readRules(rules, known);
    factsOfSheet.set(sheet, known);
  }
  return [known, ...known.imports.flatMap(({ styleSheet }) => (styleSheet ? factsOf(styleSheet) : []))];
}

const factsIn = perPass((root: Document | ShadowRoot) =>
  [...root.styleSheets, ...root.adoptedStyleSheets].flatMap(factsOf),
);

export function selectorsIn(root: Document | ShadowRoot, kind: keyof Facts): string[] {
  return Array.from(new Set(factsIn(root).flatMap((facts) => facts?.[kind] ?? [])));
}

/** One selector for all of a kind, or '' for none. `:is()` forgives a part that would not be accepted alone. */
export const selectorFor = perPass((kind: keyof Facts): string => {
  const selectors = selectorsIn(document, kind);
  return selectors.length > 0 ? `:is(${selectors.join(', ')})` : '';
});

export function hasUnreadableSheets(): boolean {
  return factsIn(document).includes(null);
}
