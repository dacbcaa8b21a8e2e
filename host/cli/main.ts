#!/usr/bin/env node
import { startLean } from '../browser/lean-start.ts';

startLean();
const { runProgram } = await import('./program.ts');
await runProgram(process.argv.slice(2));
