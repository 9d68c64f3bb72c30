// What build.sh puts into the script.
declare module "engine/engine.js" {
  export interface EngineModule {
    _footholdAsk(request: number, report: number): number;
    _free(address: number): void;
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
    addFunction(callback: (address: number) => void, signature: "vi"): number;
    HEAPF32: Float32Array;
    FS: {
      mkdirTree(path: string): void;
      writeFile(path: string, bytes: Uint8Array | string): void;
      unlink(path: string): void;
      chdir(path: string): void;
    };
  }
  export default function createEngine(options: {
    instantiateWasm(imports: WebAssembly.Imports, use: (instance: WebAssembly.Instance) => void): object;
  }): Promise<EngineModule>;
}
declare module "engine/engine.wasm.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
declare module "engine/worker.txt" {
  const script: string;
  export default script;
}
declare module "examples/*" {
  const text: string;
  export default text;
}
