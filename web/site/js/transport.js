// Reaches the solver in a worker, and keeps the site for use offline.

import { call } from "../slide.js";

// A browser offers this only over HTTPS and on localhost, and may refuse it in a private window. The site then needs its host.
navigator.serviceWorker?.register("offline.js").catch(() => {});

export const send = call;
