/** Actions, by key. templates/parts/keys.html lists them for people. @type {Record<string, string>} */
const ACTIONS = {
  " ": "play",
  arrowleft: "stepBack",
  arrowright: "stepForward",
  arrowup: "eventBack",
  arrowdown: "eventForward",
  "shift arrowleft": "previousDeadEnd",
  "shift arrowright": "nextDeadEnd",
  home: "restart",
  end: "finish",
  "+": "faster",
  "=": "faster",
  "-": "slower",
  "−": "slower",
  r: "reverse",
  g: "goTo",
  b: "focusBoard",
  z: "undo",
  y: "redo",
  "shift z": "redo",
  "?": "showKeys",
};

/** @param {(action: string) => boolean} perform Returns false if the open view has no such action. */
export function listenToKeys(perform) {
  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    const action = (event.shiftKey && ACTIONS[`shift ${key}`]) || ACTIONS[key];
    const isBrowsers =
      event.altKey || ((event.ctrlKey || event.metaKey) && action !== "undo" && action !== "redo");
    if (!action || isBrowsers || event.defaultPrevented || isTaken(key)) return;
    if (perform(action)) event.preventDefault();
  });
}

/** Whether the control in focus has its own use for a key. @param {string} key */
function isTaken(key) {
  const isIn = (/** @type {string} */ selector) => Boolean(document.activeElement?.closest(selector));
  if (isIn("dialog[open], textarea, select, input:not([type])")) return true;
  // The tab of the open panel has nothing more to do, so it leaves Space to the player.
  if (key === " ")
    return isIn("button:not([data-panel]), [data-panel]:not([aria-pressed=true]), [type=checkbox]");
  if (key === "arrowleft" || key === "arrowright") return isIn("[type=range]");
  return (key.startsWith("arrow") || key === "home" || key === "end") && isIn("[type=range], .scrolls");
}
