// Runs the library off the main thread. request.h describes a request.

interface Door {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  ask(fields: number): number;
}

export interface Question {
  module: WebAssembly.Module;
  fields: Record<string, string>;
}

export interface Reply {
  failed: boolean;
  json: string;
  html: string;
}

let door: Door;
const REPLY_FD = 1;
let output: Reply;
const decoders = { json: new TextDecoder(), html: new TextDecoder() };

/** The one system call that the library makes. */
function write(fd: number, pieces: number, count: number, total: number) {
  const view = new DataView(door.memory.buffer);
  const part = fd === REPLY_FD ? "json" : "html";
  let written = 0;
  for (let at = pieces >>> 0; count > 0; count--, at += 8) {
    const start = view.getUint32(at, true);
    const length = view.getUint32(at + 4, true);
    const bytes = new Uint8Array(view.buffer, start, length);
    output[part] += decoders[part].decode(bytes, { stream: true });
    written += length;
  }
  view.setUint32(total >>> 0, written, true);
  return 0;
}

function open(module: WebAssembly.Module): Door {
  const NOT_SUPPORTED = 58;
  const system: WebAssembly.ModuleImports = {};
  for (const { name } of WebAssembly.Module.imports(module))
    system[name] = name === "fd_write" ? write : () => NOT_SUPPORTED;
  const opened = new WebAssembly.Instance(module, {
    wasi_snapshot_preview1: system,
  }).exports as unknown as Door;
  opened._initialize(); // WASI asks for this before any other call
  return opened;
}

onmessage = ({ data }: MessageEvent<Question>) => {
  door ??= open(data.module);
  const words = [...Object.entries(data.fields).flat(), ""];
  const bytes = new TextEncoder().encode(
    words.map((word) => word.replaceAll("\0", "?") + "\0").join(""),
  );
  const address = door.malloc(bytes.length) >>> 0;
  new Uint8Array(door.memory.buffer).set(bytes, address);
  output = { failed: false, json: "", html: "" };
  output.failed = door.ask(address) !== 0;
  door.free(address);
  postMessage(output);
};
