import type { ReadApi } from '../../../shared/reading.ts';
import { readOn, read } from './reader.ts';

export const readApi: ReadApi = { read, readOn };
