// CSS selectors, which scope a snapshot and end a wait. They reach into every shadow root.
import type { SelectorMatch } from '../../../shared/page-api.ts';
import type { PageFrame } from '../../../shared/page-frame.ts';
import { isSecret } from '../describe/secrecy.ts';
import { allIn, allRoots } from '../dom/tree.ts';
import { describeFrame, framesIn } from '../layout/frames.ts';
import { surfaceOf } from '../layout/surface.ts';

export function elementsMatching(selector: string): Element[] {
  return allRoots().flatMap((root) => allIn(root, selector));
}

export function visibleFrames(): PageFrame[] {
  return framesIn(allRoots()).flatMap((frame) => describeFrame(frame) ?? []);
}

/** Some frameworks copy what is typed into the attribute, where `[value^="a"]` would spell a secret out. */
function probesSecret(selector: string): boolean {
  const unescaped = selector.replace(/\\([\da-f]{1,6})\s?|\\/gi, (_all, code?: string) =>
    code ? String.fromCharCode(parseInt(code, 16)) : '',
  );
  return (
    /\[[^\]=]*\bvalue\b[^\]=]*=/i.test(unescaped) && elementsMatching('input[value]:not([value=""])').some(isSecret)
  );
}

export function selectorFault(selector: string): string | null {
  try {
    document.createDocumentFragment().querySelector(selector);
  } catch {
    return 'is not a CSS selector. Use plain CSS, such as "main form" or "#results"; text= and XPath do not work';
  }
  return probesSecret(selector) ? 'tests values in a page with a filled secret field. Select by name or id' : null;
}

export function matchSelector(selector: string): SelectorMatch {
  const matches = elementsMatching(selector);
  return { attached: matches.length > 0, visible: matches.some(surfaceOf), frames: visibleFrames() };
}
