"""The page's own files. Modules are minified one by one, so the site has the same shape as `web/`."""

import posixpath
import re
import shutil
from pathlib import Path

from tools.cache import files_in
from tools.paths import NODE_MODULES, WEB
from tools.programs import run

_NOT_COPIED = shutil.ignore_patterns(
    *(".*", "*.md", "*.d.ts", "*.test.js", "package*.json", "tsconfig*.json", "biome.json"),
    *("node_modules", "tools", "worker"),
)
_ESBUILD = (NODE_MODULES / ".bin" / "esbuild", "--minify", "--charset=utf8", "--log-level=error")
_SUPPORTED = "--target=chrome112,firefox121,safari16.4"
_BROWSER_CHECK = "js/supported.js"
_MODULE_SCRIPT = re.compile(r'<script(?=[^>]*type="module")[^>]*src="([^"]+)"')
_STATIC_IMPORT = re.compile(r'(?:\bfrom|\bimport)"(\.[^"]+\.js)"')


def add_page(site: Path) -> None:
    """Copy `web/` to a new folder, minified."""
    shutil.copytree(WEB, site, ignore=_NOT_COPIED)
    sources = [WEB / path.relative_to(site) for path in (*files_in(site, "*.js"), *files_in(site, "*.css"))]
    minify = (*_ESBUILD, f"--outbase={WEB}", f"--outdir={site}")
    run(*minify, _SUPPORTED, *sources)
    run(*minify, _SUPPORTED, "--bundle", "--format=esm", WEB / "worker.js", *files_in(WEB / "vendor", "*.js"))
    run(*minify, "--target=es5", WEB / _BROWSER_CHECK)
    _preload_modules(site)


def _preload_modules(site: Path) -> None:
    """Name every start-up module in the HTML, or each level of imports would cost a round trip."""
    html = (site / "index.html").read_text("utf-8")
    modules = [posixpath.normpath(name) for name in _MODULE_SCRIPT.findall(html)]
    for module in modules:
        for target in _STATIC_IMPORT.findall((site / module).read_text("utf-8")):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if name not in modules:
                modules.append(name)
    links = "".join(f'<link rel="modulepreload" href="{name}">\n' for name in modules)
    (site / "index.html").write_text(html.replace("</head>", f"{links}</head>"), "utf-8")
