// Looking after flows. It is for people, so no tool offers it to a model.
import { isKind, TabhandError } from '../../shared/errors.ts';
import { deleteFlow, flowNames, loadFlow, saveFlow } from '../decide/flows/flow-store.ts';
import { fieldsOf } from '../decide/flows/flow-values.ts';
import { Recorder, type Recording } from '../decide/flows/recorder.ts';

export { type Recording, recordingSchema } from '../decide/flows/recorder.ts';

export async function listFlows(): Promise<string> {
  const lines = await Promise.all((await flowNames()).map(async (name) => `${name}: ${await summaryOf(name)}`));
  return lines.join('\n') || 'There are no flows. Save one with goal --save-as NAME, or flows save NAME.';
}

export async function saveRecording(name: string, recording: Recording | undefined): Promise<string> {
  if (!recording?.steps.length) {
    throw new TabhandError(
      'refused',
      'No step has run in this session since its last open, so there is nothing to save.',
    );
  }
  const recorder = new Recorder();
  recorder.recording = recording;
  const file = await saveFlow(name, recorder.flow());
  return `Saved ${file}: ${await summaryOf(name)}`;
}

export async function removeFlow(name: string): Promise<string> {
  await deleteFlow(name);
  return `Deleted the flow ${name}.`;
}

async function summaryOf(name: string): Promise<string> {
  try {
    const { url = 'the current tab', steps } = await loadFlow(name);
    const fields = fieldsOf(steps).map(({ key }) => key);
    return `${steps.length} step(s) from ${url}${fields.length > 0 ? `; values: ${fields.join(', ')}` : ''}`;
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    return error.message;
  }
}
