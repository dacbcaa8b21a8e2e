import { type ReactElement, useSyncExternalStore } from 'react';
import { connectToHost, mountForm, mountPanel, type PageContext, showInSidebar } from '../adapter/web-page.ts';
import { PACKAGE_NAME } from '../names.ts';
import { Card } from './card.tsx';
import { Draft } from './draft.ts';
import formStyles from './form.css';
import { Form } from './form.tsx';
import { Panel } from './panel.tsx';
import styles from './styles.css';
import takeOverStyles from './take-over.css';
import { TaskControl } from './task-control.tsx';
import { type Words, wordsFor } from './words.ts';

export const name = PACKAGE_NAME;
export const inject = ['slots', 'locale', 'connection'];

export function apply(ctx: PageContext): void {
  const ask = connectToHost(ctx);
  const draft = new Draft();
  const showPanel = (): void => showInSidebar(ctx);
  const words = (): Words => wordsFor(ctx.locale.getSnapshot().active);
  const onLocale = (onChange: () => void): (() => void) => ctx.locale.subscribe(onChange);

  function BrowserPanel({ sessionId }: { sessionId: string }): ReactElement {
    return <Panel key={sessionId} sessionId={sessionId} ask={ask} words={useSyncExternalStore(onLocale, words)} />;
  }

  function Title(): ReactElement {
    return <>{useSyncExternalStore(onLocale, words).browser}</>;
  }

  function HeaderControl({ sessionId }: { sessionId: string }): ReactElement {
    const current = useSyncExternalStore(onLocale, words);
    return <TaskControl key={sessionId} sessionId={sessionId} ask={ask} words={current} onFirstPage={showPanel} />;
  }

  function SettingsForm({ view = 'page' }: { view?: string }): ReactElement | null {
    const current = useSyncExternalStore(onLocale, words);
    return view === 'page' ? <Form ask={ask} draft={draft} words={current} /> : null;
  }

  function Section(): ReactElement {
    return (
      <div className="tabhand">
        <h2>Tabhand</h2>
        <SettingsForm />
      </div>
    );
  }

  function PluginCard(): ReactElement {
    return (
      <Card words={useSyncExternalStore(onLocale, words)}>
        <SettingsForm />
      </Card>
    );
  }

  // The host writes the question card, and cannot see which language the page is in.
  ctx.effect(() => {
    const tell = (): void => void ask('language', { language: words().language }).catch(() => undefined);
    tell();
    return onLocale(tell);
  });

  ctx.effect(() => {
    const sheet = Object.assign(document.createElement('style'), { textContent: styles + takeOverStyles + formStyles });
    document.head.append(sheet);
    return () => sheet.remove();
  });
  ctx.effect(() => draft.guardPage());
  mountPanel(
    ctx,
    { Panel: BrowserPanel, Title, TaskControl: HeaderControl },
    () => words().browser,
    () => words().watch,
  );
  mountForm(ctx, { Section, Card: PluginCard, Form: SettingsForm }, () => words().browser);
}
