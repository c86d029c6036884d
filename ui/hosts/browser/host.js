// The browser's host. `ui/src/system/bridge.rs` says what a host does.

import { forgetLink, linkInAddress, withOwnAddress } from "./address.js";
import { DONE, failed } from "./answers.js";
import { Desk } from "./desk.js";
import { download, pickFile, share } from "./dialogs.js";
import { keepOffline } from "./offline.js";
import { drawPng } from "./picture.js";
import { askToPersist, claim } from "./tab.js";

/** @type {(news: string) => void} */
let tell = () => {};

// Fetched and compiled once, for every worker that this page will start.
const engine = fetch(new URL("engine_bg.wasm", import.meta.url))
  .then((response) => response.arrayBuffer())
  .then((bytes) => WebAssembly.compile(bytes));

/** @param {Promise<import("./tab.js").Claim>} [claim] */
const desk = (claim) => new Desk(engine, claim, (news) => tell(JSON.stringify(news)));
const [clerk, dealer, coach, counter, printer] = [desk(claim()), desk(), desk(), desk(), desk()];
clerk.open();
dealer.open();

/** Lanes share a worker only if the page never needs both at once. The clerk has the rest. */
const SEARCHERS = { Deal: dealer, Preview: dealer, Route: coach, Review: coach, Fewest: counter, Print: printer };

/** @type {(json: string) => Promise<string>} */
export async function call(json) {
  // A browser gives the clipboard and the file picker only during a tap, so nothing waits first.
  const { name, ticket, request } = JSON.parse(json);
  switch (name) {
    case "cancel": {
      const cancelled = JSON.parse(request);
      SEARCHERS[cancelled.lane]?.cancel(cancelled);
      return DONE;
    }
    case "copy_text":
      try {
        await navigator.clipboard.writeText(withOwnAddress(JSON.parse(request)));
        return DONE;
      } catch {
        return failed("copy to the clipboard", "the browser does not allow it");
      }
    case "import": {
      const upload = await pickFile();
      return upload ? (await clerk.ask({ json, ticket, upload })).answer : DONE;
    }
    case "launch": {
      const link = linkInAddress();
      const { answer } = await clerk.ask({ json, ticket, link, isLaunch: true });
      if (link === linkInAddress()) forgetLink();
      keepOffline();
      return answer;
    }
    case "share_picture": {
      const png = await drawPng(json, call);
      if (!png) break;
      return JSON.stringify({ Ok: await share(new File([png], "sidle.png", { type: png.type })) });
    }
    case "record_solve":
      askToPersist();
  }
  const searcher = SEARCHERS[ticket.lane];
  searcher?.cancel(ticket);
  const { answer, file } = await (searcher ?? clerk).ask({ json, ticket });
  if (file) download(file);
  return answer;
}

/** @param {(news: string) => void} hear */
export function listen(hear) {
  tell = hear;
  addEventListener("hashchange", () => {
    const link = linkInAddress();
    forgetLink();
    if (link) tell(JSON.stringify({ Link: link }));
  });
}

/** A browser's Back is its history. */
export const takeBackButton = () => false;

export const isAmongSites = () => true;
