// Events on their way to Python, as arrays that game/host/browser/messages.py reads.
let events = [];

export const send = (...event) => void events.push(event);
export const notify = (topic, detail = "") => send("notice", topic, String(detail));
export const waiting = () => events;

export function drain() {
  const drained = events;
  events = [];
  return drained;
}
