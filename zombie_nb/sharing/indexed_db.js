// The browser's side of indexed_db.py. It runs in the kernel's worker.

(title, onChange) => {
  const channel = new BroadcastChannel(title);
  channel.onmessage = ({ data }) => onChange(data);

  // The database is opened each time, since a browser may close it under a page at any moment.
  async function transact(mode, begin) {
    const database = await new Promise((resolve, reject) => {
      const opening = indexedDB.open(title);
      opening.onupgradeneeded = () => opening.result.createObjectStore("files");
      opening.onsuccess = () => resolve(opening.result);
      opening.onerror = () => reject(opening.error);
    });
    return new Promise((resolve, reject) => {
      const transaction = database.transaction("files", mode);
      const request = begin(transaction.objectStore("files"));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = () => reject(transaction.error ?? new Error("aborted"));
    }).finally(() => database.close());
  }

  // Pyodide doesn't take every one of the browser's own exceptions for an error.
  function rethrow({ name }) {
    throw new Error(name);
  }

  return {
    names: () => transact("readonly", (files) => files.getAllKeys()).catch(rethrow),

    async exchange(name, known, mark, data) {
      const isNews = (stored) => stored && stored.mark !== known;
      const stored = await transact(mark ? "readwrite" : "readonly", (files) => {
        const reading = files.get(name);
        reading.onsuccess = () => mark && !isNews(reading.result) && files.put({ mark, data }, name);
        return reading;
      }).catch(rethrow);
      if (isNews(stored)) return stored;
      if (mark) channel.postMessage(name);
    },
  };
};
