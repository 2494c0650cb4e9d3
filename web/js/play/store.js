// Keeps the picture in the browser's own database, so that it outlasts a reload.

const [shelf, key] = ["play", "picture"];

/**
 * Makes one request, and returns its result once the transaction is complete.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} ask
 * @returns {Promise<any>}
 */
function transact(mode, ask) {
  /** @type {Promise<IDBDatabase>} */
  const opened = new Promise((resolve, reject) => {
    const request = indexedDB.open("slide");
    request.onupgradeneeded = () => request.result.createObjectStore(shelf);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
  return opened.then((database) =>
    new Promise((resolve, reject) => {
      const transaction = database.transaction(shelf, mode);
      const request = ask(transaction.objectStore(shelf));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error);
    }).finally(() => database.close()),
  );
}

/** @param {Blob | undefined} source the picture's file, or nothing to forget it */
export async function storePicture(source) {
  // Bytes, because a private window may refuse to store a Blob.
  const value = source && { bytes: await source.arrayBuffer(), type: source.type };
  await transact("readwrite", (store) => (value ? store.put(value, key) : store.delete(key)));
}

export async function storedPicture() {
  const value = await transact("readonly", (store) => store.get(key));
  return value ? new Blob([value.bytes], { type: value.type }) : undefined;
}
