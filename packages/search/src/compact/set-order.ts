// A Set's identity lists its members by their codes. A problem's code can see the order that they were added in, so
// that is kept apart: as how far an insertion sort moves each member, which takes two or three bits.
import { type BitReader, type BitWriter, widthOf } from "./bits.ts";

/** Insertion is too slow for a larger Set. If that is out of order, its state is kept as a copy. */
export const enum Order {
  MostMembers = 128,
}

const distances = /* @__PURE__ */ new Int32Array(Order.MostMembers);

/** What it notes is all zeros just when the codes were in order. */
export function sortNoting(codes: Int32Array, count: number, order: BitWriter): void {
  for (let next = 1; next < count; next++) {
    const code = codes[next];
    let at = next;
    for (; at > 0 && codes[at - 1] > code; at--) codes[at] = codes[at - 1];
    codes[at] = code;
    order.put(next - at, widthOf(next));
  }
}

export function unsort(members: unknown[], order: BitReader): void {
  for (let next = 1; next < members.length; next++) distances[next] = order.take(widthOf(next));
  for (let last = members.length - 1; last > 0; last--) {
    const from = last - distances[last];
    const member = members[from];
    for (let at = from; at < last; at++) members[at] = members[at + 1];
    members[last] = member;
  }
}
