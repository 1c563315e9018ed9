/** Resolves once the worker is active. Registering again also makes the browser look for a newer one. */
export async function startServiceWorker(): Promise<ServiceWorkerRegistration> {
  const registration = await navigator.serviceWorker.register('/service-worker.js');
  const worker = registration.installing ?? registration.waiting;
  if (registration.active || !worker) return registration;
  // `navigator.serviceWorker.ready` would wait for ever if the installation failed.
  return new Promise((resolve, reject) =>
    worker.addEventListener('statechange', () => {
      if (worker.state === 'activated') resolve(registration);
      if (worker.state === 'redundant') reject(new Error('The service worker could not be installed.'));
    }),
  );
}
