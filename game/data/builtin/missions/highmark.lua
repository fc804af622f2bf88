mission = {
    title = "Highmark", series = "campaign", order = 7, map = "highmark", par = 9 * 60, players = 2,
    summary = "Break the siege before the town's walls give way.",
    introduces = {"Drake"},
    briefing = {
        {"Colonel Teague and the people of the Marches are shut in Highmark. The walls will not stand much more.", at = "town"},
        {"Three batteries shell the town. Each that you silence buys time, and Sergeant Pike thinks that he can save a gun or two.",
            at = {"south", "west", "east"}},
        {"Then the Guard will throw in its reserve, from the camp in the north-east. With two commanders, each has a works.",
            at = {"camp", "westWorks", "eastWorks"}},
    },
    places = {
        town = {96, 44, radius = 18, label = "Highmark"}, camp = {168, 22, radius = 10, label = "Reserve"},
        south = {96, 96, radius = 12, label = "Battery"}, west = {44, 60, radius = 12, label = "Battery"},
        east = {148, 64, radius = 12, label = "Battery"},
        westWorks = {42, 128, label = "West Camp"}, eastWorks = {166, 130, label = "East Camp"},
        fork = {96, 120}, southGate = {96, 60}, westGate = {80, 44}, eastGate = {112, 44}, westRoad = {4, 44}, eastRoad = {188, 24},
    },
    sides = {
        {"Iron Guard", color = 1, flag = "warband-violet", style = "night"}, {"Garrison", ally = true, color = 4, flag = "warband-sun"},
    },
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Manta", rally = "fork"},
    {attackMove = {96, 124}, wait = 70},
    {attackMove = "south", every = 5, clear = "south"},
    {rally = {96, 84}}, {attackMove = {60, 92}, every = 5, wait = 60},
    {attackMove = "west", every = 5, clear = "west"},
    {units = "Manta", attackMove = "westWorks", wait = 45}, {attackMove = {132, 92}, every = 5, wait = 85},
    {attackMove = "east", every = 5, clear = "east"},
    {build = "Manta", rally = "town"}, {attackMove = {122, 50}, every = 5, wait = 120},
    {attackMove = "enemy", every = 5},
}

local guard, garrison = sides["Iron Guard"], sides.Garrison
local WORKS = {outposts["West Camp"], outposts["East Camp"]}
local BATTERIES = {
    south = {escort = byDifficulty("2 Bobcat, Manta", "2 Manta, 2 Bear", "3 Manta, 2 Bear"), aim = {{86, 66}, {106, 66}}},
    west = {escort = byDifficulty("2 Manta, Bear", "3 Manta, 3 Bear", "3 Manta, 4 Bear"), aim = {{74, 52}, {74, 60}}},
    east = {escort = byDifficulty("2 Manta, 2 Bear", "3 Manta, 4 Panther1", "3 Manta, 5 Panther1"), aim = {{118, 52}, {118, 60}}},
}

local walls, firing = byDifficulty(1500, 1260, 1110), 3 -- each battery takes one from the walls a second
local wallsTask, stormings

local function reserve()
    stormings:cancel()
    wallsTask:done()
    say("Corvane", "I had hoped to take the town unbroken, Captain. You leave me only the other way.")
    local force = guard:spawn(byDifficulty("Titan, 3 Panther1, 3 Manta", "2 Titan, 3 Panther1, 4 Manta", "3 Titan, 4 Panther1, 4 Manta"), "camp")
    marker(force[1], "Reserve")
    after(6, function() say("Pike", "Titans. Drakes reach just as far and hit harder: put something cheap in front of them.") end)
    after(40, function() force:set{speed = "Titan"}:attackMove("town", force.hunt) end)
    after(80, function()
        say("Teague", "Open the gates. Everything that still moves, with me.")
        garrison:units():attackMove(places.eastGate:offset(10, 0))
    end)
    goals.destroy("Destroy the reserve", force, function() win("The siege is broken. From today it is the Guard that falls back.") end)
end

local function silenced(where)
    firing = firing - 1
    people[firing % #people + 1]:spawn("2 Drake", where)
    if firing == 2 then
        say("Pike", "Two of their Drakes still run. They reach 31 tiles and hit like a train, but keep them behind the others.")
    elseif firing == 1 then
        say("Lisk", "They have noticed you. Raiders are going round by the west, for your works.")
        waves.send(guard, byDifficulty("2 Bobcat", "3 Bobcat", "2 Bobcat, 2 Manta"), "westRoad", WORKS[1])
    else
        return reserve()
    end
    wallsTask:countdown(walls / firing)
end

-- The guns shell the walls until somebody comes for them.
local function battery(name, task)
    local where, plan = places[name], BATTERIES[name]
    local guns, mark = guard:spawn("2 Drake", where), marker(where, "Battery")
    guard:spawn(plan.escort, where:offset(0, 5))
    local shelling = every(6, function()
        for i, gun in ipairs(guns) do gun:set{range = 36}:fire(plan.aim[i]) end
    end)
    when(function() return place(where, 18):count(people) > 0 or guns:count() < #guns end, function()
        shelling:cancel()
        guns:set{range = 31}:stop()
    end)
    guns:onAllDead(function()
        mark:remove()
        task:progress(4 - firing)
        if firing == 1 then task:done() end
        silenced(where)
    end)
end

function onStart()
    for i, works in ipairs(WORKS) do
        local commander = people[i] or player
        commander:spawn("3 Manta, 2 Panther1, Wolf", starts[i])
        works:give(commander):rally(starts[i])
    end
    for i, commander in ipairs(people) do commander:view(starts[i]) end
    people:builds("Spanzer, Bobcat, Bear, Manta, Panther1, Wolf, Drake")
    for _, gate in ipairs{"southGate", "westGate", "eastGate"} do garrison:spawn("Bear, Panther1", gate) end
    local defenders = garrison:units()

    local task = objective("Silence the batteries", {of = 3})
    for _, name in ipairs{"south", "west", "east"} do battery(name, task) end
    wallsTask = objective("Before the walls give way", {seconds = walls / firing})
    every(1, function()
        walls = walls - firing
        if walls <= 0 then lose("The walls are down, and Highmark has fallen.") end
    end)
    stormings = every(80, function()
        local from = math.random(2) == 1 and "westRoad" or "eastRoad"
        guard:spawn(byDifficulty("2 Bobcat", "2 Bobcat, Manta", "2 Bobcat, Manta"), from):attackMove("town")
    end)
    company.lastChance("Drive the Guard out of the town", 60, function()
        return places.town:count(guard) > 0 and places.town:count(garrison) + places.town:count(people) == 0
    end, "The Guard holds Highmark.")
    goals.protect("Keep two of the garrison's tanks alive", defenders, 2)
    goals.loseWhenBeaten()
    say("Teague", "You are a captain now; there is nobody else to promote. The southern battery is the weakest. Begin there.")
end
