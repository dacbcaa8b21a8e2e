import { Button } from '@deepseek-ai/dsh-client-ui-primitives';
import { type FormEvent, type ReactElement, useEffect, useState, useSyncExternalStore } from 'react';
import {
  ADDRESS_FIELD,
  type Ask,
  FORM_FIELDS,
  type FormEdits,
  type FormField,
  FormRefusal,
  type FormView,
  KEY_FIELD,
} from '../web/protocol.ts';
import type { Draft } from './draft.ts';
import { Field, type FieldProps } from './field.tsx';
import type { Words } from './words.ts';

function clearsKey({ values, clearKey }: FormEdits): boolean {
  return Boolean(clearKey) || values[ADDRESS_FIELD]?.trim() === '';
}

/** The decider that saving would put in force, so that the form shows a switch before it happens. */
function deciderAfter(stored: FormView, edits: FormEdits): string | undefined {
  const values = { ...stored.values, ...edits.values };
  if (stored.deciderChosen || edits.values['jev.decider']) return values['jev.decider'];
  const keepsKey = stored.keys.configured || (stored.keys.saved && !clearsKey(edits));
  return keepsKey || values[KEY_FIELD]?.trim() || values[ADDRESS_FIELD]?.trim() ? 'typesafe' : 'chat';
}

export function Form({ ask, draft, words }: { ask: Ask; draft: Draft; words: Words }): ReactElement {
  const edits = useSyncExternalStore(draft.subscribe, draft.get);
  const [stored, setStored] = useState<FormView>();
  const [saving, setSaving] = useState(false);
  const [result, setResult] = useState<{ error?: Error }>();

  useEffect(() => {
    ask('form', {}).then(setStored, (error: Error) => setResult({ error }));
  }, [ask]);

  // Only what was edited is stored, so the other fields go on following the row's config.
  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    setSaving(true);
    try {
      setStored(await ask('save', edits));
      draft.discard();
      setResult({});
    } catch (error) {
      setResult({ error: error as Error });
    } finally {
      setSaving(false);
    }
  }

  function change(more: Partial<FormEdits>): void {
    draft.set({ ...edits, ...more });
    setResult(undefined);
  }

  function edit({ key, kind }: FormField, value: string): void {
    const { [key]: _earlier, ...others } = edits.values;
    // Picking the decider that is already stored still counts, since it stops a key from switching it.
    const undone = kind !== 'choice' && value === (stored?.values[key] ?? '');
    change({ values: undone ? others : { ...others, [key]: value } });
  }

  function particulars({ key }: FormField, view: FormView): Partial<FieldProps> {
    if (key === 'mode' && view.attachesByEndpoint) return { value: 'attach', disabled: true, note: words.byEndpoint };
    if (key === 'jev.decider') {
      const value = deciderAfter(view, edits);
      return { value, note: value === view.values[key] || edits.values[key] ? undefined : words.deciderSwitches };
    }
    if (key !== KEY_FIELD) return {};
    if (!view.keys.saved) return { placeholder: view.keys.configured ? words.keyConfigured : words.keyUnset };
    if (clearsKey(edits)) return { placeholder: words.keyCleared };
    const action = (
      <Button type="button" variant="outline" size="sm" disabled={saving} onClick={() => change({ clearKey: true })}>
        {words.clearKey}
      </Button>
    );
    return { placeholder: words.keySet, action };
  }

  function status(): string | undefined {
    const error = result?.error;
    if (!error) return draft.unsaved ? words.unsaved : result && words.saved;
    const cause = error instanceof FormRefusal ? words.refusals[error.reason] : error.message;
    return `${stored ? words.notSaved : words.unreachable} ${cause}`;
  }

  return (
    <form className="tabhand tabhand-form" aria-label="Tabhand" onSubmit={save}>
      <p className="tabhand-hint">{words.intro}</p>
      {stored &&
        FORM_FIELDS.map((field) => (
          <Field
            key={field.key}
            field={field}
            value={edits.values[field.key] ?? stored.values[field.key] ?? ''}
            disabled={saving}
            words={words}
            onEdit={(value) => edit(field, value)}
            {...particulars(field, stored)}
          />
        ))}
      <footer>
        <span
          role="status"
          className={result?.error ? 'tabhand-error' : draft.unsaved ? 'tabhand-note' : 'tabhand-hint'}
        >
          {status()}
        </span>
        {draft.unsaved && (
          <Button
            type="button"
            variant="outline"
            disabled={saving}
            onClick={() => change({ values: {}, clearKey: false })}
          >
            {words.discard}
          </Button>
        )}
        <Button type="submit" variant="primary" disabled={saving || !draft.unsaved}>
          {words.save}
        </Button>
      </footer>
    </form>
  );
}
