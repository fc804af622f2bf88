mission = {
    title = "Survival", series = "survival",
    summary = "Ever stronger waves, on any map.",
    briefing = {
        "They come in waves, and each is stronger than the last. Outposts build your only reinforcements.",
    },
    sides = {"The Tide"},
}
