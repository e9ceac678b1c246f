// A real input over the game's text field, for IMEs, selection and the phone's keyboard.
import { send } from "./queue.js";
import { place } from "./screen.js";

export const field = document.getElementById("field");

/** Opens, moves or (with no `rect`) closes the field. A null `text` keeps what was typed. */
export function editText(rect, text, label) {
  field.hidden = !rect;
  if (!rect) return field.blur();
  if (text !== null) field.value = text;
  field.setAttribute("aria-label", label);
  place(field, rect).focus({ preventScroll: true });
}

export function closeField(state) {
  if (field.hidden) return;
  editText(null);
  send("text", field.value, state);
}

export function fieldKey(event) {
  const state = { Enter: "done", Escape: "cancelled" }[event.key];
  // While an IME composes, Enter and Escape are its own. Safari tells only by the key code.
  if (!state || event.repeat || event.isComposing || event.keyCode === 229) return;
  event.preventDefault();
  closeField(state);
}

field.addEventListener("input", () => send("text", field.value, "typing"));
field.addEventListener("blur", () => document.hasFocus() && closeField("done"));
