"""The page's own files. Modules are minified one by one, and those of the first screen are then joined."""

import posixpath
import re
import shutil
from html import escape
from pathlib import Path

from tools.cache import files_in
from tools.paths import NODE_MODULES, WEB
from tools.programs import BuildError, find, run

_NOT_COPIED = shutil.ignore_patterns(
    *(".*", "*.md", "*.d.ts", "*.test.js", "package*.json", "tsconfig*.json", "biome.json"),
    *("node_modules", "tools", "worker"),
)
_ESBUILD = (NODE_MODULES / ".bin" / "esbuild", "--minify", "--charset=utf8", "--log-level=error")
_SUPPORTED = "--target=chrome112,firefox121,safari16.4"
_BROWSER_CHECK = "js/supported.js"
_PREVIEW = 'property="og:image" content="'
_MODULE_SCRIPT = re.compile(r'<script(?=[^>]*type="module")[^>]*src="([^"]+)"')
_STYLE_SHEET = re.compile(r'<link rel="stylesheet" href="(css/[^"]+)">')
_STATIC_IMPORT = re.compile(r'(?:\bfrom|\bimport)"(\.[^"]+\.js)"')


def add_page(site: Path) -> None:
    """Copy `web/` to a new folder, minified."""
    shutil.copytree(WEB, site, ignore=_NOT_COPIED)
    copies = [path for pattern in ("*.js", "*.jsx", "*.css") for path in files_in(site, pattern)]
    minify = (*_ESBUILD, f"--outbase={WEB}", f"--outdir={site}")
    run(*minify, _SUPPORTED, *(WEB / path.relative_to(site) for path in copies))
    _link_views(site)
    run(*minify, _SUPPORTED, "--bundle", "--format=esm", WEB / "worker.js", *files_in(WEB / "vendor", "*.js"))
    run(*minify, "--target=es5", WEB / _BROWSER_CHECK)
    run(find("node"), WEB / "tools" / "bundle-start.js", site)
    _join_styles(site)
    _preload_modules(site)


def name_address(site: Path, address: str) -> None:
    """Give the preview picture its whole address, if the site's is known. Most chat apps follow no relative one."""
    if not (folder := address.strip().partition("#")[0].removesuffix("index.html").rstrip("/")):
        return
    if not re.fullmatch(r"https?://\S+", folder):
        raise BuildError(f"TILEWISE_SITE must start with https:// or http://, not {address!r}.")
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace(_PREVIEW, f"{_PREVIEW}{escape(folder)}/"), "utf-8")


def _link_views(site: Path) -> None:
    """Serve each `.jsx` as the `.js` made from it. That imports Preact by name, and a browser needs a path."""
    for source in files_in(site, "*.jsx"):
        view = source.with_suffix(".js")
        preact = posixpath.relpath(site / "vendor" / "preact.js", view.parent)
        view.write_text(view.read_text("utf-8").replace('"preact/jsx-runtime"', f'"{preact}"'), "utf-8")
        source.unlink()


def _join_styles(site: Path) -> None:
    """Serve the first screen's style sheets as one, which compresses better."""
    html = (site / "index.html").read_text("utf-8")
    sheets = [site / name for name in _STYLE_SHEET.findall(html)]
    (site / "css" / "start.css").write_bytes(b"".join(sheet.read_bytes() for sheet in sheets))
    for sheet in sheets:
        sheet.unlink()
    before, *_between, after = _STYLE_SHEET.split(html)
    (site / "index.html").write_text(f'{before}<link rel="stylesheet" href="css/start.css">{after}', "utf-8")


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
