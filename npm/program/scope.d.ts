// What Emscripten puts in the scope of library.js.
declare function addToLibrary(functions: object): void;
declare function UTF8ToString(address: number): string;
declare function _sanki_room_for_reply(call: number, size: number): number;
declare function _sanki_end_call(call: number): void;
declare const Module: { host(name: string, given: unknown, bytes: Uint8Array): Promise<{}> };
declare const wasmMemory: WebAssembly.Memory;
