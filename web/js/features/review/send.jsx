/** Sending a review: its link, and its picture. */

import { useLayoutEffect, useRef, useState } from "../../../vendor/preact.js";
import { say } from "../../messages.js";
import { Result, useWork } from "../../ui/asking.js";
import { Button } from "../../ui/buttons.js";
import { Toggle } from "../../ui/controls.js";
import { download } from "../../ui/files.js";
import { report } from "../../ui/notices.js";
import { openSheet } from "../../ui/sheet.js";
import { loadStyles } from "../../ui/styles.js";
import { Outlets } from "../links/outlets.js";
import { linkTo } from "./friends.js";
import { pictureOf } from "./picture.js";

/** @typedef {import("./request.js").Reviewed} Reviewed */

await loadStyles(new URL("../links/links.css", import.meta.url));

/** @param {Reviewed} reviewed */
export const openSend = (reviewed) => openSheet({ title: say("Send this review") }, <Send {...reviewed} />);

/** @param {Reviewed} reviewed */
function Send(reviewed) {
  const { stored, review } = reviewed;
  const [hasLetters, setLetters] = useState(false);
  const frame = useRef(/** @type {HTMLDivElement | null} */ (null));
  const picture = useWork(
    review
      ? () => pictureOf({ ...reviewed, review }, hasLetters, /** @type {Element} */ (frame.current))
      : null,
    hasLetters,
  );
  const known = (review?.answers ?? []).filter((answer) => answer !== null);
  const answers = known.length === review?.answers.length && !reviewed.game.absurdle ? known : [];
  return (
    <div class="stack" data-look={reviewed.game.game} ref={frame}>
      <h3>{say("As a link")}</h3>
      <p>
        {say(
          "It hides the {term.words} until your friend has finished the puzzle, and then shows your two games side by side.",
        )}
      </p>
      <Outlets link={linkTo({ ...stored, answers })} />
      <h3>{say("As a picture")}</h3>
      <Toggle
        label={say("Show the {term.letters}")}
        help={say("That gives the answer away to anyone who sees it.")}
        value={hasLetters}
        onChange={setLetters}
      />
      <Result work={picture}>{(file) => <Picture file={file} />}</Result>
    </div>
  );
}

/** @param {{file: File}} props */
function Picture({ file }) {
  const [address, setAddress] = useState("");
  useLayoutEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  const canShare = "canShare" in navigator && navigator.canShare({ files: [file] });
  return (
    <>
      <div class="cluster">
        {canShare && (
          <Button kind="primary" onClick={() => navigator.share({ files: [file] }).catch(report)}>
            {say("Share the picture…")}
          </Button>
        )}
        <Button onClick={() => download(file.name, file)}>{say("Save the picture")}</Button>
      </div>
      {address && <img class="review-picture" src={address} alt={say("The picture of this review")} />}
    </>
  );
}
