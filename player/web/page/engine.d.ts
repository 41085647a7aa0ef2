// What the scripts before the page's own provide.

interface Engine {
  page: unknown;
  _start(): void;
  _frame(width: number, height: number, seconds: number): number;
  _work(): void;
}

declare function loadEngine(options: { wasmBinary: Uint8Array }): Promise<Engine>;

/** What unpacker/main.cpp exports. */
type Unpacker = {
  memory: WebAssembly.Memory;
  malloc(size: number): number;
  unpack(packed: number, packedSize: number, whole: number, wholeSize: number): number;
};

interface InlineState {
  pos: number;
  pending: string;
  tokens: { type: string; content: string }[];
  pushPending(): void;
}

declare const markdownIt: {
  state_inline: new (line: string, parser: null, environment: null, tokens: []) => InlineState;
  emphasis: { tokenize(state: InlineState): boolean; postProcess(state: InlineState): void };
  balance_pairs(state: InlineState): void;
};

// Newer than this TypeScript's own description of the browser.
interface CanvasRenderingContext2D {
  fontKerning: string;
}
