// Runs before the page. Holds each reply back for a random time, so that replies come late and out of order.
{
  let seed = 1;
  window.WebSocket = class extends WebSocket {
    set onmessage(receive) {
      super.onmessage = (message) => {
        seed = (seed * 48271) % 2147483647;
        const isReply = String(message.data).startsWith("43");
        setTimeout(() => receive(message), isReply ? 90 * (seed / 2147483647) ** 3 : 0);
      };
    }
  };
}
