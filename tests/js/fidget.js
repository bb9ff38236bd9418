// Drives the page's player against a real server, with no browser, and prints what it believed on the way.
// The argument is JSON: the server's address, a query for each side, a seed, a last step and a count of frames.
import { Pace } from "../../static/js/core/playing/pace.js";
import { Player } from "../../static/js/core/playing/player.js";
import { Track } from "../../static/js/core/playing/track.js";

const { url, queries, seed, lastStep, frames } = JSON.parse(process.argv[2]);

let random = seed;
function below(bound) {
  random = (random * 48271) % 2147483647;
  return (random >> 5) % bound;
}

/** Holds each reply back for a random number of frames, so that replies come late and out of order. */
class SlowServer {
  #asks = [];
  #lanes = new Map();
  #socket = new WebSocket(`${url.replace("http", "ws")}socket.io/?EIO=4&transport=websocket`);

  connected = new Promise((resolve) => {
    this.#socket.onmessage = ({ data }) => {
      const [, id, reply] = data.match(/^43(\d+)\[(.*)\]$/s) ?? [];
      if (id) this.#asks[id].receive(JSON.parse(reply));
      else if (data.startsWith("40")) resolve();
      else this.#socket.send(data === "2" ? "3" : "40");
    };
  });

  ask(event, message, lane) {
    this.cancel(lane);
    const ask = { framesLeft: below(3) ? 0 : below(6) };
    ask.reply = new Promise((receive) => Object.assign(ask, { receive }));
    this.#socket.send(`42${this.#asks.push(ask) - 1}${JSON.stringify([event, message])}`);
    this.#lanes.set(lane, ask);
    return new Promise((settle) => Object.assign(ask, { settle }));
  }

  cancel(lane) {
    this.#lanes.get(lane)?.settle(null);
    this.#lanes.delete(lane);
  }

  /** Hands over the replies that are due. The run is the same however quick the real server is. */
  async passFrame() {
    for (const [lane, ask] of [...this.#lanes]) {
      if (ask.framesLeft-- > 0) continue;
      const reply = await ask.reply;
      if (reply.error) throw new Error(reply.error.message);
      if (this.#lanes.get(lane) === ask) this.#lanes.delete(lane);
      ask.settle(reply);
    }
    await new Promise(setImmediate);
  }
}

const server = new SlowServer();
await server.connected;
const opening = Promise.all(queries.map((query, side) => server.ask("open", { query }, `open${side}`)));
for (let frame = 0; frame < 6; frame++) await server.passFrame();
const tracks = (await opening).map((opened, side) => new Track(server, opened, `side${side}`));
const player = Object.assign(new Player(tracks, new Pace()), { lastStep });

// A visitor who cannot leave the controls alone. Each action is one that the transport offers.
const direction = () => (below(3) ? 1 : -1);
const actions = [
  () => player.play(direction()),
  () => player.play(direction()),
  () => player.pace.choose([30, 300, 1100, 1300, 4000, 20000][below(6)]),
  () => player.pause(),
  () => player.nudge(direction(), "event"),
  () => player.nudge(direction(), "step"),
  () => player.goTo(below(lastStep)),
  () => tracks.length === 1 && player.toDeadEnd(direction()),
];

const beliefs = tracks.map(() => []);
async function frame() {
  await server.passFrame();
  player.tick(1 / 60);
  tracks.forEach(({ moment, isMidStep }, side) => {
    const { step, deadEnds, tours, path, entries, heat, heatFrom } = moment;
    if (!isMidStep)
      beliefs[side].push(
        structuredClone({ step, deadEnds, tours, path, entries, heatFrom, heat: [...heat] }),
      );
  });
}

for (let count = 0; count < frames; count++) {
  if (!below(3)) actions[below(actions.length)]();
  await frame();
}
player.goTo(lastStep >> 1);
while (!player.isStill) await frame();
process.stdout.write(JSON.stringify(beliefs), () => process.exit());
