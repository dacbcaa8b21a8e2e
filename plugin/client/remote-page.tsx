import { type MouseEvent, type ReactElement, useEffect, useRef } from 'react';
import type { UserInput } from '../../shared/panel.ts';
import type { Sight } from '../web/protocol.ts';
import { PageDialog } from './page-dialog.tsx';
import { passKeys, passPointer } from './pass-input.ts';
import type { Words } from './words.ts';

interface Props {
  sight: Sight | undefined;
  words: Words;
  give: (input: UserInput) => void;
}

/** The page, as large as its room allows, taking the user's pointer and keys. */
export function RemotePage({ sight, words, give }: Props): ReactElement {
  const picture = useRef<HTMLImageElement>(null);
  const keys = useRef<HTMLTextAreaElement>(null);
  const [screen, dialog] = [sight?.screen, sight?.page?.dialog];
  const size = useRef(screen);
  const hasDialog = dialog !== undefined;

  useEffect(() => void (size.current = screen), [screen]);

  useEffect(() => {
    const listening = new AbortController();
    passPointer(picture.current!, () => size.current, give, listening.signal);
    passKeys(keys.current!, give, listening.signal);
    return () => listening.abort();
  }, [give]);

  useEffect(() => {
    if (!hasDialog) keys.current?.focus();
  }, [hasDialog]);

  /** An input method shows its candidates beside the field that has the focus. */
  function focusAt({ clientX, clientY }: MouseEvent): void {
    Object.assign(keys.current!.style, { left: `${clientX}px`, top: `${clientY}px` });
    keys.current!.focus({ preventScroll: true });
  }

  return (
    <div className="tabhand-remote">
      <img
        ref={picture}
        hidden={!screen}
        src={screen && `data:image/jpeg;base64,${screen.base64}`}
        style={screen && { width: `min(100cqw, ${screen.width}px, 100cqh * ${screen.width / screen.height})` }}
        alt={words.picture}
        draggable={false}
        onMouseDown={focusAt}
      />
      {!screen && !dialog && <p className="tabhand-hint">{sight && !sight.page ? words.tabGone : words.loading}</p>}
      <textarea ref={keys} aria-label={words.keys} autoComplete="off" autoCapitalize="off" spellCheck={false} />
      {dialog && <PageDialog key={dialog.type + dialog.message} dialog={dialog} words={words} give={give} />}
    </div>
  );
}
