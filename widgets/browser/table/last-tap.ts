/** A tap that follows another at the same spot was aimed at what lay there before. This tells whether one does. */

const DOUBLE_MS = 500;
const SAME_SPOT_PIXELS = 24;

/** `Seen` is what the table or the trick was like at the last tap. */
export class LastTap<Seen> {
  #last: { x: number; y: number; until: number; seen: Seen } | undefined;

  constructor() {
    // A mouse that has been elsewhere has been aimed afresh.
    document.addEventListener("pointermove", (event) => {
      if (event.pointerType === "mouse" && !this.#isNear(event)) this.forget();
    });
  }

  note({ clientX: x, clientY: y, timeStamp }: MouseEvent, seen: Seen, lasts = DOUBLE_MS): void {
    this.#last = { x, y, until: timeStamp + lasts, seen };
  }

  forget(): void {
    this.#last = undefined;
  }

  /** What was seen at the last tap, if this is the second of the two. */
  before(event: MouseEvent): Seen | undefined {
    const last = this.#last;
    return last && this.#isNear(event) && event.timeStamp < last.until ? last.seen : undefined;
  }

  #isNear({ clientX, clientY }: MouseEvent): boolean {
    const last = this.#last;
    return Boolean(last && Math.hypot(clientX - last.x, clientY - last.y) < SAME_SPOT_PIXELS);
  }
}
