// Loaded into each page before its own code.
const tasksMs = [];
new PerformanceObserver((list) => tasksMs.push(...list.getEntries().map(({ duration }) => duration))).observe({
  type: 'longtask',
});

const nextFrame = () => new Promise(requestAnimationFrame);

globalThis.probe = {
  /** From the start of the navigation to the frame after the one in which `selector` first matches. */
  async shownAtMs(selector) {
    while (!document.querySelector(selector)) {
      if (performance.now() > 60_000) throw new Error(`${location.pathname} never shows ${selector}`);
      await nextFrame();
    }
    await nextFrame();
    return performance.now();
  },
  /** The browser reports only tasks of over 50 ms. */
  async watch(spanMs) {
    const framesMs = [];
    let last = await nextFrame();
    tasksMs.length = 0;
    for (const until = last + spanMs; last < until; ) {
      const now = await nextFrame();
      framesMs.push(now - last);
      last = now;
    }
    return { framesMs, tasksMs };
  },
};
