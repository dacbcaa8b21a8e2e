#!/usr/bin/env node
import { reportFailure } from './output.ts';
import { buildProgram } from './program.ts';
import { withPlainBooleans } from './schema-flags.ts';

const program = buildProgram();
try {
  await program.parseAsync(withPlainBooleans(process.argv.slice(2), program), { from: 'user' });
} catch (error) {
  reportFailure(error, program.opts().json === true);
}
