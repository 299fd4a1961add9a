// Holds the evening, in localStorage when that works and in memory regardless.

import { FRESH } from "./evening.js";
import { read, write } from "./saving.js";

const KEY = "mia.score";

export class Store {
  evening = FRESH;
  trouble = null;
  #lastSeen = null;
  #onChange;

  constructor(onChange) {
    this.#onChange = onChange;
    // A tab that was frozen or in the back-forward cache may have missed a storage event.
    for (const event of ["storage", "pageshow", "visibilitychange"]) addEventListener(event, () => this.refresh());
  }

  refresh() {
    this.#catchUp();
    this.#onChange(this);
  }

  change(step) {
    this.#catchUp();
    this.evening = step(this.evening);
    if (this.trouble !== "newer") this.#save();
    this.#onChange(this);
  }

  #catchUp() {
    try {
      const text = localStorage.getItem(KEY);
      if (text === this.#lastSeen) return;
      this.#lastSeen = text;
      Object.assign(this, read(text));
      if (this.trouble === "damaged") localStorage.setItem(`${KEY}.damaged`, text);
    } catch {
      this.trouble ??= "unsaved";
    }
  }

  #save() {
    const text = write(this.evening);
    try {
      localStorage.setItem(KEY, text);
      this.#lastSeen = text;
      this.trouble = null;
    } catch {
      this.trouble = "unsaved";
    }
  }
}
