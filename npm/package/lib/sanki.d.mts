// The program as Emscripten builds it.

export interface Stream {
  fd: number;
  /** Node's descriptor. */
  nfd: number;
  path: string;
  tty: boolean;
  shared: { refcnt: number };
  unlock?: () => void;
}

type Call = "open" | "close" | "read" | "write" | "stat" | "lookupPath" | "mkdir" | "rename" | "readdir" | "readlink";

export interface FileSystem extends Record<Call | "unlink" | "rmdir" | "chmod" | "cwd", Function> {
  streams: Stream[];
  createStream(like: Stream): Stream;
}

/** A JSON value, and bytes beside it. */
export interface Reply {
  value?: unknown;
  bytes?: Uint8Array;
}

export interface Program {
  FS: FileSystem;
  ENV: NodeJS.ProcessEnv;
  callMain(words: string[]): void;
  _raise(signal: number): void;
}

export default function load(hooks: {
  /** What `call_node` in npm/program reaches. */
  host(name: string, given: any, bytes: Uint8Array): Promise<Reply>;
  preRun: ((program: Program) => void)[];
  onExit(status: number): void;
  onAbort(cause: unknown): void;
}): Promise<Program>;
