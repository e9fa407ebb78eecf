/**
 * Pyodide's CPython, called through its C API. Pyodide's own loader would also start its bridge to JavaScript and an
 * event loop, which take a third of the time, and the engine needs only a string in and a string out.
 */

import { EngineError } from "./faults";

type Pointer = number;

/** What is used of the Emscripten module in pyodide.asm.mjs. */
interface Interpreter {
  FS: { mkdirTree(path: string): void; writeFile(path: string, bytes: Uint8Array): void };
  ENV: Record<string, string>;
  addRunDependency(name: string): void;
  removeRunDependency(name: string): void;
  stringToNewUTF8(text: string): Pointer;
  UTF8ToString(text: Pointer): string;
  _free(memory: Pointer): void;
  _Py_DecRef(object: Pointer): void;
  _PyErr_Print(): void;
  _PyGC_Disable(): void;
  _PyGC_Enable(): void;
  _PyImport_ImportModuleAttrString(module: Pointer, name: Pointer): Pointer;
  _PyObject_CallOneArg(callable: Pointer, argument: Pointer): Pointer;
  _PyUnicode_AsUTF8(text: Pointer): Pointer;
  _PyUnicode_FromString(text: Pointer): Pointer;
}

export interface Parts {
  create(settings: object): Promise<Interpreter>;
  /** Python's version, such as "3.14". */
  version: string;
  wasm: Promise<Response>;
  library: Promise<Uint8Array>;
  engine: Promise<Uint8Array>;
}

/**
 * WebKit in iOS 18.3 crashes in the wasm-gc module through which CPython calls C functions (Pyodide's issues 5428 and
 * 5670). Where that module does not compile, CPython makes the calls through JavaScript. An iPad calls itself a Mac,
 * and a worker cannot ask about the screen, so all of WebKit goes that way.
 */
function avoidWasmGc(): void {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrom(e|ium)\//.test(navigator.userAgent)) return;
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      const code = new Uint8Array(bytes);
      if (new TextDecoder().decode(code).includes("trampoline_call")) throw new WebAssembly.CompileError("wasm-gc");
      return new Module(code);
    },
  });
}

function startInterpreter({ create, version, wasm, library, engine }: Parts, printErr: (line: string) => void) {
  avoidWasmGc();
  return new Promise<Interpreter>((resolve, reject) => {
    const install = async (python: Interpreter) => {
      python.addRunDependency("archives");
      python.FS.mkdirTree(`/lib/python${version}/lib-dynload`);
      python.FS.writeFile(`/lib/python${version.replace(".", "")}.zip`, await library);
      python.FS.writeFile("/engine.zip", await engine);
      Object.assign(python.ENV, { PYTHONPATH: "/engine.zip", NO_COLOR: "1" });
      python.removeRunDependency("archives");
    };
    create({
      API: { config: {}, runtimeEnv: {} },
      arguments: ["-S"],
      thisProgram: "python",
      printErr,
      preRun: [(python: Interpreter) => install(python).catch(reject)],
      instantiateWasm(imports: { env: WebAssembly.ModuleImports }, done: (...made: object[]) => void) {
        // The bridge's mark for an error, which the loader would make with wasm-gc. It must be linked, though unused.
        const mark = Symbol();
        Object.assign(imports.env, { Jsv_GetError_import: () => mark, JsvError_Check: (one: unknown) => one === mark });
        WebAssembly.instantiateStreaming(wasm, imports)
          .then(({ instance, module }) => done(instance, module))
          .catch(reject);
      },
    }).then(resolve, reject);
  });
}

/** Gives `kabaler.session.handle`. An exception in Python is thrown as a fault that names it. */
export async function startPython(parts: Parts): Promise<(request: string) => string> {
  let lastLine = "";
  const python = await startInterpreter(parts, (line) => {
    console.warn(line);
    lastLine = line;
  });
  // For the benchmark to weigh.
  Object.assign(self, { python });
  const checked = (object: Pointer) => {
    if (object) return object;
    python._PyErr_Print();
    throw new EngineError("python", lastLine);
  };
  const [module, name] = [python.stringToNewUTF8("kabaler.session"), python.stringToNewUTF8("handle")];
  // Importing makes many objects and little garbage.
  python._PyGC_Disable();
  const handle = checked(python._PyImport_ImportModuleAttrString(module, name));
  python._PyGC_Enable();
  return (request) => {
    const bytes = python.stringToNewUTF8(request);
    const text = checked(python._PyUnicode_FromString(bytes));
    python._free(bytes);
    const reply = python._PyObject_CallOneArg(handle, text);
    python._Py_DecRef(text);
    const json = python.UTF8ToString(python._PyUnicode_AsUTF8(checked(reply)));
    python._Py_DecRef(reply);
    return json;
  };
}
