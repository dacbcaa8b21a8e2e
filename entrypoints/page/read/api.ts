import type { ReadApi } from '../../../shared/reading.ts';
import { read } from './reader.ts';

export const readApi: ReadApi = { read };
