"""What the tests of the memory snapshot do in every engine. `run(script)` awaits a function in the page."""

import json

from tilewise.words.history import format_history, read_history
from tools.browser import open_blank
from tools.site import stamp_version
from tools.visits import deploy_new_day

CACHE = "await caches.open(`tilewise-snapshot:${new URL('.', location.href)}`)"
START_ANOTHER = """async () => {
    const worker = new Worker("worker.js", { type: "module" });
    const next = (kind) => new Promise((resolve, reject) => {
        worker.onmessage = ({ data }) =>
            kind in data ? resolve(data) : (data.failed ?? data.crashed) && reject(new Error(JSON.stringify(data)));
    });
    const { restored } = await next("ready");
    worker.postMessage({ request: '{"id":1,"command":"game.catalog"}' });
    const { result } = JSON.parse((await next("reply")).reply);
    worker.terminate();
    return { restored, until: result.history_until };
}"""
APPLY_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    while (!registration.waiting) await new Promise((done) => setTimeout(done, 50));
    const worker = registration.waiting;
    worker.postMessage("take-over");
    while (worker.state !== "activated") await new Promise((done) => setTimeout(done, 50));
}"""
FLIP_A_BIT = f"""async () => {{
    const cache = {CACHE};
    const [key] = await cache.keys();
    const response = await cache.match(key);
    const bytes = new Uint8Array(await response.arrayBuffer());
    bytes[bytes.length >> 1] ^= 1;
    await cache.put(key, new Response(bytes, response));
}}"""
# A driven WebKit is in private mode, where a cache lasts only while a page or a worker holds it.
KEYS = f"async () => (await (window.held = {CACHE}).keys()).map(({{ url }}) => url)"
WHEN_SAVED = f"""async () => {{
    for (let tries = 0; tries < 600 && !(await ({KEYS})()).length; tries++)
        await new Promise((done) => setTimeout(done, 200));
    return ({KEYS})();
}}"""
SAVE = """() => new Promise((resolve) => {
    new Worker("worker.js", { type: "module", name: "snapshot" }).onmessage = ({ data }) => resolve(data);
})"""
_DOWNLOAD = f"""async () => {{
    const cache = {CACHE};
    const [key] = await cache.keys();
    const response = await cache.match(key);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), {{ href, download: "memory" }}).click();
    return [key.url.split("/").at(-1), [...response.headers]];
}}"""
_STORE = f"""async (input, [key, headers]) =>
    ({CACHE}).put(key, new Response(await input.files[0].arrayBuffer(), {{ headers }}))"""


class SavedSnapshot:
    """A snapshot that the real worker saved, kept in a file so that other profiles can have it."""

    def __init__(self, page, url, path):
        self.path = path
        open_blank(page, url)
        assert page.evaluate(SAVE) == {"ready": True}
        with page.expect_download() as download:
            self.key_and_headers = page.evaluate(_DOWNLOAD)
        download.value.save_as(path)

    def give_to(self, page, url):
        open_blank(page, url)
        page.set_content('<link rel="icon" href="data:,"><input type="file">')
        page.set_input_files("input", self.path)
        page.locator("input").evaluate(_STORE, self.key_and_headers)


def check_that_it_outlives_a_new_day(run, site):
    path = site.folder / "data" / "wordlists" / "history.txt"
    history = read_history(path).extended("light")
    path.write_text(format_history(history))
    deploy_new_day(site.folder)
    run(APPLY_UPDATE)
    started = run(START_ANOTHER)
    assert started == {"restored": True, "until": str(history.until)}, started


def deploy_new_code(site):
    path = site.folder / "python.json"
    manifest = json.loads(path.read_bytes())
    manifest["snapshot"]["version"] = "newer"
    path.write_text(json.dumps(manifest))
    stamp_version(site.folder)
