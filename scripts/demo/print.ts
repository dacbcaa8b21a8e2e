// How the demo looks in a terminal. `styleText` leaves the colours out where the output is not one.
import { styleText } from 'node:util';

const MAX_WIDTH = 100;
const INDENT = '   ';

type Style = Parameters<typeof styleText>[0];

const STYLES: [RegExp, Style][] = [
  [/^(Executed |✓ |.* with status done )/, 'green'],
  [/^(Nothing was executed|Refused|Stopped|Alert): /, 'yellow'],
  [/^(Changed|Without a target|Model calls): |^Observation |^\| /, 'dim'],
];

export function heading(text: string): void {
  console.log(`\n${styleText('bold', wrap(text, '', INDENT))}\n`);
}

export function command(text: string, ms: number): void {
  console.log(`${INDENT}${styleText('cyan', `> ${text}`)}  ${styleText('dim', `${Math.round(ms)} ms`)}`);
}

export function show(text: string, depth = 0): void {
  const indent = INDENT + '  '.repeat(depth);
  for (const line of text.split('\n')) {
    const style = STYLES.find(([pattern]) => pattern.test(line))?.[1];
    const wrapped = wrap(line, indent, `${indent}  `);
    console.log(style ? styleText(style, wrapped) : wrapped);
  }
}

function wrap(line: string, first: string, later: string): string {
  const width = Math.max(40, Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH)) - later.length;
  const parts = line.match(new RegExp(`.{1,${width}}(?= |$)|\\S+`, 'g')) ?? [];
  return parts.map((part, index) => (index === 0 ? first + part : later + part.trimStart())).join('\n');
}
