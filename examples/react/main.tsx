import { mount } from "danzhu";
import { StrictMode, useEffect, useRef, useState } from "react";
import { createRoot } from "react-dom/client";

function Game({ table, onPoints }: { table: string; onPoints: (points: number) => void }) {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // StrictMode mounts twice. Aborting the first leaves one canvas.
    const life = new AbortController();
    if (box.current)
      mount(box.current, { table, signal: life.signal })
        .then((player) => player.on("score", ({ points }) => onPoints(points)))
        .catch((error) => life.signal.aborted || console.error(error));
    return () => life.abort();
  }, [table, onPoints]);
  return <div className="game" ref={box} />;
}

function App() {
  const [table, setTable] = useState("pegs-01");
  const [points, setPoints] = useState(0);
  return (
    <>
      <button type="button" onClick={() => setTable("bricks-01")}>
        Play Bricks
      </button>
      <p>Last points: {points}</p>
      <Game table={table} onPoints={setPoints} />
    </>
  );
}

createRoot(document.getElementById("root") as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
