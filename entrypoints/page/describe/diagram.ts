// The wordless parts of a drawing: a flow chart's ports and wires, and the marks of a heat map or a plot.
import { pointIn } from '../../../shared/geometry.ts';
import { hearsClicks } from '../dom/hears.ts';
import { boxOf, classOf, cursorOf, perPass } from '../dom/pass.ts';
import { textOf } from '../dom/text.ts';
import { allIn, holdsMoreThan, SHAPES } from '../dom/tree.ts';

const PORT = /(?<![a-z])(port|handle|endpoint|anchor|connector|socket|input|output)(?![a-z])/i;
const WAYS: [RegExp, string][] = [
  [/(?<![a-z])(output|out|source)(?![a-z])/i, 'output port'],
  [/(?<![a-z])(input|in|target)(?![a-z])/i, 'input port'],
];
const WIRE = /(?<![a-z])(link|edge|wire|connection|connector)(?![a-z])/i;

const MAX_PORT_SIDE = 32;

/** Rows for more nameless shapes than this would fill a table, and none could be told from the others. */
const MAX_MARKS = 60;

const isWordless = perPass((group: Element) => group.localName === 'g' && !group.textContent?.trim());

/** A shape in a drawing is often placed, and named, by a group that holds nothing else. */
function wholeOf(shape: Element): Element {
  const parent = shape.parentElement;
  return parent && isWordless(parent) ? parent : shape;
}

const marksOf = perPass((shape: Element): string => `${classOf(shape)} ${classOf(wholeOf(shape))}`);

export const isPort = perPass((element: Element): boolean => {
  if (element.hasChildNodes() || !PORT.test(marksOf(element)) || cursorOf(element) !== 'crosshair') return false;
  return Math.max(boxOf(element).width, boxOf(element).height) <= MAX_PORT_SIDE;
});

const wayOf = (port: Element): string => WAYS.find(([way]) => way.test(marksOf(port)))?.[1] ?? 'port';

/** Where a node has several of a kind, they are counted. */
function portName(port: Element): string {
  const node = wholeOf(port).parentElement;
  const ports = Array.from(node?.querySelectorAll(`:scope > :empty, :scope > g > :empty`) ?? []).filter(
    (other) => isPort(other) && wayOf(other) === wayOf(port),
  );
  return ports.length > 1 ? `${wayOf(port)} ${ports.indexOf(port) + 1}` : wayOf(port);
}

export function isWire(element: Element): element is SVGPathElement {
  return element instanceof SVGPathElement && WIRE.test(marksOf(element)) && hearsClicks(element);
}

const portsIn = perPass((drawing: Element) => allIn(drawing, ':empty').filter(isPort));

/** The words of the node whose port lies at this length of the wire. */
function nodeAt(wire: SVGPathElement, length: number): string {
  const { x, y } = wire.getPointAtLength(length).matrixTransform(wire.getScreenCTM() ?? undefined);
  const port = portsIn(wire.ownerSVGElement ?? wire).find((each) => {
    const middle = pointIn(boxOf(each));
    return Math.hypot(middle.x - x, middle.y - y) <= boxOf(each).width;
  });
  const node = port && wholeOf(port).parentElement;
  return node ? textOf(node, { limit: 40 }) : '';
}

function wireName(wire: SVGPathElement): string {
  const [from, to] = [nodeAt(wire, 0), nodeAt(wire, wire.getTotalLength())];
  return from && to ? `wire from ${from} to ${to}` : 'wire';
}

/** A part of a node, which says nothing without the node's name. */
export function isNodePart(element: Element): boolean {
  return !isWire(element) && shapeName(element) !== '';
}

export function shapeName(element: Element): string {
  if (isPort(element)) return portName(element);
  if (isWire(element)) return wireName(element);
  const isButton = element instanceof SVGGeometryElement && /button|btn/i.test(marksOf(element));
  return isButton && hearsClicks(element) ? 'button' : '';
}

/** A drawing with several texts in it, which are mostly the numbers on its scales. */
export function isChart(element: Element): boolean {
  return element.localName === 'svg' && holdsMoreThan(element, 3, 'text');
}

export const holdsChart = perPass((box: Element) => Array.from(box.getElementsByTagName('svg')).some(isChart));

/** One of its shapes, if it is made of many. */
export const sampleMarkOf = perPass((drawing: Element) =>
  ['rect', 'circle', 'path', 'polygon'].map((tag) => drawing.getElementsByTagName(tag).item(MAX_MARKS)).find(Boolean),
);

/** The drawing has the row, and such a shape is reached at its point. */
export const isMereMark = perPass((element: Element): boolean => {
  const drawing = SHAPES.has(element.localName) && element instanceof SVGElement && element.ownerSVGElement;
  if (!drawing || !sampleMarkOf(drawing)) return false;
  return !element.matches('[aria-label], [title], :has(> title)') && !shapeName(element);
});
