import { serveClipboardWrites } from "../../lib/platform/offscreen-clipboard";

serveClipboardWrites();
