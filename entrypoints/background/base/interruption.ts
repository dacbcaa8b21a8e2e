const EXPLANATIONS = {
  dialog: 'a dialog is open. Answer it with ACCEPT_DIALOG or DISMISS_DIALOG.',
  navigated: 'the page was replaced by another. Look at the page again.',
  closed: 'the tab was closed. Use browser_open.',
  crashed: 'the tab has crashed. Use RELOAD or browser_open.',
  hungFrame: 'the frame does not respond. Wait and look again, or use RELOAD.',
  unresponsive: 'the page does not respond. Wait and look again, or use browser_open.',
};

/** Something happened to the tab that a pending call would otherwise wait on for ever. */
export class Interruption extends Error {
  readonly by: keyof typeof EXPLANATIONS;

  constructor(by: keyof typeof EXPLANATIONS) {
    super(EXPLANATIONS[by]);
    this.by = by;
  }
}

/** For `.catch`: an interruption gives undefined, and any other error goes on. */
export function ignoreInterruption(error: unknown): undefined {
  if (error instanceof Interruption) return undefined;
  throw error;
}
