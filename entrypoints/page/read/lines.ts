// Markdown text, written a word at a time. A break, space or mark is held back until a word follows it.
import { fenced } from '../../../shared/reading-text.ts';

interface Indent {
  /** What starts its next line: a list's marker, and after that as many spaces. */
  next: string;
  rest: string;
}

export class Lines {
  /** While above 0, all stays on one line. Menus and cards put blocks in their links. */
  flat = 0;
  private written = '';
  private begun = false;
  private breaks = 0;
  private space = '';
  private marks: string[] = [];
  private readonly indents: Indent[] = [];
  /** Pages often give each line of code an element of its own. */
  private listing: string[] = [];

  get length(): number {
    return this.written.length;
  }

  /** What has been written since the last call. */
  take(): string {
    const { written } = this;
    this.written = '';
    return written;
  }

  /** Ends the text. What follows is written as if nothing had come before. */
  finish(): string {
    this.writeListing();
    this.begun = false;
    return this.take();
  }

  /** Ends the line, or with 2 the paragraph. */
  break(count: 1 | 2): void {
    if (this.flat > 0) this.words(' ');
    else {
      // Lists and quotes are written with no blank lines in them.
      this.breaks = Math.max(this.breaks, this.indents.length > 0 ? 1 : count);
      this.space = '';
    }
  }

  /** Text whose white space collapses, but for non-breaking spaces, with which some pages indent. */
  words(text: string): void {
    const collapsed = text.replace(/[ \t\n\r\f]+/g, ' ');
    const startsLine = this.breaks > 0 || !this.begun;
    const follows = this.space === '' ? startsLine : this.space.endsWith(' ');
    this.spaced((follows ? collapsed.replace(/^ /, '') : collapsed).replaceAll('\u00a0', ' '));
  }

  /** Text that keeps its lines and spaces. */
  verbatim(text: string): void {
    if (this.flat > 0) return this.words(text);
    text.split('\n').forEach((line, index) => {
      if (index > 0) [this.breaks, this.space] = [Math.min(this.breaks + 1, 2), ''];
      this.spaced(line.replaceAll('\u00a0', ' '));
    });
  }

  /** Lines of code. They join those before them, if no other text came between. */
  code(text: string): void {
    if (this.flat > 0) this.words(` ${text} `);
    else this.listing.push(text);
  }

  writeListing(): void {
    const code = this.listing.splice(0).join('\n');
    if (code.trim() === '') return;
    this.break(2);
    for (const line of fenced(code.replace(/^\n+|\s+$/g, '')).split('\n')) {
      this.put(line);
      this.breaks = 1;
    }
    this.break(2);
  }

  /** Returns the function that closes it. A mark with no words in it is never written. */
  mark(open: string, close: string): () => void {
    this.marks.push(open);
    return () => {
      if (this.marks.pop() === undefined) this.written += close;
    };
  }

  /** Returns the function that ends the indent. */
  indent(first: string, rest: string): () => void {
    this.writeListing();
    this.indents.push({ next: first, rest });
    return () => {
      this.writeListing();
      this.indents.pop();
    };
  }

  private spaced(text: string): void {
    const words = text.trim();
    const lead = words ? text.indexOf(words) : text.length;
    const space = this.space + text.slice(0, lead);
    if (words && this.listing.length > 0) this.writeListing();
    this.space = space;
    if (!words) return;
    this.put(words);
    this.space = text.slice(lead + words.length);
  }

  private put(words: string): void {
    let start = '';
    if (this.breaks > 0 || !this.begun) {
      start = this.begun ? '\n'.repeat(this.breaks) : '';
      for (const indent of this.indents) {
        start += indent.next;
        indent.next = indent.rest;
      }
    }
    this.written += start + this.space + this.marks.splice(0).join('') + words;
    this.begun = true;
    this.breaks = 0;
    this.space = '';
  }
}
