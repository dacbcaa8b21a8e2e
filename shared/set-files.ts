import type { UploadFile } from './steps.ts';

/**
 * Puts files in an input without Chrome's file-URL permission. Returns why it cannot, if so.
 * The debugger also sends this function's source to pages, so it may use nothing from outside itself.
 */
export function setFiles(input: HTMLInputElement, files: UploadFile[]): string | undefined {
  if (files.length > 1 && !input.multiple) return 'takes one file only';
  const transfer = new DataTransfer();
  for (const { name, type, base64 } of files) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    transfer.items.add(new File([bytes], name, { type }));
  }
  input.files = transfer.files;
  input.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
  input.dispatchEvent(new Event('change', { bubbles: true }));
  return undefined;
}
