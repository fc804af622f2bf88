mission = {
    title = "Stepping Stones", series = "campaign", order = 9, map = "stepping-stones", par = 12 * 60,
    summary = "Cross the flooded river island by island, against forts that only an Archer outreaches.",
    introduces = {"Archer"},
    briefing = {
        {"The thaw has turned the border river into a lake. One chain of bridges crosses it, and the water is still rising.",
            at = {"heron", "otter", "shore"}},
        {"Forts cover each bridge: Titans, dug in, with guns that carry 36 tiles. Do not drive into their reach.",
            at = {"fort1", "fort2", "fort3"}},
        {"An Archer's missiles carry 48, but a scout car can kill it. Shell the forts from afar, keep tanks beside your Archers, "
            .. "and take each works on the way.", at = "landing"},
    },
    places = {
        landing = {36, 104, label = "Landing"}, heron = {104, 30, label = "Heron Isle"}, otter = {168, 102, label = "Otter Isle"},
        shore = {240, 34, label = "Far Shore"}, home = {22, 76}, eastRoad = {252, 56},
        fort1 = {90, 68, radius = 8, label = "Fort"}, fort2 = {156, 58, radius = 8, label = "Fort"},
        fort3 = {218, 74, radius = 10, label = "Fort"},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Panther1", rally = {44, 78}},
    {units = "Archer", group = "missiles", attackMove = {44, 72}},
    {units = "rest", attackMove = {48, 78}, every = 5, done = "first fort"},
    {units = "rest", attackMove = {92, 52}, every = 5, wait = 20},
    {units = "missiles", attackMove = {92, 56}}, {units = "rest", attackMove = "heron", every = 5, own = "Heron Isle"},
    {build = "Panther1", rally = {108, 50}}, {units = "rest", attackMove = {112, 50}, every = 5, wait = 15},
    {units = "missiles", attackMove = {111, 55}}, {units = "rest", attackMove = {112, 50}, every = 5, done = "second fort"},
    {units = "rest", attackMove = {156, 70}, every = 5, wait = 30},
    {units = "missiles", attackMove = {156, 72}}, {units = "rest", attackMove = "otter", every = 5, own = "Otter Isle"},
    {build = "Manta", rally = {170, 80}}, {units = "rest", attackMove = {174, 80}, every = 5, wait = 20},
    {units = "missiles", attackMove = {174, 77}}, {units = "rest", attackMove = {174, 80}, every = 5, done = "third fort"},
    {attackMove = "shore", every = 5},
}

local FORT_RANGE, FLOOD = 36, byDifficulty(20, 18, 16) * 60
local STAGES = {
    {name = "first", fort = "fort1", guns = byDifficulty("Titan", "2 Titan", "2 Titan"), works = outposts["Heron Isle"],
        garrison = byDifficulty("2 Bobcat", "2 Manta", "3 Manta"),
        line = "That is how it is done. Tanks over the bridge first, Archers after."},
    {name = "second", fort = "fort2", guns = byDifficulty("2 Titan", "2 Titan, Drake", "3 Titan, Drake"), works = outposts["Otter Isle"],
        garrison = byDifficulty("2 Manta", "2 Manta, Bear", "2 Manta, 2 Bear"),
        line = "Two down. Lisk has slipped over by boat to scout the far shore, against my advice."},
    {name = "third", fort = "fort3", guns = byDifficulty("2 Titan, Drake", "3 Titan, Drake", "4 Titan, Drake"), works = outposts["Far Shore"],
        garrison = byDifficulty("2 Panther1", "3 Panther1, Wolf", "4 Panther1, 2 Wolf"),
        line = "The way is open. Still no word from Lisk."},
}

local guard = sides["Iron Guard"]
local archers

-- Fast cars dash for the Archers, and pay no heed to the tanks in between.
local function sally(from)
    local raiders = guard:spawn(byDifficulty("2 Spanzer", "3 Spanzer, Bobcat", "3 Spanzer, 2 Bobcat"), from)
    local prey = player:units("Archer")
    raiders:hunt(#prey > 0 and prey or nil)
end

local function begin(number)
    local stage = STAGES[number]
    if not stage then return end
    local mark = marker(place(stage.fort, FORT_RANGE), "Fort's reach")
    when(function() return stage.units:where(function(gun) return gun.health < gun.maxHealth end):count() > 0 end, function()
        if number == 1 then say("Teague", "Cars are coming over the bridge, for your Archers.") end
        sally(stage.works)
    end)
    goals.destroy("Destroy the " .. stage.name .. " fort", stage.units, function()
        mark:remove()
        say("Teague", stage.line)
        goals.capture("Capture " .. stage.works.name, stage.works, function()
            if number == #STAGES then return win("You stand on the Guard's own soil. Lisk's boat is here too, and empty.") end
            company.repair(player:units())
            say("Pike", "A dry workshop, at last. Everything is patched up.")
            begin(number + 1)
        end)
    end)
end

function onStart()
    archers = player:spawn("3 Archer", places.home:offset(-6, 0))
    player:spawn("4 Manta, 2 Panther1", "home")
    player:view("home")
    player:builds("Spanzer, Bobcat, Bear, Manta, Panther1, Wolf, Drake, Stinger, Archer")
    outposts.Landing:give(player):rally("home")
    for _, stage in ipairs(STAGES) do
        stage.units = guard:spawn(stage.guns, stage.fort):set{range = FORT_RANGE}
        guard:spawn(stage.garrison, stage.works:offset(-6, 16))
        stage.works:give(guard)
    end

    say("Pike", "Select the Archers and click a fort. They stop by themselves as soon as they can reach it.")
    objective("Cross before the bridges flood", {seconds = FLOOD})
    after(FLOOD, function() lose("The bridges are under water, and will be until summer.") end)
    begin(1)
    local wave = 0
    every(110, function()
        wave = wave + 1
        local strength = math.min(6 + 4 * wave, 24) * byDifficulty(0.6, 1, 1.25)
        waves.send(guard, waves.compose(strength, {"Bobcat", "Manta"}), "eastRoad")
    end)
    goals.protect("Keep your first three Archers", archers, 3)
    company.lastChance("Get a tank back on the field", 60, function() return player:count() == 0 end, "The company is gone.")
end
