import type { Table } from '../../../shared/table.ts';
import type { Decision, Question } from './decider.ts';
import type { Memory } from './journal.ts';
import { type Progress, startOfProgress } from './stuck.ts';

/** All that a goal needs to go on after a pause. */
export interface GoalState extends Memory {
  goal: string;
  startUrl?: string;
  decisions: number;
  progress: Progress;
  remark?: string;
  /** The result of a search, which the next question shows in place of the page. */
  found?: Table;
  /** The last text that was read, which is shown until a step runs. */
  reading?: Question['reading'];
  /** A decision that there was no time to follow. `shown` is the table that it was made on, and `page` the whole one. */
  decided?: { decision: Decision; shown: Table; page: Table };
  /** The tabs that its steps opened and that it is in, the current one last. */
  tabs: number[];
  /** How long the user has had the browser, since it was handed over. */
  heldMs: number;
  secondLooks: number;
  rescueScrolls: number;
  answer?: unknown;
}

export function newGoal(goal: string): GoalState {
  const counts = { decisions: 0, heldMs: 0, secondLooks: 0, rescueScrolls: 0 };
  return { goal, ...counts, progress: startOfProgress(), journal: [], sights: [], tabs: [] };
}
