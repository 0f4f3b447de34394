// A short run of the monkey, and proof that each of its checks can fail. docs/tools.md has the rest.

import { test as base, expect } from "@playwright/test";
import { Episode } from "./monkey/episode.js";
import { Series } from "./monkey/series.js";
import { closeStage, openStage } from "./monkey/stage.js";

const PATIENCE_MS = 45_000;
const OWARE = "#game=oware&opponent=human&moves=A";

const test = base.extend({
  stage: [
    async ({}, use) => {
      const stage = await openStage();
      await use(stage);
      await closeStage(stage);
    },
    { scope: "worker" },
  ],

  /** A monkey that does as it is told, on a game of Oware. */
  monkey: async ({ stage }, use) => {
    const episode = new Episode(stage, 1, { patience: PATIENCE_MS });
    const { world, checks } = episode;
    Object.assign(world, { hasMotion: false, size: { width: 360, height: 640 } });
    const act = (kind, details) => episode.act({ kind, ...details });
    const control = async (label) => {
      const find = async () => (await world.tab.look()).controls.find((it) => it.label === label);
      await expect.poll(find, { message: label }).toBeTruthy();
      return find();
    };
    await act("open tab", { fragment: OWARE });
    await use({
      world,
      checks,
      act,
      control,
      async tap(...labels) {
        for (const label of labels) await act("tap", { control: await control(label) });
      },
      audit: () => checks.gamesAreKept(world.device),
      /** Breaks the page by running a function in it. From then on the checks wait for little. */
      sabotage(breakIt, ...values) {
        checks.patience = 100;
        return world.tab.evaluate(`(${breakIt})(...${JSON.stringify(values)})`);
      },
    });
    await episode.close();
  },
});

test("the monkey finds no fault", async ({}, { outputDir }) => {
  test.setTimeout(300_000);
  const series = new Series({ seed: 1, actions: 200, patience: PATIENCE_MS, folder: outputDir });
  await series.run();
  expect(series.failures.join("\n\n")).toBe("");
  expect(series.tallies.reached.get("games with moves")).toBeGreaterThan(0);
});

test("a replay makes an episode's actions again, and says where the page differs", async ({
  stage,
}) => {
  const run = async (play) => {
    const episode = new Episode(stage, 1, { patience: PATIENCE_MS });
    await play(episode).finally(() => episode.close());
    return episode;
  };
  const { journal } = await run((it) => it.play(() => it.journal.lines.length >= 25));
  const steps = JSON.parse(JSON.stringify(journal.steps));
  steps[24].scene.pits = "others";
  const again = await run((it) => it.repeat(steps));
  expect(again.journal.kinds).toEqual(journal.kinds);
  expect(again.replay.differences).toEqual([25]);
});

/** Runs in the page. Writes these entries to the database of games, behind the page's back. */
async function store(entries) {
  const opening = indexedDB.open("mancala");
  await new Promise((done) => (opening.onsuccess = done));
  const transaction = opening.result.transaction("games", "readwrite");
  for (const [id, text] of entries) transaction.objectStore("games").put(text, id);
  await new Promise((done) => (transaction.oncomplete = done));
}

const storedGames = async ({ world }) => (await world.tab.call("readStorage")).games;

