// Where the page comes from a panzer8 server, this shows that server's game and leads into it.
// Names are other people's text, so they reach the page only as textContent.

const refreshInterval = 3000;
const longestName = 24; // that a server keeps
const nameKey = "player name";

async function describe() {
  const response = await fetch("server.json", { cache: "no-store" });
  const game = await response.json();
  if (!Array.isArray(game.players)) throw new Error("no panzer8 server");
  return game;
}

const first = describe().catch(() => null); // a plain file server has only the empty one in this folder

// dataFolder resolves to where the server has its own art, if it runs on other data than the page's.
export async function dataFolder() {
  return (await first)?.data;
}

// choose resolves to how the game starts. From a plain file server that is on the main menu.
export async function choose(panel) {
  const game = await first;
  if (!game) return { args: [] };
  const name = tidy(new URLSearchParams(location.search).get("join") ?? (await askName(panel, game)));
  panel.replaceChildren(make("h2", { textContent: game.name }), make("p", { textContent: "Joining…" }));
  const port = location.port || (location.protocol === "https:" ? 443 : 80);
  return { args: ["--connect", `${location.hostname}:${port}`, ...(name ? ["--set", `player.name=${name}`] : [])] };
}

function tidy(name) {
  return [...name.replace(/\p{Cc}/gu, " ").trim()].slice(0, longestName).join("");
}

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// askName shows the game as it goes on, and resolves to the player's name when Play is pressed.
function askName(panel, game) {
  const about = make("div", { id: "game" });
  const show = ({ name, map, players, slots, locked }) => {
    about.replaceChildren(
      make("h2", { textContent: name }),
      make("p", { textContent: `${map} · ${players.length} of ${slots} players${locked ? " · needs a password" : ""}` }),
      make("ul", {}, ...players.map((player) => make("li", { textContent: player }))),
    );
  };
  const showSilence = () => about.lastChild.replaceChildren(make("li", { textContent: "The server does not answer." }));
  const refreshing = setInterval(() => document.hidden || describe().then(show, showSilence), refreshInterval);
  show(game);

  const field = make("input", { id: "name", placeholder: "Your name", ariaLabel: "Your name", maxLength: longestName, spellcheck: false });
  const form = make("form", {}, field, make("button", { id: "play", textContent: "Play" }));
  withStorage((storage) => (field.value = storage.getItem(nameKey) ?? ""));
  panel.replaceChildren(about, form);
  field.focus();
  return new Promise((resolve) => {
    form.onsubmit = (event) => {
      event.preventDefault();
      clearInterval(refreshing);
      withStorage((storage) => storage.setItem(nameKey, field.value));
      resolve(field.value);
    };
  });
}

function withStorage(work) {
  try {
    work(localStorage);
  } catch {
    // The browser may be set to store nothing. Then the name is asked for each time.
  }
}
