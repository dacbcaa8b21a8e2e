import type { UploadFile } from './steps.ts';

// The debugger also sends the source of these functions to pages, so they may use nothing from outside themselves.

export function filesOf(files: UploadFile[]): File[] {
  return files.map(({ name, type, base64 }) => {
    // Chrome has this from version 140, and it is many times as fast.
    const { fromBase64 } = Uint8Array as { fromBase64?: (text: string) => Uint8Array<ArrayBuffer> };
    if (fromBase64) return new File([fromBase64(base64)], name, { type });
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    return new File([bytes], name, { type });
  });
}

export function transferOf(files: File[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const file of files) transfer.items.add(file);
  return transfer;
}

/** In the page's own world, asks this frame's page script for the files that it has been offered. */
export function askForFiles(question: string, answer: string): File[] {
  let files: File[] = [];
  const hear = (event: Event): void => (files = (event as CustomEvent).detail);
  addEventListener(answer, hear);
  dispatchEvent(new Event(question));
  removeEventListener(answer, hear);
  return files;
}

/** Puts files in an input without Chrome's file-URL permission. Returns why it cannot, if so. */
export function setFiles(input: HTMLInputElement, { files }: DataTransfer): string | undefined {
  if (files.length > 1 && !input.multiple) return 'takes one file only';
  input.files = files;
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
  return undefined;
}
