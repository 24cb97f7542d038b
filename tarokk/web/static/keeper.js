// The page's end of the service worker, which keeps the site's files.

// Browsers stop a service worker that has been busy for long, and its answer then never comes.
const ASK_AGAIN = 15_000;

export function askKeeper(errand, about = null, worker = navigator.serviceWorker.controller) {
  return new Promise((resolve) => {
    const send = () => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = ({ data }) => {
        clearInterval(timer);
        resolve(data);
      };
      worker.postMessage({ errand, about }, [port2]);
    };
    const timer = setInterval(send, ASK_AGAIN);
    send();
  });
}
