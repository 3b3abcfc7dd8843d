/** The player's choices about hints, for Settings. */

import { isDaily } from "../../game/days.js";
import { say } from "../../messages.js";
import { preferred } from "../../model/games.js";
import { changeSettings } from "../../state/actions.js";
import { live } from "../../state/store.js";
import { Toggle } from "../../ui/controls.js";

export const WordChoices = () =>
  isDaily(live.game) && !live.game.secret ? (
    <Toggle
      label={say("Colour my rows")}
      help={say("You only type, and the day’s word colours the tiles. Suggestions never see that word.")}
      value={preferred(live.model).autoColour}
      onChange={(autoColour) => changeSettings({ autoColour })}
    />
  ) : null;
