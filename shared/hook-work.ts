/** The events through which the hook tells of work that input has set going. A cancelled probe means yes. */
export const WORK_EVENTS = {
  /** Probe: is a longer timer still to run, or a socket or worker still to answer? */
  late: 'tabhand-late',
  /** Probe: is the page drawing frame after frame by script, whatever started that? */
  drawing: 'tabhand-drawing',
  /** Probe, on an element: does the nearest listener for a drag take touch, and no mouse? */
  touchOnly: 'tabhand-touch-only',
  /** A step is about to scroll by script, so the next scroll event is its input. */
  scrolling: 'tabhand-scrolling',
  /** Sent by the hook for each message that goes out on a WebSocket. */
  message: 'tabhand-message',
  /** Probe: has the page asked to print, with no page script there to hear it? */
  printed: 'tabhand-printed',
  /** Sent by the hook in place of a call on the system. Its detail is a `SystemRequest` as JSON. */
  request: 'tabhand-request',
  /** The page script's answer to that, before it returns. */
  answer: 'tabhand-answer',
  /** Brings the files for a picker or a chooser. None cancels it. */
  files: 'tabhand-files',
  /** Asks for that again. */
  filesWanted: 'tabhand-files-wanted',
} as const;

/** A request that input has led to is made from a function of this name, which the debugger reports in its stack. */
export const OWN_REQUEST = 'requestFromInput';

/** What a clipboard holds, by media type. */
export type Clipping = Record<string, string>;

export type SystemRequest =
  | { kind: 'copy'; clip: Clipping }
  | { kind: 'paste' }
  | { kind: 'pick'; multiple: boolean }
  | { kind: 'print' }
  | { kind: 'app'; url: string };

export interface SystemAnswers {
  copy: true;
  paste: Clipping;
  /** Whether files will come. */
  pick: boolean;
  /** False if it is the user who prints. */
  print: boolean;
  /** False if it is the user who opens it. */
  app: boolean;
}

const BROWSER_SCHEME = /^(https?|about|blob|data|file|filesystem|javascript|view-source|edge|chrome(-[a-z]+)?):/i;

/** An address that Chrome hands to another program, such as `mailto:` or `slack:`. */
export function isAppLink(url: string): boolean {
  return /^[a-z][a-z\d+.-]*:/i.test(url) && !BROWSER_SCHEME.test(url);
}
