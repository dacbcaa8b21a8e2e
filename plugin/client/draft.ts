import type { FormEdits } from '../web/protocol.ts';

const NO_EDITS: FormEdits = { values: {} };

/** The form's unsaved edits. DSH drops the form with its dialog, and asks nobody, so they are kept outside it. */
export class Draft {
  #edits = NO_EDITS;
  readonly #listeners = new Set<() => void>();

  readonly get = (): FormEdits => this.#edits;

  readonly subscribe = (onChange: () => void): (() => void) => {
    this.#listeners.add(onChange);
    return () => this.#listeners.delete(onChange);
  };

  get unsaved(): boolean {
    return Boolean(this.#edits.clearKey) || Object.keys(this.#edits.values).length > 0;
  }

  set(edits: FormEdits): void {
    this.#edits = edits;
    for (const listener of this.#listeners) listener();
  }

  discard(): void {
    this.set(NO_EDITS);
  }

  /** Has the browser ask before the page is left with edits unsaved. */
  guardPage(): () => void {
    const ask = (event: Event): void => {
      if (this.unsaved) event.preventDefault();
    };
    addEventListener('beforeunload', ask);
    return () => removeEventListener('beforeunload', ask);
  }
}
