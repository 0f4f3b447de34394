// What an episode plays in: up to two devices with their tabs, and what the page has handed out.

import { Chance } from "./chance.js";
import { Ledger } from "./ledger.js";
import { Tab } from "./tab.js";

/** Carving wood and moving stones cost more than all the rest, so most episodes do without. */
const PLAIN = { pace: "instant", finish: "contrast", sound: false };
const LIFELIKE = { pace: "fast" };

/** A browser profile. */
class Device {
  tabs = [];
  /** The tab that is being used. */
  front = null;
  hasHadTwoTabs = false;
  ledger = new Ledger();
  /** The files that the page has saved here. */
  files = [];
  storage = { database: "working", shelf: "working" };
  isOffline = false;

  get isStorageWorking() {
    return Object.values(this.storage).every((state) => state === "working");
  }

  inEachTab(act) {
    return Promise.all(this.tabs.map(act));
  }
}

export class World {
  devices = [new Device(), new Device()];
  /** The device that is being used. */
  device = this.devices[0];
  /** The links that have been opened, and those that the page has shown or copied. */
  links = [];
  /** What the pages have reported as wrong: each has a `check` and a `detail`. */
  faults = [];
  #tabsOpened = 0;

  /** `stage` has the `browser`, the `site` and the `relay`, which outlast an episode. */
  constructor(stage, { seed, size, hasMotion = false }) {
    Object.assign(this, { ...stage, size, hasMotion });
    this.pageChance = new Chance(~seed);
  }

  get tab() {
    return this.device.front;
  }

  get view() {
    return this.tab.view;
  }

  get otherDevice() {
    return this.devices.find((device) => device !== this.device);
  }

  /** Opens a tab on the device in use, and brings it to the front. */
  async openTab(fragment) {
    const { browser, device } = this;
    const isNewDevice = !device.profile;
    if (isNewDevice) {
      device.profile = await browser.send("Target.createBrowserContext");
      await browser.send("Browser.setDownloadBehavior", { behavior: "deny", ...device.profile });
    }
    const tab = new Tab(browser, {
      name: `${"AB"[this.devices.indexOf(device)]}${++this.#tabsOpened}`,
      relay: this.relay.url,
      hasMotion: this.hasMotion,
      chance: this.pageChance,
      conditions: { ...device.storage, isHidden: false },
    });
    tab.on("report", (report) => this.#hear(report, device, tab));
    await tab.create(device.profile.browserContextId, this.size);
    device.tabs.push(tab);
    device.hasHadTwoTabs ||= device.tabs.length > 1;
    device.front = tab;
    const settings = JSON.stringify({ version: 1, data: this.hasMotion ? LIFELIKE : PLAIN });
    const source = `if (location.host) localStorage["mancala.settings"] ??= '${settings}'`;
    if (isNewDevice) await tab.send("Page.addScriptToEvaluateOnNewDocument", { source });
    await tab.open(this.site.url + fragment);
  }

  #hear(report, device, tab) {
    if (report.kind === "fault") this.faults.push(report);
    else if (report.kind === "copied") this.noteLink(report.text);
    else if (report.kind === "saved") device.files.push(report.text);
    else if (report.id?.startsWith("damaged.")) {
      this.faults.push({ check: "damaged data", detail: `${report.id}: ${report.text}` });
    } else device.ledger.hear(report, tab);
  }

  /** Looks at the tab in use, and remembers any link that it shows. */
  async look(patience) {
    const view = await this.tab.look(patience);
    this.noteLink(view.link);
    return view;
  }

  /** Remembers the link in a text, as the latest. */
  noteLink(text) {
    const fragment = text?.match(/#\S+=\S+/)?.[0];
    if (fragment) this.links = [...this.links.filter((link) => link !== fragment), fragment];
  }

  async close() {
    for (const { profile, tabs } of this.devices) {
      for (const tab of tabs) this.browser.removeAllListeners(tab.session);
      if (profile) await this.browser.send("Target.disposeBrowserContext", profile);
    }
  }
}
