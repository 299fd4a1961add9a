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
    const registration = await navigator.serviceWorker.register(workerAddress, { scope });
    // An earlier release registered the folder alone. That worker would take every visit, and leave this one stale.
    for (const each of await navigator.serviceWorker.getRegistrations()) {
      if (new URL(each.scope).pathname === `${scope}/`) await each.unregister();
    }
    await catchUp(registration);
    return Boolean(await navigator.serviceWorker.ready);
  } catch {
    return false;
  }
}

/** After a change of language the kept copy is in the old one, and a browser would look for another in its own time. */
async function catchUp(registration) {
  await registration.update().catch(() => null);
  const worker = registration.installing ?? registration.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}

/** Calls `act` when a new offline copy arrives that is in another language than this page. */
export function onNewLanguage(act) {
  navigator.serviceWorker?.addEventListener("controllerchange", async () => {
    const kept = await fetch(location.pathname);
    if (kept.headers.get("Content-Language") !== document.documentElement.lang) act();
  });
}
