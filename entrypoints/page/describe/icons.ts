// What an icon with no name is called by its class, sprite or file.
import { boxOf, classOf, perPass, styleOf } from '../dom/pass.ts';
import { titleOf } from '../dom/titles.ts';
import { allIn } from '../dom/tree.ts';

const MAX_ICON_SIDE = 48;

const ICON_CLASS =
  /(?:^|\s)(?:fa|bi|mdi|glyphicon|lucide|ri|ti|[\w-]*icon)[-_]+(?!solid|regular|fw\b|lg\b|sm\b|\dx|only|button|btn|wrap)([a-z][a-z-]+)/;
const ACTION_WORD =
  /(?:^|[\s_-])(close|delete|remove|destroy|clear|search|menu|next|prev|previous|expand|collapse|edit|add|more|switcher|toggle|increase|decrease|play|pause)(?:$|[\s_-])/;

/** Less sure spellings: other icon sets, `trash-icon`, `DeleteIcon`, and a class that is only the thing drawn. */
const LOOSE_CLASSES = [
  /(?:^|\s)(?:pi|ph|bx|la|uil|feather|ion|ico|icn|i-[a-z]+)[-:]([a-z][a-z-]+)/,
  /([A-Za-z][a-z]+(?:[A-Z][a-z]+)*)Icon(?:$|\s)/,
  /(?:^|[\s_-])(trash|bin|pencil|star|heart|bookmark|pin|flag|archive|copy|download|upload|share|reply|refresh|settings|gear|print|filter|sort|caret|twisty|plus|minus|back|save|send|help|resize)(?:$|[\s_-])/,
  /(?:^|[\s_-])(?!base|svg|btn|button|item)([a-z]{3,})[-_]icon(?:$|\s)/,
];

function partsOf(element: Element): Element[] {
  const inner = element.firstElementChild ? allIn(element, 'i, span, svg, use, img') : [];
  return [element, ...inner.slice(0, 4)];
}

export function iconName(element: Element): string {
  for (const part of partsOf(element)) {
    const file = (part instanceof SVGUseElement ? part.href.baseVal : part.getAttribute('src')) ?? '';
    const name =
      (titleOf(part) || undefined) ??
      part.getAttribute('data-icon')?.replace(/^.*:/, '') ??
      ICON_CLASS.exec(classOf(part))?.[1] ??
      /[#/](?:icon-)?([a-z][a-z_-]+)(?:\.(?:svg|png|gif))?$/i.exec(file)?.[1];
    if (name) return name.replace(/[-_]+/g, ' ');
  }
  return ACTION_WORD.exec(classOf(element))?.[1] ?? '';
}

function fileName(part: Element): string | undefined {
  const { backgroundImage, maskImage } = styleOf(part);
  const address = part.getAttribute('src') ?? /url\("([^"]*)/.exec(backgroundImage + maskImage)?.[1] ?? '';
  return /^(?!data:)(?:[^?#]*\/)?(?:ic(?:on)?[-_])?([a-z]{3,}(?:[-_][a-z]{2,})*)[-_.@][^/]*$/i.exec(address)?.[1];
}

/** For an icon of which `iconName` knows nothing. */
export function looseIconName(element: Element): string {
  const parts = partsOf(element);
  const classes = parts.map((part) => `${classOf(part)} ${part.getAttribute('data-testid') ?? ''}`).join(' ');
  const name = LOOSE_CLASSES.map((form) => form.exec(classes)?.[1]).find(Boolean) ?? parts.map(fileName).find(Boolean);
  return (name ?? '').replace(/[-_]+|(?<=[a-z])(?=[A-Z])/g, ' ').toLowerCase();
}

/** Small, and without words of its own. */
export const isIcon = perPass((element: Element): boolean => {
  if (!/^(i|svg|img|span|em|a|div)$/.test(element.localName)) return false;
  const { width, height } = boxOf(element);
  if (width > MAX_ICON_SIDE || height > MAX_ICON_SIDE || width < 4 || height < 4) return false;
  return element.localName === 'svg' || /^[^\p{L}\p{N}]{0,2}$/u.test((element.textContent ?? '').trim());
});
