import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives';
import type { FormEvent, KeyboardEvent, ReactElement } from 'react';
import type { ShownDialog, UserInput } from '../../shared/panel.ts';
import type { Words } from './words.ts';

interface Props {
  dialog: ShownDialog;
  words: Words;
  give: (input: UserInput) => void;
}

/** Chrome draws a page's dialogs outside the page, so no screen shows them. */
export function PageDialog({ dialog: { type, message, site, text }, words, give }: Props): ReactElement {
  function accept(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    // A sign-in takes user:password.
    const values = [...new FormData(event.currentTarget).values()];
    give({ type: 'dialog', accept: true, text: values.length > 0 ? values.join(':') : undefined });
    event.currentTarget.reset();
  }

  const dismiss = (): void => give({ type: 'dialog', accept: false });

  /** Left alone, Escape would put the whole page away. */
  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    dismiss();
  }

  const hasField = type === 'prompt' || type === 'sign-in';
  return (
    <form
      className="tabhand-dialog"
      role="alertdialog"
      aria-label={words.pageSays}
      onSubmit={accept}
      onKeyDown={onKeyDown}
    >
      <h3>{site ? `${words.signInTo} ${site}` : words.pageSays}</h3>
      <p>{type === 'beforeunload' ? words.leavePage : message}</p>
      {type === 'prompt' && (
        <Input name="answer" aria-label={message} defaultValue={text} autoComplete="off" autoFocus />
      )}
      {type === 'sign-in' && (
        <>
          <Input name="user" aria-label={words.user} placeholder={words.user} autoComplete="off" autoFocus />
          <Input
            name="password"
            type="password"
            aria-label={words.password}
            placeholder={words.password}
            autoComplete="new-password"
          />
        </>
      )}
      <footer>
        {type !== 'alert' && (
          <Button type="button" variant="outline" size="sm" onClick={dismiss}>
            {words.cancel}
          </Button>
        )}
        <Button type="submit" variant="primary" size="sm" autoFocus={!hasField}>
          {words.ok}
        </Button>
      </footer>
    </form>
  );
}
