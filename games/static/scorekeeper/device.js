// What a browser may offer and may refuse. The score is kept either way.

let lock = null;

export async function keepAwake(wanted) {
  const held = lock;
  lock = wanted && !document.hidden ? navigator.wakeLock?.request("screen").catch(() => null) : null;
  // The old lock goes only once the new one is in hand.
  await lock;
  await (await held)?.release();
}

/** Resolves to whether the page will load with no network. */
export async function keepOffline(workerAddress) {
  try {
    await navigator.serviceWorker.register(workerAddress);
    return Boolean(await navigator.serviceWorker.ready);
  } catch {
    return false;
  }
}
