/** The ways in which a link leaves the device: the system's share sheet, the clipboard and a QR code. */

import { useState } from "../../../vendor/preact.js";
import { LinkError } from "../../game/address.js";
import { say, sentences } from "../../messages.js";
import { Problem, Result, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { copyText } from "../../ui/files.js";
import { report } from "../../ui/notices.js";
import { formatLink } from "./link.js";

/** @typedef {import("./link.js").Link} Link */

/** The light border that a scanner needs, in squares. */
const QUIET_ZONE = 4;

/** @param {Link["kind"]} kind */
function greetingFor(kind) {
  if (kind === "position") return say("Here is my position. It opens behind a spoiler warning.");
  if (kind === "review") return say("Here is my game. Its words stay hidden until you have finished yours.");
  return kind === "hints"
    ? say("Here are hints, one at a time. Nothing is spoilt until you ask.")
    : say("I have set you a game.");
}

/** @param {{link: Pick<Link, "kind" | "game"> & Partial<Link>}} props */
export function Outlets({ link }) {
  const [hasQr, setHasQr] = useState(false);
  let url = "";
  try {
    url = `${location.origin}${location.pathname}#${formatLink({ answers: [], level: 0, day: "", ...link })}`;
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    return <Problem error={sentences(say("This link cannot be made."), error.message)} />;
  }
  const canShare = "share" in navigator;
  const share = () => navigator.share({ title: "Tilewise", text: greetingFor(link.kind), url }).catch(report);
  return (
    <>
      <div class="cluster links-outlets">
        {canShare && (
          <Button kind="primary" onClick={share}>
            {say("Share…")}
          </Button>
        )}
        <Button kind={canShare ? "" : "primary"} onClick={() => copyText(url)}>
          {say("Copy link")}
        </Button>
        <Button aria-expanded={hasQr} onClick={() => setHasQr(!hasQr)}>
          {say("QR code")}
        </Button>
      </div>
      {hasQr && <QrCode url={url} />}
      <input
        type="text"
        class="links-address"
        readOnly
        value={url}
        aria-label={say("The link")}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <p class="muted small">{say("No word can be read from the link, and no server sees it.")}</p>
    </>
  );
}

/** @param {{url: string}} props */
function QrCode({ url }) {
  const code = useWork(() => encodeQr(url), url);
  return (
    <Result work={code} reveal>
      {({ size, path }) => (
        <svg
          class="links-qr"
          viewBox={`0 0 ${size} ${size}`}
          role="img"
          aria-label={say("QR code of the link")}
        >
          <path d={path} />
        </svg>
      )}
    </Result>
  );
}

/** @param {string} url */
async function encodeQr(url) {
  const { encode } = await import("../../../vendor/uqr.js");
  try {
    const { data, size } = encode(url, { border: QUIET_ZONE, boostEcc: true });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    return { size, path: squares.join("") };
  } catch (error) {
    throw error instanceof RangeError
      ? new Error(say("This link is too long for a QR code. Copy it instead."))
      : error;
  }
}