test.describe("the monkey would notice", () => {
  // They share a browser.
  test.describe.configure({ mode: "default" });

  test("a panic", async ({ monkey }) => {
    await monkey.sabotage(() => (document.createElement = null));
    await expect(monkey.tap("Menu", "Close")).rejects.toThrow("panic");
  });

  test("a board that takes no press", async ({ monkey }) => {
    await monkey.sabotage(() => addEventListener("click", (it) => it.stopPropagation(), true));
    await expect(monkey.tap(..."abcdef")).rejects.toThrow("its pits do not answer");
  });

  test("a computer that never answers", async ({ monkey }) => {
    await monkey.sabotage(() => (Worker.prototype.postMessage = () => {}));
    const link = monkey.act("link", { fragment: "#game=oware&opponent=1&moves=A" });
    await expect(link).rejects.toThrow("it stays busy");
  });

  test("a board with nothing to press", async ({ monkey }) => {
    await monkey.sabotage(() => {
      for (const pit of document.querySelectorAll("[data-pit]")) pit.ariaDisabled = "true";
    });
    await expect(monkey.act("close database")).rejects.toThrow("nothing to press");
  });

  test("moves that are stored and then lost", async ({ monkey }) => {
    await monkey.audit();
    const shorter = await storedGames(monkey);
    await monkey.tap("a");
    await monkey.audit();
    await monkey.sabotage(store, shorter);
    await expect(monkey.audit()).rejects.toThrow("lost game");
  });

  test("a move that is not written once storage works again", async ({ monkey }) => {
    await monkey.act("storage", { database: "full", shelf: "working" });
    await monkey.tap("a");
    await monkey.sabotage(() => (IDBObjectStore.prototype.put = () => {}));
    const recovery = monkey.act("storage", { database: "working", shelf: "working" });
    await expect(recovery).rejects.toThrow("lost game");
  });

  test("a result that changes", async ({ monkey }) => {
    await monkey.act("link", { fragment: `${OWARE}&end=north-resignation` });
    await monkey.audit();
    const games = await storedGames(monkey);
    const reverse = (text) => text.replace('"result":"north"', '"result":"south"');
    await monkey.sabotage(
      store,
      games.map(([id, text]) => [id, reverse(text)])
    );
    await expect(monkey.audit()).rejects.toThrow("changed result");
  });

  test("a deleted game that comes back", async ({ monkey }) => {
    await monkey.act("link", { fragment: "#game=kalah&opponent=human" });
    await monkey.tap("A");
    await monkey.audit();
    const games = await storedGames(monkey);
    await monkey.tap("Menu", "My games");
    const options = () => monkey.world.view.controls.find(({ label }) => /^Options/.test(label));
    await expect.poll(() => monkey.world.tab.look().then(options)).toBeTruthy();
    await monkey.tap(options().label, "Delete");
    await expect.poll(() => storedGames(monkey)).toHaveLength(1);
    await monkey.audit();
    await monkey.sabotage(store, games);
    await expect(monkey.audit()).rejects.toThrow("deleted game is back");
  });

  test("data that the page cannot read", async ({ monkey }) => {
    await monkey.sabotage(() => (localStorage["mancala.players"] = "{"));
    await monkey.act("reload");
    await expect(monkey.audit()).rejects.toThrow("damaged data");
  });

  test("a reload that opens another game", async ({ monkey }) => {
    await monkey.sabotage(() => history.replaceState(0, "", "#game=kalah&opponent=human"));
    await monkey.sabotage(() => (history.replaceState = () => {}));
    await expect(monkey.act("reload")).rejects.toThrow("reload: the game");
  });

  test("a reload that closes a panel", async ({ monkey }) => {
    await monkey.tap("Menu");
    await monkey.control("Close");
    await monkey.sabotage(() =>
      addEventListener("pagehide", () => {
        sessionStorage.removeItem("mancala.desk");
        Storage.prototype.setItem = () => {};
      })
    );
    await expect(monkey.act("reload")).rejects.toThrow("reload: hasPanel");
  });

  test("Back that leaves from a panel", async ({ monkey }) => {
    await monkey.sabotage(() => (history.pushState = () => {}));
    await monkey.tap("Menu");
    await monkey.control("Close");
    await expect(monkey.act("back")).rejects.toThrow("it left the page");
  });

  test("a tap that presses what has come under the finger", async ({ monkey }) => {
    await monkey.sabotage(() => {
      const menu = [...document.querySelectorAll("button")].find((it) => it.textContent === "Menu");
      addEventListener("pointerup", () => menu.append("!"));
      // Without its own guard, the page takes the press.
      Event.prototype.stopImmediatePropagation = () => {};
    });
    await expect(monkey.tap("Menu", "Close")).rejects.toThrow("stray press: a tap");
  });

  test("a double tap that presses what the first tap brought up", async ({ monkey }) => {
    await monkey.tap("Menu", "Close");
    await monkey.sabotage(() => {
      Event.prototype.stopImmediatePropagation = () => {};
      Element.prototype.setAttribute = ((set) =>
        function (name, value) {
          if (name !== "data-guarded") set.call(this, name, value);
        })(Element.prototype.setAttribute);
    });
    const control = await monkey.control("Menu");
    const doubleTap = monkey.act("double tap", { control, gap: 50 });
    await expect(doubleTap).rejects.toThrow("stray press: a double tap");
  });

  test("a tap that falls through its control", async ({ monkey }) => {
    await monkey.sabotage(() =>
      addEventListener("touchend", ({ target }) => {
        target.closest("button").style.pointerEvents = "none";
      })
    );
    await expect(monkey.tap("Menu", "Close")).rejects.toThrow("lost press");
  });

  test("a notice that outlives its cause", async ({ monkey }) => {
    await monkey.sabotage(() =>
      document.body.insertAdjacentHTML("afterbegin", '<p role="alert">Bad link</p>')
    );
    const link = monkey.act("link", { fragment: OWARE, notice: "Bad link" });
    await expect(link).rejects.toThrow("stale notice");
  });

  test("a socket to any server but its relay", async ({ monkey }) => {
    const connect = monkey.sabotage(() => new WebSocket(`ws://${location.host}`));
    await expect(connect).rejects.toThrow("The monkey says no");
    await expect(monkey.act("close database")).rejects.toThrow("outside socket");
  });

  test("two devices that disagree", async ({ monkey }) => {
    const { world, checks } = monkey;
    await monkey.act("link", { fragment: "#game=oware&opponent=online" });
    await monkey.tap("Invite");
    await expect.poll(async () => (await world.tab.look()).link).toContain("#online=");
    await monkey.act("switch device", { fragment: new URL(world.view.link).hash });
    await monkey.tap("Join");
    await expect.poll(() => checks.devicesAgree().then(() => checks.agreed.size)).toBe(1);
    await monkey.act("switch device");
    await expect.poll(async () => (await monkey.control("A")).isEnabled).toBe(true);
    await expect.poll(async () => (await world.tab.look()).hasCard).toBe(false);
    await monkey.sabotage(() => (WebSocket.prototype.send = () => {}));
    await monkey.tap("A");
    await expect(checks.devicesAgree()).rejects.toThrow("disagreement");
  });
});
