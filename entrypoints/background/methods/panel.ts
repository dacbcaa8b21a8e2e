// What a client's panel asks for. These requests are the user's, so they take no turn and ask no consent.
import { TabhandError } from '../../../shared/errors.ts';
import type { Params, Result } from '../../../shared/methods.ts';
import type { UserInput } from '../../../shared/panel.ts';
import { ignoreInterruption } from '../base/interruption.ts';
import { handBack, takeOver } from '../session/hold.ts';
import type { Session } from '../session/session.ts';
import type { Tab } from '../tab/tab.ts';

/** Nothing announces every new title, so a panel learns of one with its next request. */
const WATCH_MS = 1000;

const MOUSE_TYPES = { mousedown: 'mousePressed', mouseup: 'mouseReleased', mousemove: 'mouseMoved' } as const;
const BUTTONS = ['left', 'middle', 'right'] as const;
const [ALT, CONTROL, META] = [1, 2, 4];

/** On macOS these come from the menu bar, which a panel's keys do not pass. A page on Linux ignores Meta as well. */
const COMMANDS: Record<string, string> = { a: 'selectAll', z: 'undo', Z: 'redo' };

export async function watch(session: Session, { after = 0 }: Params<'watch'>): Promise<Result<'watch'>> {
  const { state, current: watched } = session;
  const dialog = watched?.dialog;
  // A tab whose debugger is on its way, or cannot come, is tried again with the next request.
  void watched?.debugger.attach();
  watched?.screencast.watch();
  const hasNewScreen = (): boolean => (session.current?.screencast.screen?.id ?? 0) > after;
  const hasNews = (): boolean => session.state !== state || session.current !== watched || watched?.dialog !== dialog;
  await session.changes.until(() => hasNewScreen() || hasNews(), WATCH_MS);

  const tab = session.current;
  const screen = hasNewScreen() ? tab?.screencast.screen : undefined;
  const page = tab && { ...(await tab.address()), dialog: tab.dialog };
  return { state: session.state, ask: session.hold?.ask, page, screen };
}

export async function hold(session: Session, { held }: Params<'hold'>): Promise<Result<'hold'>> {
  if (held) takeOver(session);
  else await session.betweenCalls(() => handBack(session));
  return {};
}

function sendKey(
  tab: Tab,
  { type, key, code, keyCode, modifiers = 0 }: Extract<UserInput, { key: string }>,
): Promise<unknown> {
  // Control with Alt is how Windows reports AltGr.
  const isShortcut = modifiers & META || (modifiers & (CONTROL | ALT)) === CONTROL;
  const character = key === 'Enter' ? '\r' : Array.from(key).length === 1 ? key : undefined;
  const isDown = type === 'keydown';
  const text = isDown && !isShortcut ? character : undefined;
  const command = isDown && modifiers & META ? COMMANDS[key] : undefined;
  return tab.debugger.send('Input.dispatchKeyEvent', {
    type: isDown ? (text ? 'keyDown' : 'rawKeyDown') : 'keyUp',
    key,
    code,
    windowsVirtualKeyCode: keyCode,
    modifiers,
    text,
    commands: command ? [command] : undefined,
  });
}

function send(tab: Tab, input: Exclude<UserInput, { type: 'dialog' }>): Promise<unknown> {
  switch (input.type) {
    case 'keydown':
    case 'keyup':
      return sendKey(tab, input);
    case 'text':
      return tab.debugger.send('Input.insertText', { text: input.text });
    case 'compose': {
      const { text } = input;
      return tab.debugger.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      });
    }
    case 'wheel':
      return tab.debugger.send('Input.dispatchMouseEvent', { ...input, type: 'mouseWheel' });
    default: {
      const { type, x, y, modifiers, button = 0, buttons = 0, detail = 1 } = input;
      const isMove = type === 'mousemove';
      const event = { type: MOUSE_TYPES[type], x, y, modifiers, buttons, clickCount: isMove ? 0 : detail };
      return tab.debugger.send('Input.dispatchMouseEvent', {
        ...event,
        button: isMove && !(buttons & 1) ? 'none' : BUTTONS[button],
      });
    }
  }
}

export function userInput(session: Session, { inputs }: Params<'userInput'>): Promise<Result<'userInput'>> {
  return session.betweenCalls(async () => {
    for (const input of inputs) {
      if (session.state !== 'held') throw new TabhandError('refused', 'The page takes input only after Take over.');
      const tab = await session.currentTab();
      tab.debugger.require();
      if (input.type === 'dialog') await tab.answerDialog(input.accept, input.text);
      else if (!tab.dialog) await tab.race(send(tab, input)).catch(ignoreInterruption);
    }
    return {};
  });
}
