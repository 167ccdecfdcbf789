// Runs four loads at a time. Sounds can wait, so they go last and always leave a place free.

const AT_ONCE = 4;

export class LoadQueue {
  constructor() {
    /** @type {{ start: () => void, isSound: boolean }[]} */
    this.waiting = [];
    this.running = 0;
    this.runningSounds = 0;
  }

  /**
   * @template T
   * @param {boolean} isSound
   * @param {() => Promise<T>} load
   */
  async run(isSound, load) {
    await new Promise((start) => {
      this.waiting.push({ start: () => start(undefined), isSound });
      this.startNext();
    });
    try {
      return await load();
    } finally {
      this.running--;
      if (isSound) this.runningSounds--;
      this.startNext();
    }
  }

  startNext() {
    const hasRoomForSound = this.runningSounds < AT_ONCE - 1;
    const next =
      this.waiting.find(({ isSound }) => !isSound) ?? (hasRoomForSound && this.waiting[0]);
    if (!next || this.running === AT_ONCE) return;
    this.waiting.splice(this.waiting.indexOf(next), 1);
    this.running++;
    if (next.isSound) this.runningSounds++;
    next.start();
  }
}
