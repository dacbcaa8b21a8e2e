import { TabhandError } from '../../shared/errors.ts';
import type { Problem } from './doctor/diagnosis.ts';

/** A browser that cannot be used, with the cause and the fix kept apart for the doctor. */
export class BrokenLink extends TabhandError {
  readonly problem: Problem;

  constructor(problem: Problem) {
    super('no_browser', `${problem.cause} ${problem.fix}`);
    this.problem = problem;
  }
}
