// The colour of a control that shows nothing else.
import { styleOf } from '../dom/pass.ts';
import { childCountOf } from '../dom/tree.ts';

/** Each name holds up to this many degrees of hue. */
const HUES = [
  [14, 'red'],
  [44, 'orange'],
  [70, 'yellow'],
  [165, 'green'],
  [195, 'cyan'],
  [255, 'blue'],
  [305, 'purple'],
  [345, 'pink'],
  [360, 'red'],
] as const;

const painter = new OffscreenCanvas(1, 1);

/** Painted, since a computed colour may be in any colour space. Undefined if it is mostly transparent. */
function channelsOf(colour: string): number[] | undefined {
  const paint = colour === 'rgba(0, 0, 0, 0)' ? null : painter.getContext('2d', { willReadFrequently: true });
  if (!paint) return undefined;
  paint.clearRect(0, 0, 1, 1);
  paint.fillStyle = colour;
  paint.fillRect(0, 0, 1, 1);
  const [red = 0, green = 0, blue = 0, alpha = 0] = paint.getImageData(0, 0, 1, 1).data;
  return alpha > 127 ? [red, green, blue] : undefined;
}

function colourWord([red = 0, green = 0, blue = 0]: number[]): string {
  const [most, least] = [Math.max(red, green, blue), Math.min(red, green, blue)];
  const light = (most + least) / 510;
  const shade = light < 0.22 ? 'dark ' : light > 0.75 ? 'light ' : '';
  if (most - least < 24) return light < 0.12 ? 'black' : light > 0.94 ? 'white' : `${shade}gray`;
  const turn = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = ((turn * 180) / Math.PI + 360) % 360;
  const word = HUES.find(([upTo]) => hue <= upTo)?.[1] ?? 'red';
  if (word === 'red' && light > 0.75) return 'pink';
  return word === 'orange' && light < 0.4 ? 'brown' : shade + word;
}

function fillOf(element: Element): number[] | undefined {
  // Whatever else is in it is the picture, and the colour only its ground.
  if (element.childElementCount > 1 || element.matches('svg, img, i, input') || element.textContent?.trim()) {
    return undefined;
  }
  const inner = element.firstElementChild;
  return (inner && fillOf(inner)) ?? channelsOf(styleOf(element).backgroundColor);
}

/** Such as `blue #0000ff`. A box is a swatch only beside one of another colour. */
export function swatchName(element: Element): string {
  const fill = fillOf(element);
  if (!fill) return '';
  const part = (childCountOf(element.parentElement) === 1 && element.parentElement) || element;
  const others = [part.previousElementSibling, part.nextElementSibling].map((other) => other && fillOf(other));
  const isChosenColour =
    /background/.test(element.getAttribute('style') ?? '') || /swatch|colou?r/i.test(element.className);
  // The colour behind an icon is a button's style. On a swatch, the icon is its tick.
  if (!isChosenColour && element.querySelector('svg, img, i')) return '';
  if (!isChosenColour && !others.some((other) => other && other.join() !== fill.join())) return '';
  return `${colourWord(fill)} #${fill.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}
