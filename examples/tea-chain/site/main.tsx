// The client's own site, with the game in one of its components.

import { type MountOptions, mount } from "danzhu/core";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

const OPTIONS = { resourceRoot: "./", storageKey: "leafy-tea" } satisfies MountOptions;

function Campaign() {
  const box = useRef<HTMLDivElement>(null);
  const [news, setNews] = useState("Play for a free topping");
  useEffect(() => {
    const life = new AbortController();
    const onError = () => setNews("The game is not available just now");
    if (box.current)
      mount(box.current, { ...OPTIONS, signal: life.signal, onError })
        .then((player) => player.on("gameOver", ({ score }) => setNews(`You scored ${score}`)))
        .catch(() => life.signal.aborted || onError());
    return () => life.abort();
  }, []);
  return (
    <main>
      <h2>{news}</h2>
      <div className="game" ref={box} />
    </main>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <Campaign />
  </StrictMode>,
);
