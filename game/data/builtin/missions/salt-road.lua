mission = {
    title = "The Salt Road", series = "campaign", order = 3, map = "salt-road", par = 9 * 60,
    summary = "Bring Millbrook's lorries to Highmark, by a road of your choosing.",
    introduces = {"Spanzer"},
    briefing = {
        {"Six lorries carry what is left of Millbrook. They must reach Highmark, and the Guard is close behind. The convoy waits at each "
            .. "halt until one of your tanks stands on the next.", at = {"start", "gate"}},
        {"At the wells the road forks. The gorge is short, and made for an ambush. The way round the salt pans is twice as long, "
            .. "but it passes a tank works.", at = {"gorge", "pans"}},
        {"Raiders lie hidden along both. Only a Spanzer sees them in time: send one ahead, and you catch their crews at breakfast."},
    },
    places = {
        start = {244, 60, label = "Convoy"}, behind = {268, 60}, wells = {188, 60, label = "Wells"},
        gorge = {160, 44, label = "The gorge"}, gorgeEnd = {96, 44},
        pans = {176, 112, label = "Salt pans"}, works = {140, 132}, shore = {84, 120},
        cross = {76, 60}, gate = {26, 60, radius = 8, label = "Highmark"}, block = {56, 60, radius = 8},
        north = {80, 12}, south = {60, 96},
    },
    sides = {
        {"Iron Guard", color = 1, flag = "warband-violet", style = "night"},
        {"Convoy", ally = true, color = 4, flag = "warband-sun"}, {"Highmark", ally = true, color = 5, flag = "warband-frost"},
    },
    settings = {mapstyle = "Desert", unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Hauler"},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {units = "Bear", group = "rearguard"},
    {units = "Spanzer", group = "scouts", move = {222, 58}, message = "under nets"},
    {units = "rest", attackMove = "Ambush", every = 4, clear = "Ambush"},
    {units = "rest", attackMove = "wells", message = "Rolling"},
    {units = "rearguard", attackMove = {196, 60}, message = "Which road"},
    {units = "scouts", move = "gorge"},
    {units = "rest", attackMove = "gorge", wait = 22},
    {units = "rearguard", attackMove = {168, 46}},
    {units = "rest", attackMove = {140, 42}, wait = 15, clear = {140, 40, radius = 12}},
    {units = "scouts", move = {128, 44}, wait = 12},
    {units = "rest", attackMove = {108, 46}, wait = 12, clear = {108, 48, radius = 12}},
    {units = "scouts", move = "gorgeEnd"},
    {units = "rest", attackMove = "gorge", wait = 25},
    {units = "rearguard", attackMove = "gorgeEnd"},
    {units = "rest", attackMove = {140, 44}, every = 5, wait = 25},
    {units = "rest", attackMove = {106, 44}, every = 5, shown = "roadblock"},
    {attackMove = {104, 44}, every = 5, wait = 25, clear = {130, 44, radius = 30}},
    {attackMove = "block", every = 5, done = "roadblock"},
    {attackMove = "enemy", every = 3, wait = 30},
    {attackMove = "block", every = 5},
}

local LORRIES, NEEDED = 6, byDifficulty(2, 3, 4)
local SCOUT_SIGHT, SPRING_DISTANCE = 24, 14
local guard = sides["Iron Guard"]
local convoy, pursuit

local AMBUSHES = {
    {at = {202, 53}, types = byDifficulty("2 Bobcat", "3 Bobcat", "4 Bobcat")},
    {at = {140, 38}, types = byDifficulty("3 Bobcat, Manta", "3 Bobcat, 2 Manta", "4 Bobcat, 2 Manta")},
    {at = {108, 51}, types = byDifficulty("Bear, 2 Bobcat", "2 Bear, 2 Bobcat", "2 Bear, 3 Bobcat")},
    {at = {170, 94}, types = byDifficulty("2 Bobcat", "3 Bobcat", "4 Bobcat")},
    {at = {106, 124}, types = byDifficulty("3 Bobcat", "3 Bobcat, Manta", "4 Bobcat, 2 Manta")},
    {at = {72, 96}, types = byDifficulty("2 Bobcat", "2 Manta", "3 Manta")},
}

-- An ambush is not on the map until a scout finds it, unready, or the convoy drives into it.
local function hide(ambush, onSpotted)
    local function spotted() return place(ambush.at, SCOUT_SIGHT):count(player, "Spanzer") > 0 end
    when(function() return spotted() or place(ambush.at, SPRING_DISTANCE):count(sides.Convoy) > 0 end, function()
        local raiders = guard:spawn(ambush.types, ambush.at)
        if not spotted() then
            say("Driver", "Ambush! They are right on top of us!")
            return raiders:hunt(convoy)
        end
        for _, raider in ipairs(raiders) do raider:set{health = raider.maxHealth / 2} end
        local mark = marker(place(ambush.at, 6), "Ambush")
        raiders:onAllDead(function() mark:remove() end)
        when(function() return place(ambush.at, SPRING_DISTANCE):count(sides.Convoy) > 0 end, function() raiders:hunt(convoy) end)
        say("Scout", #raiders .. " of them under nets, hatches open. Marking them.")
        onSpotted()
    end)
end

local function layAmbushes()
    local WANTED = 3
    local task, found = objective("Find " .. WANTED .. " ambushes with a Spanzer", {bonus = true, of = WANTED}), 0
    for _, ambush in ipairs(AMBUSHES) do
        hide(ambush, function()
            found = found + 1
            task:progress(found)
            if found == WANTED then task:done() end
        end)
    end
end

-- Marks the halts that the convoy may take next. It drives to the first that a tank reaches, and that halt's function is called there.
local function offer(halts)
    local marks, watches = {}, {}
    for i, halt in ipairs(halts) do
        marks[i] = marker(place(halt.at, 6), halt.label or "Next halt")
        watches[i] = when(function() return place(halt.at, 7):count(player) > 0 end, function()
            for j in ipairs(halts) do
                marks[j]:remove()
                watches[j]:cancel()
            end
            say("Driver", "We see you. Rolling. Keep the road clear, and watch our backs.")
            convoy:move(halt.road or halt.at, halt.arrived)
        end)
    end
end

-- The roadblock drives up from the side on which the convoy is not.
local function lastMile(side)
    pursuit:cancel()
    company.repair(group(player:units(), convoy))
    after(7, function() say("Pike", "I have used the halt, and the last of my spares. Everybody is whole.") end)
    say("Corvane", "Highmark is full, Lieutenant. I have closed the road, to spare you the disappointment.")
    local block = guard:spawn(byDifficulty("Bear, 2 Bobcat", "2 Bear, 2 Bobcat", "3 Bear, 2 Bobcat"), side):move("block")
    local mark = marker("block", "Roadblock")
    goals.destroy("Clear the roadblock", block, function()
        mark:remove()
        marker("gate", "Highmark")
        say("Teague", "The road is open, and more are coming from the north. Run for the gate. Our guns will cover you.")
        waves.send(guard, byDifficulty("3 Bobcat", "4 Bobcat, Manta", "5 Bobcat, 2 Manta"), "north", "block")
        convoy:move({"cross", "gate"}, function(arrived)
            win(#arrived .. " of " .. LORRIES .. " lorries are inside Highmark's walls.")
        end)
    end)
end

local function throughTheGorge()
    offer{{at = "gorgeEnd", arrived = function() lastMile("south") end}}
end

local function roundThePans()
    say("Pike", "The Salt Works is just ahead, and hardly guarded. We could use the tanks.")
    offer{{at = "works", road = {{164, 132}, "works"}, arrived = function()
        offer{{at = "shore", road = {{96, 132}, "shore", {80, 84}}, arrived = function() lastMile("north") end}}
    end}}
end

local function atTheWells()
    company.repair(group(player:units(), convoy))
    say("Pike", "Water for the radiators, and I have patched everybody up. Which road, Lieutenant? Put a tank on it.")
    offer{
        {at = "gorge", label = "Short road", arrived = throughTheGorge},
        {at = "pans", label = "Long road", arrived = roundThePans},
    }
end

local function pursue()
    local wave = 0
    pursuit = every(byDifficulty(100, 85, 78), function()
        wave = wave + 1
        local hunters = guard:spawn(math.min(wave + byDifficulty(0, 1, 1), 4) .. " Bobcat, Spanzer", "behind"):hunt(convoy)
        marker(hunters[1], "Pursuit")
        if wave <= 2 then say("Driver", wave == 1 and "Dust behind us! Leave somebody at the back." or "More dust, and thicker.") end
    end)
end

local function callForHelp()
    local quietUntil = 0
    convoy:onHit(function(lorry)
        if now() < quietUntil then return end
        quietUntil = now() + 20
        say("Driver", "We are under fire! Where is the escort?")
        local mark = marker(lorry, "Help")
        after(10, function() mark:remove() end)
    end)
end

function onStart()
    convoy = sides.Convoy:spawn(LORRIES .. " Hauler", "start")
    player:spawn(byDifficulty("11 Bobcat", "10 Bobcat", "10 Bobcat"), {236, 62})
    player:spawn("2 Bear", {248, 62}):set{speed = "Panther1"}
    player:spawn("3 Spanzer", {236, 57})
    player:view({238, 60})
    player:builds("Spanzer, Bobcat, Bear")
    sides.Highmark:spawn("Drake", {32, 55})
    sides.Highmark:spawn("Drake", {32, 65})
    guard:spawn(byDifficulty("Bobcat", "2 Bobcat", "3 Bobcat"), outposts["Salt Works"]:give(guard))

    goals.protect("Bring at least " .. NEEDED .. " lorries to Highmark", convoy, NEEDED, "Too few lorries are left. The convoy scatters.")
    goals.protect("Lose no lorry", convoy, LORRIES)
    say("Pike", "Spanzers first. They cannot fight, but they spot an ambush long before it spots them.")
    after(6, function() say("Teague", "Put a tank on the marked halt, and the convoy will drive to it.") end)
    after(20, function() say("Pike", "I have tuned the Bears to keep up with the lorries. They make a good rearguard.") end)
    layAmbushes()
    offer{{at = "wells", arrived = atTheWells}}
    marker(convoy[1], "Convoy")
    pursue()
    callForHelp()
    goals.loseWhenBeaten("The convoy has lost its escort.")
end
