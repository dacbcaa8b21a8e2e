import type { Bench } from '../rig/bench.ts';
import { changedMeaning, slowFetch } from './correctness.ts';
import { floors } from './floors.ts';
import { elements } from './growth.ts';
import { hotelTask } from './hotel-task.ts';
import { profile } from './profile.ts';
import { reading } from './reading.ts';
import { DASHBOARD, GENINDEX, realPage, STDTYPES } from './real-pages.ts';
import { sessions } from './sessions.ts';
import { soak } from './soak.ts';
import { click, coldStart, fiveFields } from './steps.ts';
import { lookUp, schemas } from './tokens.ts';
import { upload } from './upload.ts';

export interface Work {
  name: string;
  run(bench: Bench): Promise<void>;
  /** It starts what it needs, and no other browser runs meanwhile. */
  alone?: boolean;
  /** It helps with tuning and has no place in the docs, so only `--only` runs it. */
  onRequest?: boolean;
}

/** In the order they run. Those that share contenders stand together, with the largest page last. */
export const WORKS: Work[] = [
  { name: 'click', run: click },
  { name: 'fields', run: fiveFields },
  { name: 'schemas', run: schemas },
  { name: 'meaning', run: changedMeaning },
  { name: 'fetch', run: slowFetch },
  { name: 'dashboard', run: (bench) => realPage(bench, DASHBOARD) },
  { name: 'stdtypes', run: (bench) => realPage(bench, STDTYPES) },
  { name: 'lookup', run: lookUp },
  { name: 'genindex', run: (bench) => realPage(bench, GENINDEX) },
  { name: 'cold', run: coldStart, alone: true },
  { name: 'floors', run: floors, alone: true },
  { name: 'profile', run: profile, alone: true, onRequest: true },
  { name: 'elements', run: elements, alone: true },
  { name: 'reading', run: reading, alone: true },
  { name: 'sessions', run: sessions, alone: true },
  { name: 'upload', run: upload, alone: true },
  { name: 'soak', run: soak, alone: true },
  { name: 'hotel', run: hotelTask, alone: true },
];
