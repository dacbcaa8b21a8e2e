import type { Command } from 'commander';
import { listFlows, removeFlow, saveRecording } from '../tools/flows.ts';
import { reportResult } from './output.ts';
import { readRecording } from './recording-file.ts';

const EXAMPLES = `
Examples:
  tabhand flows
  tabhand flows save hotel
  tabhand replay hotel --values Destination=Porto
  tabhand flows delete hotel`;

export function addFlowCommands(program: Command): void {
  const report = (text: string): void => reportResult({ ok: true, text }, program.opts().json === true);
  const flows = program.command('flows').description('List, save or delete flows.').addHelpText('after', EXAMPLES);

  flows
    .command('list', { isDefault: true })
    .description('List the saved flows and the values that each takes.')
    .action(async () => report(await listFlows()));
  flows
    .command('save <name>')
    .description("Save the steps that ran since the session's last open.")
    .option('--overwrite', 'Replace a flow of that name')
    .action(async (name: string, { overwrite = false }) => {
      const { ownSessionName } = await import('./run-in-session.ts');
      report(await saveRecording(name, readRecording(await ownSessionName(program)), overwrite));
    });
  flows
    .command('delete <name>')
    .description('Delete a flow.')
    .action(async (name: string) => report(await removeFlow(name)));
}
