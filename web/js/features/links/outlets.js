/** The ways in which a link leaves the device: the system's share sheet, the clipboard and a QR code. */

import { copyText } from "../../ui/files.js";
import { report } from "../../ui/notices.js";
import { button, el, fill, set, svg } from "../../ui/old/dom.js";

const MESSAGES = {
  position: "Here is my Wordle position. It opens behind a spoiler warning.",
  hints: "Hints for today’s word, one at a time. Nothing is spoilt until you ask.",
  practice: "I have set you a word game.",
};
const QUIET_ZONE = 4;

/** @param {string} url @param {keyof typeof MESSAGES} kind */
export function outlets(url, kind) {
  const text = el("input", {
    type: "text",
    class: "share-link",
    readonly: true,
    value: url,
    "aria-label": "The link",
  });
  text.addEventListener("focus", () => text.select());
  const canShare = "share" in navigator;
  const share = () => navigator.share({ title: "Tilewise", text: MESSAGES[kind], url }).catch(report);
  const picture = el("div", { class: "share-qr", hidden: true });
  const qr = button("QR code", () => toggleQr(qr, picture, url).catch(report));
  const buttons = [
    canShare && button("Share…", share, "primary"),
    button("Copy link", () => copyText(url), canShare ? "" : "primary"),
    set(qr, { "aria-expanded": false }),
  ];
  const note = el("p", { class: "muted small" }, "No word can be read from the link, and no server sees it.");
  return [text, el("div", { class: "cluster" }, buttons), picture, note];
}

/** @param {HTMLElement} control @param {HTMLElement} picture @param {string} url */
async function toggleQr(control, picture, url) {
  if (picture.hidden) fill(picture, await qrCode(url));
  picture.hidden = !picture.hidden;
  set(control, { "aria-expanded": !picture.hidden });
  picture.scrollIntoView({ block: "nearest" });
}

/** @param {string} url */
async function qrCode(url) {
  const { encode } = await import("../../../vendor/uqr.js");
  try {
    const { data, size } = encode(url, { border: QUIET_ZONE, boostEcc: true });
    const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
    const frame = { viewBox: `0 0 ${size} ${size}`, role: "img", "aria-label": "QR code of the link" };
    return svg("svg", frame, svg("path", { d: squares.join("") }));
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return el("p", { class: "callout warn" }, "This link is too long for a QR code. Copy it instead.");
  }
}
