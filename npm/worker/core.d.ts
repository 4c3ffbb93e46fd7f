/** The Emscripten module that wasm/bindings.cpp defines. The build resolves its name. */
declare module "ruleseer:core" {
  export interface Core {
    /** Views into the heap are valid only until the next call. Null: there is no memory. */
    cells(count: number): Int16Array | null;
    labels(count: number): Uint8Array | null;
    bytes(): Uint8Array;
    handle(request: string, onProgress: ((json: string) => void) | null): string;
  }

  export default function createModule(options: {
    instantiateWasm(
      imports: WebAssembly.Imports,
      receive: (instance: WebAssembly.Instance) => void,
    ): void;
  }): Promise<Core>;
}
