// A formula on one line. Read as it is laid out, a fraction loses its bar and may come upside down.
import { oneLine } from '../../../shared/text.ts';

/** These libraries draw with boxes or shapes, and keep the MathML out of sight. */
const DRAWN = '.katex, mjx-container';

const isOneTerm = (text: string): boolean => /^([\d.]+|.|\([^()]*\))$/u.test(text);
const term = (text = ''): string => (isOneTerm(text.trim()) ? text.trim() : `(${text.trim()})`);

function written(element: Element): string {
  const parts = Array.from(element.children, written);
  const [first = '', second, third] = parts;
  switch (element.localName) {
    case 'annotation':
    case 'annotation-xml':
    case 'mphantom':
      return '';
    case 'mfrac':
      // Without its bar it is a binomial coefficient, or a stack of conditions.
      if (parseFloat(element.getAttribute('linethickness') ?? '') === 0) return `${first}; ${second}`;
      return `(${term(first)}/${term(second)})`;
    case 'msup':
    case 'mover':
      return `${first}^${term(second)} `;
    case 'msub':
    case 'munder':
      return `${first}_${term(second)} `;
    case 'msubsup':
    case 'munderover':
      return `${first}_${term(second)}^${term(third)} `;
    case 'msqrt':
      return `√(${parts.join('').trim()})`;
    case 'mroot':
      return `${term(first)}^(1/${term(second)}) `;
    case 'mtable':
      return parts.join('; ');
    case 'mtr':
      return parts.join(', ');
    case 'mspace':
      return ' ';
    default:
      // These operators are invisible: "times", or "applied to".
      return parts.length > 0 ? parts.join('') : (element.textContent ?? '').replace(/[\u2061-\u2064]/g, ' ');
  }
}

/** Such as `x=((a+1)/2)+y^2`. Undefined if the element is no formula. */
export function formulaOf(element: Element): string | undefined {
  const tag = element.localName;
  const isDrawn = (tag === 'span' || tag === 'mjx-container') && element.matches(DRAWN);
  const math = tag === 'math' ? element : isDrawn && element.querySelector('math');
  return math && !element.querySelector('a[href], input') ? oneLine(written(math)) : undefined;
}
