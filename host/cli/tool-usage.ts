// How tools are written on a command line, where that differs from their plain arguments.
import { existsSync } from 'node:fs';
import { TabhandError } from '../../shared/errors.ts';
import { parseOperation, parseTarget } from '../../shared/steps.ts';
import type { Tool } from '../tools/tool.ts';

type Input = Record<string, unknown>;

export const EXAMPLES: Record<string, string[]> = {
  browser_open: ['example.com', 'localhost:3000 --new-tab'],
  browser_page: ['', '--find "order 1042"'],
  browser_read: ['--find "refund policy"', '--offset 6000'],
  browser_act: [
    '1 CLICK 4',
    '2 TYPE_TEXT 3 "Lisbon"',
    '3 SELECT 6:3',
    '4 PRESS_KEY Enter',
    '5 WAIT "Order placed"',
    '6 UPLOAD 8 report.pdf',
    '7 DRAG 4 9',
    `8 --steps "[{operation:'TYPE_TEXT',target:3,text:'Lisbon'},{operation:'CLICK',target:7}]"`,
    `9 "type 'Lisbon' into 'Destination'"`,
  ],
  browser_goal: ['hotels.example "Find a hotel in Lisbon with breakfast" --save-as hotel', '"Open the cheapest one"'],
  browser_replay: ['hotel', 'hotel --values Destination=Porto --values Guests=3'],
  browser_tabs: ['', 'select 2'],
  browser_screenshot: ['', 'page.png --full-page'],
  browser_console: ['', '--network'],
  browser_download: ['https://example.com/report.csv'],
  browser_eval: ['document.title --allow-eval'],
};

/** A tool's input from the words after its command, and the flags. */
export function inputFromWords(tool: Tool, words: string[], flags: Input): Input {
  const keys = keysFor(tool, words, flags);
  const input = { ...flags };
  for (const [place, word] of words.entries()) {
    const key = keys[place];
    if (!key) {
      throw new TabhandError('bad_request', `${JSON.stringify(word)} is one word too many. Put text in quotes.`);
    }
    if (key in flags) throw new TabhandError('bad_request', `${key} is given twice, as a word and as a flag.`);
    input[key] = word;
  }
  // A terminal cannot show a picture.
  if (tool.name === 'browser_screenshot') input.path ??= freeScreenshotName();
  return input;
}

function keysFor(tool: Tool, words: string[], flags: Input): string[] {
  if (tool.name === 'browser_act') return ['observation', ...stepKeys(words.slice(1), flags)];
  // A lone address is a goal that was forgotten, and must not set a model to work on the current tab.
  const loneGoal = words.length === 1 && !('goal' in flags) && !/^[!-~]*[.:][!-~]+$/.test(words[0] ?? '');
  if (tool.name === 'browser_goal' && loneGoal) return ['goal'];
  return tool.positional ?? [];
}

function stepKeys([operation = '', ...rest]: string[], flags: Input): string[] {
  switch (parseOperation(operation)) {
    case undefined:
      return operation.includes(' ') && rest.length === 0 ? ['intent'] : ['operation', 'target', 'text'];
    case 'WAIT':
    case 'ACCEPT_DIALOG':
    case 'HAND_OVER':
      return ['operation', 'text'];
    case 'INSERT_TEXT':
    case 'PRESS_KEY': {
      // A lone `5` is the text or the key, unless --text gives that.
      const targeted = rest.length > 1 || ('text' in flags && parseTarget(rest[0] ?? ''));
      return targeted ? ['operation', 'target', 'text'] : ['operation', 'text'];
    }
    case 'DRAG':
      return ['operation', 'target', 'to'];
    case 'UPLOAD':
      return ['operation', 'target', 'files'];
    default:
      return ['operation', 'target', 'text'];
  }
}

function freeScreenshotName(): string {
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? 'screenshot.png' : `screenshot-${copy}.png`;
    if (!existsSync(name)) return name;
  }
}
