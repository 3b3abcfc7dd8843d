/** Browsers that resist fingerprinting scramble what a page reads back from a canvas. */

import { say } from "../../messages.js";

const COLOUR = [106, 170, 100];
const SIDE = 4;
/** Some browsers add noise this faint, which does no harm. */
const TOLERANCE = 4;

/** Paint a known colour in a corner, and throw unless it reads back. @param {CanvasRenderingContext2D} context */
export function checkReadBack(context) {
  const [width, height] = [Math.min(SIDE, context.canvas.width), Math.min(SIDE, context.canvas.height)];
  context.fillStyle = `rgb(${COLOUR})`;
  context.fillRect(0, 0, width, height);
  const { data } = context.getImageData(0, 0, width, height);
  context.clearRect(0, 0, width, height);
  const expected = [...COLOUR, 255];
  if (data.some((value, index) => Math.abs(value - expected[index % 4]) > TOLERANCE))
    throw new Error(
      say(
        "This browser hides pictures from the page, to resist fingerprinting. Allow this site to read canvas data, or type the rows.",
      ),
    );
}
