mission = {
    title = "A Base of Your Own", series = "tutorial", order = 2, map = "tutorial-2", par = 5 * 60,
    summary = "Capture an outpost, build tanks, and take the next one by force.",
    introduces = {"Bobcat", "Spanzer"},
    briefing = {
        {"Tanks come from outposts, and cost nothing but time. Whoever holds more outposts soon has the larger army.", at = "start"},
        {"Old Mill belongs to nobody. Put a tank on its helipad, and it is yours. Then set it building.", at = "mill"},
        {"The second class holds Hill Farm, and today they do shoot back. Gather your tanks first, and go in together.", at = "farm"},
    },
    places = {
        start = {30, 44, label = "You"}, mill = {36, 28, label = "Old Mill"}, farm = {110, 32, radius = 8, label = "Hill Farm"},
        muster = {34, 43, radius = 6},
    },
    sides = {"Second Class"},
    uses = {"goals", "lessons"},
}

walkthrough = {
    {move = "Old Mill", shown = "Open"},
    {perform = "open_outpost", shown = "Choose"},
    {build = "Bobcat", shown = "gather"},
    {rally = "muster", wait = 1},
    {move = "muster", shown = "Destroy"},
    {attackMove = "farm", every = 10, shown = "Capture Hill"},
    {move = "Hill Farm"},
}

local WANTED = 3
local rivals, mill, farm = sides[1], outposts["Old Mill"], outposts["Hill Farm"]
local guards
local built = 0

local course = {
    {
        task = "Capture Old Mill", ring = place(mill, 2), label = "Helipad",
        hint = "Select a tank, and drive it onto the helipad to the north. After a moment there, the outpost is yours.",
        passed = function() return mill.owner == player end,
    },
    {
        task = "Open its factory", ring = place(mill:offset(-9, -2), 3), label = "Factory",
        begin = function() look(mill:offset(-9, 2)) end,
        hint = "{Click} the factory, the large building west of the helipad.",
        passed = function() return player:did("open_outpost") > 0 end,
    },
    {
        task = "Choose what it builds",
        hint = "{Click} the Bobcat in the factory's window. It takes 20 seconds, and the factory builds one after another until you say otherwise.",
        passed = function() return mill.building ~= nil end,
    },
    {
        task = "Set where new tanks gather",
        hint = "Drag from the factory to open ground: new tanks will drive there.",
        passed = function() return player:did("rally") > 0 end,
    },
    {
        task = "Build " .. WANTED .. " tanks",
        hint = "Now the factory works by itself. {mouse: {keys.faster} makes time pass faster, {keys.slower} slower, and {keys.pause} pauses. |}",
        passed = function(task)
            task:progress(math.min(built, WANTED), WANTED)
            return built >= WANTED
        end,
    },
    {
        task = "Destroy the guards of Hill Farm", ring = places.farm,
        hint = "Select all your tanks{mouse: , which {keys.select_all} does |}. Press Attack-move on the panel{mouse: , or {keys.attack_move}, |} "
            .. "and {click} Hill Farm in the east, on the ground or the minimap. They will stop to fight whatever they meet.",
        passed = function(task) return lessons.destroyed(task, guards) end,
    },
    {
        task = "Capture Hill Farm", ring = place(farm, 2), label = "Helipad",
        hint = "An enemy's outpost is taken like a free one, once no enemy stands on its helipad.",
        passed = function() return farm.owner == player end,
    },
}

function onStart()
    player:spawn("2 Manta", "start")
    player:view(places.start:offset(2, -2))
    player:builds("Spanzer, Bobcat, Manta")
    farm:give(rivals)
    guards = rivals:spawn(byDifficulty("2 Spanzer", "2 Spanzer, Bobcat", "2 Spanzer, 2 Bobcat"), "farm")
    on("built", function() built = built + 1 end)
    local spared = objective("Lose no more than one tank", {bonus = true, keep = true})
    when(function() return player:losses() > 1 end, function() spared:fail() end)
    goals.loseWhenBeaten("Without a tank or an outpost, there is no way back.")
    lessons.give(course, "Take outposts early, and never let a factory stand idle. Next, you will learn to win fights.")
end
