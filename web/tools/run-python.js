// Usage: node run-python.js SCRIPT FOLDER [STDLIB]. Runs a script in Pyodide, with FOLDER at /sources.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [script, root, stdLibURL] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL, env: { PYTHONHASHSEED: "0" } });
pyodide.mountNodeFS("/sources", root);
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  // Left to Node, the report would begin with a megabyte of Pyodide's source.
  console.error(String(error));
  process.exitCode = 1;
}
