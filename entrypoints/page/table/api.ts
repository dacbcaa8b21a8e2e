import type { TableApi } from '../../../shared/page-table.ts';
import { elementOf } from '../guard/guards.ts';
import { scan } from './scan.ts';
import { showsText } from './search.ts';

export const tableApi: TableApi = { scan, showsText, isPresent: (guard) => Boolean(elementOf(guard)) };
