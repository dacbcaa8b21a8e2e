// A person's pointer and keys, as a panel reports them, sent to the page.
import type { UserInput } from '../../../shared/panel.ts';
import { atMost } from '../base/signal.ts';
import type { Tab } from '../tab/tab.ts';

type PageInput = UserInput & { type: `mouse${string}` | `key${string}` | 'wheel' | 'compose' | 'text' };

const MOUSE_TYPES = { mousedown: 'mousePressed', mouseup: 'mouseReleased', mousemove: 'mouseMoved' } as const;
const BUTTONS = ['left', 'middle', 'right'] as const;
const [ALT, CONTROL, META] = [1, 2, 4];

/** On macOS these come from the menu bar, which a panel's keys do not pass. A page on Linux ignores Meta as well. */
const COMMANDS: Record<string, string> = { a: 'selectAll', z: 'undo', Z: 'redo' };

/** A page that is too busy to say what its secret fields hold must not hold up the user's click. */
const SECRETS_MS = 500;

/** The tabs that were typed in since their secret fields were last looked at. */
const typedIn = new WeakSet<Tab>();

/** The next page may repeat a password, and by then the field that held it has gone. Only secrets leave the page. */
async function learnSecrets(tab: Tab): Promise<void> {
  const top = await tab.frames.readableTop();
  if (!top) return;
  await tab.frames.introduceChildren(top);
  await Promise.allSettled(tab.frames.connected().map((frame) => frame.call('focus')));
}

async function beforeInput(tab: Tab, input: PageInput): Promise<void> {
  const leavesField = input.type === 'mousedown' || (input.type === 'keydown' && ['Enter', 'Tab'].includes(input.key));
  if (leavesField && typedIn.delete(tab)) {
    await atMost(SECRETS_MS, learnSecrets(tab)).catch(() => {});
    tab.leavePage();
  } else if (input.type === 'keydown' || input.type === 'text') typedIn.add(tab);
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

/** A screen is measured before the page's zoom, and input after it. */
async function pointOf(tab: Tab, { x, y }: { x: number; y: number }): Promise<{ x: number; y: number }> {
  const zoom = await chrome.tabs.getZoom(tab.id);
  return { x: x / zoom, y: y / zoom };
}

export async function sendToPage(tab: Tab, input: PageInput): Promise<unknown> {
  await beforeInput(tab, input);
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
      return tab.debugger.send('Input.dispatchMouseEvent', {
        ...input,
        ...(await pointOf(tab, input)),
        type: 'mouseWheel',
      });
    default: {
      const { type, modifiers, button = 0, buttons = 0, detail = 1 } = input;
      const isMove = type === 'mousemove';
      const event = { type: MOUSE_TYPES[type], modifiers, buttons, clickCount: isMove ? 0 : detail };
      return tab.debugger.send('Input.dispatchMouseEvent', {
        ...event,
        ...(await pointOf(tab, input)),
        button: isMove && !(buttons & 1) ? 'none' : BUTTONS[button],
      });
    }
  }
}
