import { fileURLToPath } from "node:url";

export const QUALITY_WORK = fileURLToPath(new URL("../../.cache/quality", import.meta.url));
