// Decides when the grader hears of each case. Quick ones are told of several at a time, which saves a fifth of a game's CPU.
//
// A case is announced, with "began", when it is the first of a request, when it has looped for long, or when the grader has
// heard nothing for a while. Its run is then sent as soon as it ends. So a process that is lost during an announced case
// was lost to that case. After any other loss, the grader runs the cases again with `announcesAll`.
import type { Reply } from "../../../sandbox/protocol.js";
import { hold, send } from "./channel.js";

const QUIET_MILLISECONDS = 20;

export class Replies {
  #isAnnounced = false;
  #lastHeard = Number.NEGATIVE_INFINITY;

  constructor(private readonly announcesAll: boolean) {}

  beginCase(isLast: boolean): void {
    this.#isAnnounced = false;
    if (this.announcesAll || isLast || Date.now() - this.#lastHeard > QUIET_MILLISECONDS) this.announce();
  }

  announce(): void {
    if (this.#isAnnounced) return;
    send({ type: "began" });
    this.#isAnnounced = true;
    this.#lastHeard = Date.now();
  }

  tell(reply: Reply): void {
    if (reply.type === "run" && !this.#isAnnounced) hold(reply);
    else send(reply);
  }
}
