import type { UploadFile } from './steps.ts';

// The debugger also sends the source of these functions to pages, so they may use nothing from outside themselves.

export function transferOf(files: UploadFile[]): DataTransfer {
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    transfer.items.add(new File([bytes], name, { type }));
  }
  return transfer;
}

/** Puts files in an input without Chrome's file-URL permission. Returns why it cannot, if so. */
export function setFiles(input: HTMLInputElement, { files }: DataTransfer): string | undefined {
  if (files.length > 1 && !input.multiple) return 'takes one file only';
  input.files = files;
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
  return undefined;
}
