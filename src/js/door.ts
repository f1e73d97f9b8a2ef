// The one way from JavaScript into the library. wasm/request.h describes a request.

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  ask(request: number): number;
}

/** The library's refusal. `phrase` names its cause, such as "NO_CARDS". */
export class Refusal extends Error {
  readonly phrase: string;
  readonly field: string; // or empty

  constructor({ cause, field, message }: Record<string, string>) {
    super(message);
    this.phrase = cause;
    this.field = field;
  }
}

export const BEFORE_CARD = "\x1f";
export const BEFORE_HAND = "\x1e";

/** Text of a caller's, with no sign left in it that has a meaning in a request. */
export const harmless = (text: string): string =>
  // eslint-disable-next-line no-control-regex
  text.replace(/[\0\x1e\x1f]/g, "\uFFFD");

/** A request is any number of these. */
export const field = (name: string, value: string): string =>
  `${name}\0${value}\0`;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

export class Door {
  private readonly library: Exports;
  private bytes = new Uint8Array();
  private words = new Uint32Array();
  private room = new Uint8Array(); // for a request
  private roomAt = 0;
  private roomSize = 0;

  constructor(module: WebAssembly.Module) {
    const NOT_SUPPORTED = 58; // the library needs no system call
    const system: WebAssembly.ModuleImports = {};
    for (const { name } of WebAssembly.Module.imports(module))
      system[name] = () => NOT_SUPPORTED;
    this.library = new WebAssembly.Instance(module, {
      wasi_snapshot_preview1: system,
    }).exports as unknown as Exports;
    this.library._initialize(); // WASI asks for this before any other call
  }

  /** The size of its memory, which never shrinks. */
  get size(): number {
    return this.bytes.length;
  }

  /** Views of the memory become empty whenever it grows. */
  private look(): void {
    const { buffer } = this.library.memory;
    this.bytes = new Uint8Array(buffer);
    this.words = new Uint32Array(buffer);
    this.room = new Uint8Array(buffer, this.roomAt, this.roomSize);
  }

  private makeRoom(size: number): void {
    this.library.free(this.roomAt);
    this.roomAt = this.library.malloc(size) >>> 0;
    this.roomSize = this.roomAt && size;
    this.look();
    if (!this.roomAt) throw new RangeError("out of memory");
  }

  ask(job: string, fields: string): unknown {
    const request = `${job}\0${fields}\0`;
    const most = 3 * request.length; // as UTF-8
    if (most > this.roomSize) this.makeRoom(most);
    encoder.encodeInto(request, this.room);
    const at = this.library.ask(this.roomAt) >>> 2;
    if (this.bytes.length === 0) this.look();
    const { words } = this;
    const json = this.bytes.subarray(words[at], words[at] + words[at + 1]);
    const reply: unknown = JSON.parse(decoder.decode(json));
    if (words[at + 2]) throw new Refusal(reply as Record<string, string>);
    return reply;
  }
}
