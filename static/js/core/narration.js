/** @import {Track} from "./track.js" */

/** @typedef {{icon: string, key: string, values: Record<string, string | number>, rule?: string}} Sentence */

/** What just happened, as a key of static/locales/ and its values. @param {Track} track @returns {Sentence} */
export function narrate(track) {
  const { position, lastEvent: event, deadEnd } = track;
  const { board, path, depth, step } = position;
  const name = (/** @type {number | undefined} */ square) => board.name(square ?? 0);
  const here = { square: name(path.at(-1)), number: depth };

  if (position.isExhausted) {
    const key = position.tours ? "story.no_more_tours" : "story.no_tour";
    return { icon: "backtrack", key, values: { count: step, tours: position.tours } };
  }
  if (position.isTour) {
    const key = `story.${board.isClosedTour(path) ? "closed" : "open"}${position.tours ? "_again" : ""}`;
    return { icon: "tour", key, values: { count: step, tour: position.tours + 1 } };
  }
  const cut = { first: name(deadEnd?.proof[0]), second: name(deadEnd?.proof.at(-1)) };
  if (!event || event.kind === "assign") {
    const key = deadEnd
      ? deadEnd.rule
        ? "story.pruned"
        : "story.stuck"
      : step
        ? "story.assign"
        : "story.start";
    const opening = key === "story.start" && depth > 1;
    return {
      icon: "assign",
      key: opening ? "story.opening" : key,
      values: { ...here, ...cut },
      rule: deadEnd?.rule,
    };
  }
  const values = {
    square: name(event.square),
    number: event.number,
    from: here.square,
    count: event.beneath,
    ...cut,
  };
  if (event.kind === "backtrack") {
    const key = !event.number
      ? "story.nowhere_back"
      : event.rule
        ? "story.backtrack_pruned"
        : "story.backtrack";
    return { icon: event.kind, key, values, rule: event.rule };
  }
  const discarded = event.kind === "pop" && !event.beneath;
  return { icon: event.kind, key: discarded ? "story.discard" : `story.${event.kind}`, values };
}
