import { Signal } from './signal.ts';

/** Notified when anything that the popup or the toolbar badge shows may have changed. */
export const news = new Signal();
