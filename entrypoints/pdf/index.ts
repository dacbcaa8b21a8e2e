// pdf.js, as a script of its own. It is large, so it is injected only into a PDF that is to be read.
import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import type { PdfGlobals } from '../../shared/reading.ts';
import { openPdf as tabhandOpenPdf } from './open-pdf.ts';

export default defineUnlistedScript(() => {
  Object.assign(globalThis, { tabhandOpenPdf } satisfies PdfGlobals);
});
