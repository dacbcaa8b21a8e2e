/** One input event, in the debugger's terms, for the page script to play when the debugger is blocked. */
export type ScriptInput =
  | { kind: 'mouse'; type: string; x: number; y: number; button?: string; clickCount?: number }
  | { kind: 'key'; type: string; key?: string; code?: string; keyCode?: number; text?: string; modifiers?: number }
  | { kind: 'text'; text: string };
