// The tab's chrome.debugger attachment: trusted input, events and pictures all go through it.
import type { Protocol } from 'devtools-protocol';
import type { ProtocolMapping } from 'devtools-protocol/types/protocol-mapping.js';
import { messageOf, TabhandError } from '../../../shared/errors.ts';
import { HOOK_EVENTS, PROBE_OF_EVENT } from '../../../shared/hook-events.ts';
import { noteFocus } from './focus.ts';
import { isPaused } from '../consent/pause.ts';
import { isHeadless } from '../consent/profile.ts';
import { keepNewTabsBehind } from './background-tabs.ts';
import type { Tab } from './tab.ts';

type Command = keyof ProtocolMapping.Commands;
export type CommandParams<C extends Command> = ProtocolMapping.Commands[C]['paramsType'][0];
type CommandResult<C extends Command> = ProtocolMapping.Commands[C]['returnType'];

/** Marking a listener that was there before the hook takes about a millisecond. */
const MAX_EARLIER_LISTENERS = 500;

/** How a command fails once Chrome has taken the tab away, which may be before it says so. */
const DETACHED = /not attached|Cannot access a chrome-extension|Cannot attach to this target/;

const OTHER_EXTENSION = /different extension/;

/** What Chrome keeps of responses, for `browser_console` to give on request. */
const BODY_BUFFERS = { maxTotalBufferSize: 10_000_000, maxResourceBufferSize: 1_000_000, maxPostDataSize: 1 };

/** A world and a binding, through which a frame tells that somebody typed in it, and nothing of what they typed. */
export const TYPED = 'tabhandTyped';
const TYPING_WATCH = `addEventListener('beforeinput', ({ isTrusted }) => isTrusted && ${TYPED}(''), true)`;

/** A frame's word of an input may come this long after Chrome's. */
const ECHO_MS = 300;

/** Only frames are of use. But Chrome holds workers and worklets too, and for ever unless they are attached and let go. */
const HELD_AT_START = [{ type: 'iframe' }, { type: 'worker' }, { type: 'worklet' }];

let hookSource: Promise<string> | undefined;

export class Debugger {
  private readonly tab: Tab;
  private attaching: Promise<void> | undefined;
  /** Why the last attempt to attach failed. */
  private obstacle = 'it detached the debugger';
  attached = false;
  /** The debugger sessions of cross-site frames. */
  readonly children = new Set<string>();
  /** Sessions whose documents may be older than the hook. Undefined stands for the tab's own. */
  private readonly late = new Set<string | undefined>();

  private inputsUnderWay = 0;
  private lastInputAt = 0;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  /** Attaches if Chrome allows it now. It does not on its own pages, nor beside another extension's frame. */
  attach(): Promise<void> {
    if (!this.mayAttach()) return Promise.resolve();
    return (this.attaching ??= this.connect());
  }

  async detach(): Promise<void> {
    this.onDetached();
    await chrome.debugger.detach({ tabId: this.tab.id }).catch(() => {});
  }

  onDetached(): void {
    this.attached = false;
    this.attaching = undefined;
    this.children.clear();
    this.tab.screencast.stop();
    this.tab.loading.forgetRequests();
  }

  /** Sends a command, with no deadline: pass the promise to `tab.race` if the page must answer it. */
  async send<C extends Command>(command: C, params?: CommandParams<C>, sessionId?: string): Promise<CommandResult<C>> {
    const { turn, options } = this.tab.scope;
    if (command.startsWith('Input.') && turn.cutOff) throw turn.cutOff;
    // After a user's gesture, the page may open a tab.
    const isGesture = command.startsWith('Input.dispatch') || Reflect.get(params ?? {}, 'userGesture');
    if (options.mode === 'attach' && isGesture) noteFocus(this.tab);
    const inputs = command.startsWith('Input.') ? 1 : 0;
    this.inputsUnderWay += inputs;
    try {
      const target = { tabId: this.tab.id, sessionId };
      return (await chrome.debugger.sendCommand(
        target,
        command,
        params as Record<string, unknown>,
      )) as CommandResult<C>;
    } catch (error) {
      const failure = messageOf(error);
      if (this.attached && !sessionId && DETACHED.test(failure)) void this.detach();
      // Input has a way round, for which it needs Chrome's own words.
      throw OTHER_EXTENSION.test(failure) && !command.startsWith('Input.') ? refusal(failure) : error;
    } finally {
      this.inputsUnderWay -= inputs;
      if (inputs) this.lastInputAt = Date.now();
    }
  }

  /** What a page gets now is Tabhand's input, and not the user's. */
  get isGivingInput(): boolean {
    return this.inputsUnderWay > 0 || Date.now() - this.lastInputAt < ECHO_MS;
  }

  /** Sends a command whose answer does not matter. */
  tell<C extends Command>(command: C, params?: CommandParams<C>, sessionId?: string): void {
    this.send(command, params, sessionId).catch(() => {});
  }

  /** Throws `refused` unless the debugger is attached. */
  require(): void {
    if (!this.attached) throw refusal(this.obstacle);
  }

  /** Only during steps, so that a person who uses the tab gets the real chooser, and their new tabs in front. */
  interceptChoosers(enabled: boolean): void {
    keepNewTabsBehind(this.tab, enabled);
    if (isHeadless()) return;
    for (const sessionId of [undefined, ...this.children]) {
      this.tell('Page.setInterceptFileChooserDialog', { enabled }, sessionId);
    }
  }

  /** Chrome draws a background tab about once a second, unless it is being recorded. */
  whileDrawing<T>(work: () => Promise<T>): Promise<T> {
    return this.tab.screencast.whileDrawing(work);
  }

