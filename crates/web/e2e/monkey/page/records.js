// Runs in the page, before its own scripts: reports what it stores and what it hands out.

export function watchRecords(monkey) {
  const { report } = monkey;
  const shelf = localStorage;
  const { open } = IDBFactory.prototype;
  const { transaction } = IDBDatabase.prototype;

  const { put, delete: remove } = IDBObjectStore.prototype;
  const onCommit = (store, kind, details) => {
    if (store.name !== "games") return;
    store.transaction.addEventListener("complete", () => report(kind, details));
  };
  IDBObjectStore.prototype.put = function (text, id) {
    onCommit(this, "stored", { id, text });
    return put.call(this, text, id);
  };
  IDBObjectStore.prototype.delete = function (id) {
    report("deleting", { id });
    onCommit(this, "deleted", { id });
    return remove.call(this, id);
  };

  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    if (this === sessionStorage && key === "mancala.game") {
      const before = this.getItem(key);
      const hasJournal = monkey.conditions.shelf === "working";
      if (text !== before) report("board", { before, text, hasJournal });
    }
    // A game that the database never got is deleted by this list alone.
    if (key === "mancala.deleted") report("deleting", { id: JSON.parse(text).data[0] });
    setItem.call(this, key, text);
  };

  const answer = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  let database;

  /** The `games` of the database as `[id, text]`, and the entries of the `shelf`. */
  monkey.readStorage = async () => {
    // Opening a database that the page has yet to make would make an empty one.
    if (!database && (await indexedDB.databases()).some(({ name }) => name === "mancala")) {
      database = await answer(open.call(indexedDB, "mancala"));
    }
    // The journal comes first, since a game leaves it only after it has reached the database.
    const entries = Object.entries(shelf);
    if (!database) return { games: [], shelf: entries };
    const store = transaction.call(database, "games").objectStore("games");
    const [ids, texts] = await Promise.all([store.getAllKeys(), store.getAll()].map(answer));
    return { games: ids.map((id, index) => [id, texts[index]]), shelf: entries };
  };

  navigator.clipboard.writeText = async (text) => report("copied", { text });

  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const isText = ["", "application/octet-stream"].includes(blob.type);
    if (isText) blob.text().then((text) => report("saved", { text }));
    return createObjectURL(blob);
  };
}
