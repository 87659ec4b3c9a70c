chrome.runtime.onMessage.addListener((text) => {
	if (!text) return;
	const handOver = (event) => {
		event.clipboardData.setData("text/plain", text);
		event.preventDefault();
	};
	document.addEventListener("copy", handOver, { once: true });
	document.execCommand("copy");
});
