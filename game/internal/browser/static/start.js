// Starts panzer8, and gives it what the packages page and bridge ask of the global "panzer8": its data, the user's files and downloads.
import { Downloads, addKeyButtons, fetchJSON, run } from "./loader.js";
import * as server from "./server.js";
import { openFiles } from "./storage.js";

const builtinFolder = "data/";

async function describe(folder) {
  return { folder, index: await fetchJSON(folder + "index.json") };
}

async function load() {
  const serverFolder = await server.dataFolder();
  const [program, builtin, served, files] = await Promise.all([
    fetchJSON("program.json"), describe(builtinFolder), serverFolder && describe(serverFolder), openFiles(),
  ]);
  const { folder, index } = served || builtin;
  const downloads = await Downloads.open([program, ...builtin.index.bundles, ...index.bundles]);
  const forMenu = index.bundles.filter((bundle) => !bundle.later);
  const [code] = await Promise.all([downloads.get("", program), ...forMenu.map((bundle) => downloads.get(folder, bundle))]);

  const offer = (set) => ({
    index: JSON.stringify(set.index),
    bundle: (name) => downloads.get(set.folder, set.index.bundles.find((bundle) => bundle.name === name)),
  });
  globalThis.panzer8 = {
    served: served && offer(served),
    builtin: offer(builtin),
    files,
    download,
    // The rest of the data waits until the first screen is up. Music comes when it is played.
    shown() {
      performance.mark("first screen");
      downloads.prefetch(folder, index.bundles.filter((bundle) => !bundle.files[0].path.toLowerCase().startsWith("sound/music/")));
    },
  };
  return code;
}

function download(name, content) {
  const link = Object.assign(document.createElement("a"), { download: name, href: URL.createObjectURL(new Blob([content])) });
  link.click();
  setTimeout(URL.revokeObjectURL, 60_000, link.href);
}

run(async () => {
  const [code, choice] = await Promise.all([load(), server.choose(document.getElementById("panel"))]);
  addKeyButtons({ Menu: "Escape", Chat: "Enter" });
  return { code, args: choice.args };
});
