// Runs in the page that `danzhu-kit dev` serves, before the game does.

// A saved game carries its own copy of its table, which would hide every edit.
for (const key of Object.keys(localStorage))
  if (/^danzhu\.(current$|(game|practice|party|daily)[.-])/.test(key)) localStorage.removeItem(key);

new EventSource("changes").onmessage = () => {
  const address = new URL(window.location.href);
  const table = Reflect.get(window, "danzhu")?.snapshot()?.table;
  if (table && table !== "daily" && !table.startsWith("guest:"))
    address.searchParams.set("table", table);
  history.replaceState(null, "", address);
  window.location.reload();
};
