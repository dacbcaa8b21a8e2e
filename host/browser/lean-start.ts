import { stayLean } from '../bridge/lean.ts';

/** Between them, these bring in nearly all of Node that a client uses. */
const BUILTINS = ['https', 'child_process', 'zlib', 'readline/promises', 'fs/promises', 'os'];

/** For a client that has a process to itself. Call it before loading the rest, which would make the heap grow. */
export function startLean(): void {
  for (const name of BUILTINS) process.getBuiltinModule(name);
  stayLean();
}
