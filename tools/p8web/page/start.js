// The page's first script. A game that needs more from its page brings a start.js of its own.
import { Downloads, addKeyButtons, fetchJSON, run } from "./loader.js";

run(async () => {
  const program = await fetchJSON("program.json");
  const downloads = await Downloads.open([program]);
  addKeyButtons({});
  return { code: await downloads.get("", program), args: [] };
});
