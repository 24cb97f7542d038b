// Opens the studio's own page at once, and starts Python behind it.

import { host } from "../static/host.js";
import { answer, fetchHere } from "./answers.js";
import { askKeeper } from "./keeper.js";
import { startBehindProgress, startingNotice } from "./starting.js";
import { followLinks, shareButton } from "./sharing.js";
import { downloadThroughPage } from "./downloads.js";
import { storageNotice, storageSection } from "./storage.js";
import { updateNotice, watchForUpdates } from "./updates.js";

sessionStorage.removeItem("door");
navigator.serviceWorker.onmessage = async ({ data, ports: [port] }) => {
  port.postMessage("heard");
  port.postMessage(await answer(data.address));
};
const { id, isAlone } = await askKeeper("introduce");
await watchForUpdates(isAlone);

Object.assign(host, {
  fetch: fetchHere,
  query: { tab: id },
  tools: shareButton,
  underGallery: storageSection,
  notices: () => [startingNotice(), storageNotice(), updateNotice()],
});
addEventListener("click", downloadThroughPage);
startBehindProgress();
const openLink = followLinks();
await import("../static/main.js");
openLink();
