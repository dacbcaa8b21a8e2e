/// <reference types="vite/client" />
// Importing the worker makes pdf.js run it in this thread. A content script cannot start one of its own.
import 'pdfjs-dist/legacy/build/pdf.worker.mjs';
import { getDocument, type PDFPageProxy, VerbosityLevel } from 'pdfjs-dist/legacy/build/pdf.mjs';
import type { OpenPdf } from '../../shared/reading.ts';

/** Chinese, Japanese and Korean files often name a standard table of characters, and do not hold it. */
const CHARACTER_MAPS = import.meta.glob<string>('../../node_modules/pdfjs-dist/cmaps/*.bcmap', {
  query: '?url&inline',
  import: 'default',
  eager: true,
  exhaustive: true,
});

class CMapReaderFactory {
  async fetch({ name }: { name: string }): Promise<{ cMapData: Uint8Array; isCompressed: boolean }> {
    const address = CHARACTER_MAPS[`../../node_modules/pdfjs-dist/cmaps/${name}.bcmap`];
    if (!address) throw new Error(`No character map is named ${name}.`);
    return { cMapData: new Uint8Array(await (await fetch(address)).arrayBuffer()), isCompressed: true };
  }
}

/** A space this many letters wide parts the columns of a table. */
const COLUMN_GAP = 1.5;

function wordsOf({ str, width, transform }: { str: string; width: number; transform: number[] }): string {
  return str === ' ' && width > COLUMN_GAP * Math.hypot(...transform.slice(0, 2)) ? '\t' : str;
}

/** The page's text, then what has been filled in on it, which is no part of that text. */
async function textOf(page: PDFPageProxy): Promise<string> {
  const [{ items }, notes] = await Promise.all([page.getTextContent(), page.getAnnotations()]);
  page.cleanup();
  const text = items.map((item) => ('str' in item ? wordsOf(item) + (item.hasEOL ? '\n' : '') : '')).join('');
  const fields = notes
    .filter(({ fieldValue, hidden, radioButton, buttonValue }) => {
      return fieldValue?.length > 0 && !hidden && (!radioButton || buttonValue === fieldValue);
    })
    .map((field) => `${field.alternativeText || field.fieldName}: ${field.password ? 'filled' : field.fieldValue}`);
  return [text.trim(), ...fields].join('\n').trim();
}

export const openPdf: OpenPdf = async (data) => {
  const options = { data, CMapReaderFactory, useWorkerFetch: false, isEvalSupported: false, disableFontFace: true };
  const task = getDocument({ ...options, verbosity: VerbosityLevel.ERRORS });
  try {
    const file = await task.promise;
    return {
      unit: 'Page',
      pages: file.numPages,
      textOf: (page) =>
        file
          .getPage(page)
          .then(textOf)
          .catch(() => null),
      close: () => task.destroy(),
    };
  } catch (error) {
    await task.destroy();
    return (error as Error).name === 'PasswordException' ? 'encrypted' : 'damaged';
  }
};
