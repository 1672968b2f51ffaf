/** A signal that aborts when the user or the system asks this process to stop, so that it can end with a result. */
export function stopOnSignals(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(name, () => controller.abort());
  return controller.signal;
}
