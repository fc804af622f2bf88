mission = {
    title = "The Yard", series = "campaign", order = 10, map = "the-yard", par = 9 * 60,
    summary = "Go in with three scout cars, and come out with an army that you have stolen back.",
    introduces = {"Titan"},
    briefing = {
        {"Lisk is held in the yard where the Guard parks what it has taken from us. Pike's fitters can slip in through a broken corner.",
            at = {"breach", "cells"}},
        {"A parked tank starts when one of the fitters' Spanzers stands beside it. Each lot gives you the means to reach the next. "
            .. "Without a Spanzer, nothing starts.", at = {"lot1", "lot2", "lot3", "lot4"}},
        {"The Titans are to be scrapped at dawn. Take them, free Lisk, and bring her out by the gate.", at = "gate"},
    },
    places = {
        breach = {12, 112, label = "Way in"}, cells = {134, 28, radius = 6, label = "Cells"}, gate = {168, 64, radius = 6, label = "Gate"},
        lot1 = {36, 98, radius = 7, label = "Bobcats"}, lot2 = {36, 26, radius = 7, label = "Mantas"},
        lot3 = {100, 102, radius = 7, label = "Wolves"}, lot4 = {100, 26, radius = 7, label = "Titans"},
    },
    sides = {
        {"Iron Guard", color = 1, flag = "warband-violet", style = "night"},
        {"Impounded", ally = true, color = 2, flag = "warband-emerald", style = "woodland"},
    },
    settings = {mapstyle = "Moonlight"},
    uses = {"goals"},
}

walkthrough = {
    {units = "Spanzer", group = "fitters", move = "lot1", done = "Bobcats"},
    {units = "rest", attackMove = {64, 64}, every = 5, wait = 40},
    {units = "rest", attackMove = {48, 40}, every = 5, wait = 35},
    {units = "fitters", move = "lot2", done = "Mantas"},
    {units = "fitters", move = {62, 80}}, {units = "rest", attackMove = {66, 90}, every = 5, wait = 40},
    {units = "rest", attackMove = {104, 90}, every = 5, wait = 45},
    {units = "fitters", move = "lot3", done = "Wolves"},
    {units = "rest", attackMove = {134, 84}, every = 5, wait = 40},
    {units = "rest", attackMove = {104, 56}, every = 5, wait = 60},
    {units = "fitters", move = "lot4", done = "Titans"},
    {units = "rest", attackMove = {112, 60}, every = 5, wait = 40},
    {units = "rest", attackMove = "cells", every = 5, done = "Free Lisk"},
    {units = "Titan, Panther1, Wolf", attackMove = {138, 60}, every = 5, wait = 50},
    {units = "rest", attackMove = "gate", every = 5},
}

local DAWN, CREW_TIME = byDifficulty(12, 10, 9) * 60, 3 -- seconds
local LOTS = {
    {name = "Bobcats", types = "6 Bobcat", line = "Six Bobcats, tanks full. Let them go first from here on: we are made of tin."},
    {name = "Mantas", types = "6 Manta", line = "My own Mantas. Somebody has been riding the clutch.", answer = "3 Bobcat"},
    {name = "Wolves", types = "4 Wolf, 2 Panther1", line = "Wolves outreach everything in this yard but the Titans.", answer = "2 Manta"},
    {name = "Titans", types = "3 Titan", line = "Titans! Slow as winter, and nothing here can stop one. They go in front."},
}
local POSTS = {
    {{48, 42}, byDifficulty("Bobcat", "2 Bobcat", "2 Bobcat")},
    {{84, 88}, byDifficulty("Manta", "2 Manta", "2 Manta, Bobcat")},
    {{108, 58}, byDifficulty("Bear, Manta", "2 Bear, Manta", "2 Bear, 2 Manta")},
    {{138, 34}, byDifficulty("2 Panther1", "3 Panther1", "4 Panther1")},
}

local guard, impounded = sides["Iron Guard"], sides.Impounded
local fitters, dawn, dawnTask

local function breakOut()
    local lisk = player:spawn("Manta", "cells")[1]
    marker(lisk, "Lisk")
    say("Lisk", "You took your time. Listen: Corvane means to open the sluices and drown the valley. We must get out and tell Teague.")
    goals.protect("Lisk must survive", group(lisk), 1, "Lisk is dead, and what she knew with her.")
    after(10, function()
        say("Corvane", "Those are my Titans, Captain. I have others.")
        guard:spawn(byDifficulty("Titan, 2 Manta", "Titan, 2 Panther1, 2 Manta", "2 Titan, Panther1, 2 Manta"), "gate"):attackMove({146, 64})
    end)
    local task = objective("Bring Lisk out by the gate")
    marker("gate", "Gate")
    when(function() return places.gate:contains(lisk) and places.gate:count(guard) == 0 end, function()
        task:done()
        win("Ferry Company drives out with more tanks than it ever had.")
    end)
end

local function park(number)
    local lot, where = LOTS[number], places["lot" .. number]
    local tanks, crewed = impounded:spawn(lot.types, where):halt(), 0
    local task, mark = objective("Start the " .. lot.name), marker(where, lot.name)
    every(1, function()
        if where:count(player, "Spanzer") > 0 then crewed = crewed + 1 end
    end)
    when(function() return crewed >= CREW_TIME end, function()
        tanks:give(player)
        task:done()
        mark:remove()
        say("Pike", lot.line)
        if lot.answer then guard:spawn(lot.answer, "gate"):move({{136, 92}, {66, 90}}, function(units) units:stop() end) end
        if number < #LOTS then return end
        dawn:cancel()
        dawnTask:done()
        goals.reach("Free Lisk", "cells", breakOut)
    end)
end

function onStart()
    fitters = player:spawn("3 Spanzer", "breach")
    player:view("breach")
    for _, post in ipairs(POSTS) do guard:spawn(post[2], post[1]) end
    guard:spawn(byDifficulty("Spanzer", "2 Spanzer", "Spanzer, Bobcat"), {64, 50}):patrol{{64, 84}, {64, 44}}
    guard:spawn(byDifficulty("Bobcat", "2 Bobcat", "3 Bobcat"), {136, 70}):patrol{{136, 88}, {136, 56}}
    for number = 1, #LOTS do park(number) end

    say("Pike", "Put a Spanzer among the parked tanks, and give us three seconds.")
    dawnTask = objective("Reach the Titans before dawn", {seconds = DAWN})
    dawn = after(DAWN, function() lose("It is dawn, and the cutting torches are lit.") end)
    fitters:onAllDead(function()
        if dawnTask.state == "open" then lose("Without the fitters, nothing in the yard will start.") end
    end)
    goals.protect("Bring all three Spanzers through", fitters, 3)
    goals.loseWhenBeaten()
end
