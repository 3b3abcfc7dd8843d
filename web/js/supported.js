// A classic script in old syntax, so that it runs in the browsers that can run nothing else here.
// It tells them so, and sets `data-unsupported` on the root element.
// biome-ignore-all lint/complexity/useArrowFunction: old browsers must be able to parse this file
(function () {
  /** An empty WebAssembly module with a tag section, which is valid only with exception handling. */
  var EXCEPTIONS = [0, 97, 115, 109, 1, 0, 0, 0, 13, 1, 0];

  function hasModuleWorkers() {
    var asked = false;
    var options = Object.defineProperty({}, "type", {
      get: function () {
        asked = true;
        throw new Error("No worker needs to start.");
      },
    });
    try {
      new Worker("worker.js", options).terminate();
    } catch (_error) {
      // Only a browser that knows module workers reads `type`.
    }
    return asked;
  }

  function findProblem() {
    var needed = "Tilewise needs Safari 16.4, Chrome 112, Firefox 121 or later.";
    if (typeof WebAssembly !== "object") {
      return ["This browser is too old, or has WebAssembly turned off (as in Lockdown Mode).", needed].join(
        " ",
      );
    }
    var recent =
      typeof DecompressionStream === "function" &&
      CSS.supports("width", "1cqw") &&
      CSS.supports("selector(:has(a))") &&
      WebAssembly.validate(new Uint8Array(EXCEPTIONS)) &&
      hasModuleWorkers();
    return recent ? "" : ["This browser is too old.", needed].join(" ");
  }

  function showProblem() {
    var notice = document.createElement("p");
    notice.id = "unsupported";
    notice.setAttribute("role", "alert");
    notice.style.cssText = "margin:0;padding:1em;background:#fff3cd;color:#000;text-align:center";
    notice.appendChild(document.createTextNode(problem));
    document.body.insertBefore(notice, document.body.firstChild);
    document.body.setAttribute("data-solver", "failed");
  }

  var problem = findProblem();
  if (!problem) return;
  document.documentElement.setAttribute("data-unsupported", "");
  document.addEventListener("DOMContentLoaded", showProblem);
})();
