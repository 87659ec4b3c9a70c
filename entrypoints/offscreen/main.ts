import { createConverter } from "../../lib/converter";
import { serveOffscreenRequests } from "../../lib/platform/offscreen-server";

serveOffscreenRequests(createConverter(document.implementation));