  async addChild({ sessionId, targetInfo, waitingForDebugger }: Protocol.Target.AttachedToTargetEvent): Promise<void> {
    if (targetInfo.type === 'iframe') {
      this.children.add(sessionId);
      if (!waitingForDebugger) this.late.add(sessionId);
      void this.prepare(sessionId, await loadHook());
    }
    this.tell('Runtime.runIfWaitingForDebugger', undefined, sessionId);
  }

  /** Tells the hook of the listeners that a page added before it came: in a shared tab, or a pop-up's first page. */
  async catchUp(): Promise<void> {
    const sessionIds = Array.from(this.late);
    this.late.clear();
    await this.tab.race(Promise.allSettled(sessionIds.map((sessionId) => this.markListeners(sessionId))));
  }

  /** The tab is blank, so every page in it will have had the hook from the start. */
  skipCatchUp(): void {
    this.late.clear();
  }

  /** A tab that the user has shared keeps its size. */
  applyViewport(): void {
    const { viewport } = this.tab.scope.options;
    if (!viewport || !this.tab.owned) return;
    this.tell('Emulation.setDeviceMetricsOverride', { ...viewport, deviceScaleFactor: 0, mobile: false });
  }

  private mayAttach(): boolean {
    return !isPaused() && this.tab.fault !== 'closed' && !this.tab.discarded;
  }

  private async connect(): Promise<void> {
    const [hook, obstacle] = await Promise.all([
      loadHook(),
      chrome.debugger.attach({ tabId: this.tab.id }, '1.3').catch(messageOf),
    ]);
    // An attachment outlives the worker that made it.
    if (obstacle && !obstacle.includes('already attached')) {
      this.obstacle = obstacle.replace(/\.$/, '');
      this.attaching = undefined;
      return;
    }
    if (!this.mayAttach()) return this.detach();
    this.attached = true;
    this.late.add(undefined);
    if (obstacle) this.tell('Target.setAutoAttach', { autoAttach: false, waitForDebuggerOnStart: false });
    this.applyViewport();
    this.tell('Inspector.enable');
    await this.tab.race(this.prepare(undefined, hook)).catch(() => {});
  }

  private prepare(sessionId: string | undefined, hook: string): Promise<unknown> {
    return Promise.allSettled([
      this.send('Page.enable', {}, sessionId),
      this.send('Page.addScriptToEvaluateOnNewDocument', { source: hook, runImmediately: true }, sessionId),
      this.send('Runtime.enable', undefined, sessionId),
      this.send('Network.enable', BODY_BUFFERS, sessionId),
      this.send('Emulation.setFocusEmulationEnabled', { enabled: true }, sessionId),
      this.send(
        'Target.setAutoAttach',
        { autoAttach: true, waitForDebuggerOnStart: true, flatten: true, filter: HELD_AT_START },
        sessionId,
      ),
      this.watchTyping(sessionId),
      // Nobody could answer a real chooser there, so steps need not turn this on and off.
      isHeadless() && this.send('Page.setInterceptFileChooserDialog', { enabled: true }, sessionId),
    ]);
  }

  private async watchTyping(sessionId: string | undefined): Promise<void> {
    if (this.tab.scope.options.mode !== 'attach' || !this.tab.owned) return;
    const script = { source: TYPING_WATCH, worldName: TYPED, runImmediately: true };
    await Promise.all([
      this.send('Runtime.addBinding', { name: TYPED, executionContextName: TYPED }, sessionId),
      this.send('Page.addScriptToEvaluateOnNewDocument', script, sessionId),
    ]);
  }

  private async markListeners(sessionId: string | undefined): Promise<void> {
    const objectGroup = 'tabhand-listeners';
    const { result } = await this.send('Runtime.evaluate', { expression: 'document', objectGroup }, sessionId);
    const { listeners } = await this.send(
      'DOMDebugger.getEventListeners',
      { objectId: result.objectId ?? '', depth: -1, pierce: true },
      sessionId,
    );
    const wanted = listeners
      .filter(({ type, backendNodeId }) => PROBE_OF_EVENT.has(type) && backendNodeId)
      .slice(0, MAX_EARLIER_LISTENERS);
    await Promise.allSettled(
      wanted.map(async ({ type, backendNodeId }) => {
        const { object } = await this.send('DOM.resolveNode', { backendNodeId, objectGroup }, sessionId);
        const functionDeclaration =
          'function (...probes) { for (const probe of probes) this.addEventListener(probe, (event) => event.preventDefault()) }';
        const probes = [HOOK_EVENTS.anything, PROBE_OF_EVENT.get(type)].map((value) => ({ value }));
        await this.send(
          'Runtime.callFunctionOn',
          { objectId: object.objectId, functionDeclaration, arguments: probes },
          sessionId,
        );
      }),
    );
    this.tell('Runtime.releaseObjectGroup', { objectGroup }, sessionId);
  }
}

function refusal(obstacle: string): TabhandError {
  const reason = OTHER_EXTENSION.test(obstacle)
    ? "another extension's frame, such as a password manager's menu, keeps Chrome from allowing this. " +
      'Close it by clicking elsewhere or with PRESS_KEY Escape, or use RELOAD.'
    : `Chrome does not let Tabhand control this tab now (${obstacle}). Open the page again with browser_open.`;
  return new TabhandError('refused', reason);
}

export function loadHook(): Promise<string> {
  return (hookSource ??= fetch(chrome.runtime.getURL('hook.js')).then((response) => response.text()));
}
