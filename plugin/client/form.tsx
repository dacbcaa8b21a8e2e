import { Button, Input } from '@deepseek-ai/dsh-client-ui-primitives';
import { type FormEvent, type ReactElement, useEffect, useId, useState } from 'react';
import { type Ask, FORM_FIELDS, type FormField, type FormValues, type FormView } from '../web/protocol.ts';
import type { Words } from './words.ts';

export function Form({ ask, words }: { ask: Ask; words: Words }): ReactElement {
  const [stored, setStored] = useState<FormView>();
  const [edits, setEdits] = useState<FormValues>({});
  const [saving, setSaving] = useState(false);
  const [result, setResult] = useState<{ error?: string }>();

  useEffect(() => {
    ask('form', {}).then(setStored, (error: Error) => setResult({ error: error.message }));
  }, [ask]);

  // Only what was edited is stored, so the other fields go on following the row's config.
  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    setSaving(true);
    try {
      setStored(await ask('save', { values: edits }));
      setEdits({});
      setResult({});
    } catch (error) {
      setResult({ error: (error as Error).message });
    } finally {
      setSaving(false);
    }
  }

  function edit(key: FormField['key'], value: string): void {
    setEdits((earlier) => ({ ...earlier, [key]: value }));
    setResult(undefined);
  }

  return (
    <form className="tabhand tabhand-form" aria-label="Tabhand" onSubmit={save}>
      <p className="tabhand-hint">{words.intro}</p>
      {stored &&
        FORM_FIELDS.map((field) => (
          <Field
            key={field.key}
            field={field}
            value={edits[field.key] ?? stored.values[field.key] ?? ''}
            hasKey={stored.hasKey}
            disabled={saving}
            words={words}
            onEdit={(value) => edit(field.key, value)}
          />
        ))}
      <footer>
        <span role="status" className={result?.error ? 'tabhand-error' : 'tabhand-hint'}>
          {result && (result.error ? `${stored ? words.notSaved : words.unreachable} ${result.error}` : words.saved)}
        </span>
        <Button type="submit" variant="primary" disabled={saving || Object.keys(edits).length === 0}>
          {words.save}
        </Button>
      </footer>
    </form>
  );
}

interface FieldProps {
  field: FormField;
  value: string;
  hasKey: boolean;
  disabled: boolean;
  words: Words;
  onEdit: (value: string) => void;
}

function Field({ field, value, hasKey, disabled, words, onEdit }: FieldProps): ReactElement {
  const id = useId();
  const [label, hint] = words.fields[field.key];
  const control = {
    id,
    name: field.key,
    value,
    disabled,
    'aria-describedby': `${id}-hint`,
    onChange: (event: { target: { value: string } }) => onEdit(event.target.value),
  };
  return (
    <div className="tabhand-field">
      <div>
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className="tabhand-hint">
          {hint}
        </p>
      </div>
      {field.kind === 'choice' && (
        <span className="tabhand-choice">
          <select {...control}>
            {field.options.map((option) => (
              <option key={option} value={option}>
                {words.options[option]}
              </option>
            ))}
          </select>
        </span>
      )}
      {field.kind === 'text' && <Input {...control} autoComplete="off" spellCheck={false} />}
      {field.kind === 'secret' && (
        <Input
          {...control}
          type="password"
          autoComplete="new-password"
          placeholder={hasKey ? words.keySet : words.keyUnset}
        />
      )}
    </div>
  );
}
