/** Every browser can run this, unless a policy forbids it. */
const EMPTY_MODULE = new Uint8Array([0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);

/** Names what the policy lacks. Browsers each word that in their own way, and some wrongly. */
export async function compileOnPage(wasm: ArrayBuffer): Promise<WebAssembly.Module> {
  await WebAssembly.instantiate(EMPTY_MODULE).catch(() => {
    throw new Error(`the content security policy lacks 'wasm-unsafe-eval' in "script-src"`);
  });
  return WebAssembly.compile(wasm);
}
