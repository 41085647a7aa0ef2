// What the scripts before the page's own provide.

interface Engine {
  page: unknown;
  _start(): void;
  _frame(width: number, height: number, seconds: number): number;
  _work(): void;
}

declare function loadEngine(options: { wasmBinary: Uint8Array }): Promise<Engine>;

declare const pako: { inflate(packed: Uint8Array): Uint8Array };

declare const marked: { parseInline(markdown: string): string };

// Newer than this TypeScript's own description of the browser.
interface CanvasRenderingContext2D {
  fontKerning: string;
}
