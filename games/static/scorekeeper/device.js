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
export async function keepOffline(workerAddress, scope) {
  try {
    await navigator.serviceWorker.register(workerAddress, { scope });
    // An earlier release registered the folder alone. That worker would take every visit, and leave this one stale.
    for (const each of await navigator.serviceWorker.getRegistrations()) {
      if (new URL(each.scope).pathname === `${scope}/`) await each.unregister();
    }
    return Boolean(await navigator.serviceWorker.ready);
  } catch {
    return false;
  }
}
