// The floor under a line: the sum of the bare jobs that it cannot do without.
import { type Figure, median } from './results.ts';

const CALLS = ['Empty call: client to MCP server and back', 'Empty call: MCP server to extension and back'];
const TRIP = 'Bare browser: a round trip to the page';
const NODE = 'Start: Node with nothing to run';

const STEPS: Record<string, string[]> = {
  'Click, then the new table': [...CALLS, TRIP, 'Bare browser: move, press and release', TRIP],
  'Five fields, then the new table': [
    ...CALLS,
    'Bare browser: focus and fill five fields, unchecked',
    'Bare browser, the form: second reading',
  ],
  'Cold start to first table': [
    'Start: an MCP server with no tools',
    NODE,
    'Start: a bare browser, to a loaded page',
    NODE,
  ],
};

const READINGS: Record<string, string> = {
  'first table': 'first reading of the viewport',
  'table after a change': 'second reading',
  'repeated table': 'second reading',
  find: 'all text, and a search for shadow roots',
};

function partsOf(title: string): string[] | undefined {
  const [page, what = ''] = title.split(': ');
  return STEPS[title] ?? (READINGS[what] ? [...CALLS, `Bare browser, ${page}: ${READINGS[what]}`] : undefined);
}

/** A line gets no floor unless the run has measured every part of it. */
export function withFloors(figures: Figure[]): Figure[] {
  const medianOf = (title: string): number =>
    median(figures.find((figure) => figure.title === title)?.samples.Tabhand ?? []);
  return figures.map((figure) => {
    const floor = partsOf(figure.title)?.reduce((sum, part) => sum + medianOf(part), 0);
    return floor ? { ...figure, floor: Number(floor.toFixed(3)) } : figure;
  });
}
