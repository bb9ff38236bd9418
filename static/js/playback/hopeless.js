/** @import {Player} from "../core/playing/player.js" */
/** @import {Track} from "../core/playing/track.js" */
/** @import {Forecast} from "../core/types.js" */
/** @import {Way} from "../ui/advice.js" */
import { narrate } from "../core/telling/narration.js";
import { hideAdvice, showAdvice } from "../ui/advice.js";
import { server } from "../ui/server.js";
import { say, t } from "../ui/words.js";

/** @typedef {(side: number, forecast: Forecast) => Way[]} WaysOut What to offer when Finish is hopeless. */

/** Finish gives up on a search that would take longer. */
const HOPELESS_SECONDS = 120;

/**
 * Stops a Finish that would never get there, and says why. A side of Compare that can end is let end first.
 * @param {Player} player @param {WaysOut} waysOut @param {() => unknown} runAnyway
 */
export async function stopIfHopeless(player, waysOut, runAnyway) {
  const { jump, tracks } = player;
  /** @type {(Forecast | null)[]} */
  const forecasts = [];
  for (const { moment, search } of tracks) {
    const isDue = !moment.hasEnded && !moment.tours;
    forecasts.push(isDue ? await server.ask("forecast", { query: search.query }, "finish") : null);
    if (player.jump !== jump) return;
  }
  const hopeless = forecasts.map((forecast) =>
    forecast && (forecast.certainty === "unknown" || forecast.seconds >= HOPELESS_SECONDS) ? forecast : null,
  );
  const side = hopeless.findIndex(Boolean);
  const forecast = hopeless[side];
  if (!forecast) return;
  await Promise.all(jump?.travels.filter((_, other) => !hopeless[other]) ?? []);
  if (player.jump !== jump) return;
  player.pause();

  const sentences = tracks.map((track, index) => {
    const outcome = outcomeOf(track, hopeless[index]);
    const name = t(index ? "compare.second" : "compare.first");
    return tracks.length > 1 ? `${name} (${t(`strategy.${track.search.strategy}`)}): ${outcome}` : outcome;
  });
  const anyway = () => {
    hideAdvice();
    runAnyway();
  };
  showAdvice(sentences.join("\n"), [...waysOut(side, forecast), [t("way.anyway"), anyway]]);
}

/** @param {Track} track @param {Forecast | null} hopeless */
function outcomeOf(track, hopeless) {
  if (!hopeless) return say(narrate(track));
  return t(hopeless.certainty === "unknown" ? "finish.doubtful" : "finish.hopeless", {
    forecast: hopeless.sentence,
  });
}
