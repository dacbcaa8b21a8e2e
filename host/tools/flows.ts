// Looking after flows. It is for people, so no tool offers it to a model.
import { isKind } from '../../shared/errors.ts';
import { addressKeysOf, fieldsOf } from '../decide/flows/flow-fields.ts';
import { deleteFlow, flowNames, loadFlow, saveFlow } from '../decide/flows/flow-store.ts';
import { flowOf, type Recording } from '../decide/flows/recording.ts';

export { emptyRecording, type Recording, recordingSchema } from '../decide/flows/recording.ts';

export async function listFlows(): Promise<string> {
  const lines = await Promise.all((await flowNames()).map(async (name) => `${name}: ${await summaryOf(name)}`));
  return lines.join('\n') || 'There are no flows. Save one with goal --save-as NAME, or flows save NAME.';
}

export async function saveRecording(name: string, recording: Recording, overwrite: boolean): Promise<string> {
  const file = saveFlow(name, flowOf(recording), overwrite);
  return `Saved ${file}: ${await summaryOf(name)}`;
}

export async function removeFlow(name: string): Promise<string> {
  await deleteFlow(name);
  return `Deleted the flow ${name}.`;
}

async function summaryOf(name: string): Promise<string> {
  try {
    const flow = await loadFlow(name);
    const { url = 'the current tab', steps } = flow;
    const fields = [...addressKeysOf(flow), ...fieldsOf(steps).map(({ key }) => key)];
    return `${steps.length} step(s) from ${url}${fields.length > 0 ? `; values: ${fields.join(', ')}` : ''}`;
  } catch (error) {
    if (!isKind(error, 'refused')) throw error;
    return error.message;
  }
}
