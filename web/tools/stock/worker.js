// What start-up is compared with: unchanged Pyodide and numpy, downloaded side by side.
const index = new URL("./", import.meta.url).href;
const [{ loadPyodide }, wheel] = await Promise.all([
  import(`${index}pyodide.mjs`),
  fetch("wheel.txt").then((response) => response.text()),
]);
const pyodide = await loadPyodide({ packages: [index + wheel] });
pyodide.pyimport("numpy");
postMessage("imported");

export {};
