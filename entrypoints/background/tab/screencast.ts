// Chrome's recording of a tab: for a panel that shows it, and to make Chrome draw a tab that is in the background.
import type { Protocol } from 'devtools-protocol';
import type { Screen } from '../../../shared/panel.ts';
import type { Tab } from './tab.ts';

const FOR_WATCHING = { format: 'jpeg', quality: 70, maxWidth: 1600, maxHeight: 1600 } as const;
const FOR_DRAWING = { format: 'jpeg', quality: 10, maxWidth: 64, maxHeight: 64 } as const;

/** A panel that has not asked for this long is closed or hidden. */
const UNWATCHED_MS = 3000;

/** Screens are numbered across tabs, and from the clock, so that their order outlasts the worker. */
let lastId = Date.now();

export class Screencast {
  /** The latest, while a panel watches. */
  screen: Screen | undefined;
  private readonly tab: Tab;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(tab: Tab) {
    this.tab = tab;
  }

  get isWatched(): boolean {
    return this.timer !== undefined;
  }

  /** Records for a panel, until it no longer calls this. */
  watch(): void {
    if (!this.tab.debugger.attached) return;
    if (!this.isWatched) {
      this.stop();
      this.tab.debugger.tell('Page.startScreencast', FOR_WATCHING);
    }
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.stop(), UNWATCHED_MS);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = this.screen = undefined;
    if (this.tab.debugger.attached) this.tab.debugger.tell('Page.stopScreencast');
  }

  async whileDrawing<T>(work: () => Promise<T>): Promise<T> {
    if ((await chrome.tabs.get(this.tab.id)).active || this.isWatched) return work();
    this.tab.debugger.tell('Page.startScreencast', FOR_DRAWING);
    try {
      return await work();
    } finally {
      if (!this.isWatched) this.stop();
    }
  }

  onFrame({ data, metadata, sessionId }: Protocol.Page.ScreencastFrameEvent): void {
    this.tab.debugger.tell('Page.screencastFrameAck', { sessionId });
    if (!this.isWatched) return;
    this.screen = { id: ++lastId, base64: data, width: metadata.deviceWidth, height: metadata.deviceHeight };
  }
}
