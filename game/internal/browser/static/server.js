// choose resolves to how the game starts. From a plain file server that is on the main menu.
export async function choose() {
  return { args: [] };
}
