/** The second click of a double click, or a later one. A press by keyboard never is. */
export function isRepeatClick(event: UIEvent): boolean {
  return event.detail > 1;
}
