import { defineBackground } from "wxt/utils/define-background";
import { capture } from "../lib/capture";
import { reportInterruptedCopies } from "../lib/capture/report";
import { onKeyGesture } from "../lib/platform/key";
import { listenToLifecycle } from "../lib/platform/lifecycle";
import { onMenuGesture } from "../lib/platform/menus";
import { answerRequests } from "../lib/platform/requests";

export default defineBackground(() => {
	onKeyGesture(capture);
	onMenuGesture(capture);
	answerRequests();
	listenToLifecycle();
	reportInterruptedCopies().catch(console.error);
});
