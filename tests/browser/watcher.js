// Runs before the page. `watch(app, act, frames)` returns what the page believed on each of the next frames.
window.watch = async (app, act, frames) => {
  const { player } = app.mode.playback;
  const seen = player.tracks.map(() => []);
  for (let frame = 0; frame < frames; frame++) {
    act(player);
    await new Promise(requestAnimationFrame);
    player.tracks.forEach(({ position, isMidStep }, side) => {
      const { step, deadEnds, tours, path, entries, heat, heatFrom } = position;
      const state = { step, deadEnds, tours, path, entries, heatFrom, heat: [...heat] };
      if (!isMidStep) seen[side].push(structuredClone(state));
    });
  }
  return seen;
};

// A visitor who cannot leave the controls alone. Each action is one that the transport offers.
window.fidget = (seed, lastStep) => {
  const below = (bound) => {
    seed = (seed * 48271) % 2147483647;
    return (seed >> 5) % bound;
  };
  const direction = () => (below(3) ? 1 : -1);
  const actions = [
    (player) => player.play(direction()),
    (player) => player.play(direction()),
    (player) => player.pace.choose([30, 300, 1100, 1300, 4000, 20000][below(6)]),
    (player) => player.pause(),
    (player) => player.nudge(direction(), "event"),
    (player) => player.nudge(direction(), "step"),
    (player) => player.goTo(below(lastStep)),
    (player) => player.tracks.length === 1 && player.toDeadEnd(direction()),
  ];
  return (player) => {
    player.lastStep = lastStep;
    if (!below(3)) actions[below(actions.length)](player);
  };
};
