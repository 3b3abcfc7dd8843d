// Usage: node run-python.js SCRIPT FOLDER [STDLIB]. Runs a script in Pyodide, with FOLDER at /sources.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, root, stdLibURL] = process.argv.slice(2);
// Bytecode is much smaller without the columns that tracebacks underline.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ stdLibURL, env });
pyodide.mountNodeFS("/sources", root);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to Node, the report would begin with a megabyte of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
