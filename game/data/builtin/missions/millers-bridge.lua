mission = {
    title = "Miller's Bridge", series = "campaign", order = 2, map = "millers-bridge", par = 9 * 60 + 30,
    summary = "Hold the bridge until the town has left.",
    introduces = {"Bear"},
    briefing = {
        {"Millbrook is packing. Its people need eight minutes to get onto the west road, and the Guard must not reach the square before then.",
            at = "square"},
        {"The river is in flood, so they will come by Miller's Bridge. It is narrow. Stand back from its end, where all your guns "
            .. "reach the first tank across.", at = {"bridge", "east"}},
        {"The town's works is yours, and it can build Bears. They crawl, so put them where the fight will be, and keep some Bobcats for surprises.",
            at = "works"},
    },
    places = {
        square = {44, 44, radius = 8, label = "Town square"}, bridge = {104, 44, label = "Miller's Bridge"}, works = {60, 76, label = "Works"},
        east = {186, 44, label = "Iron Guard"}, line = {89, 44, radius = 8}, west = {2, 44}, mill = {132, 27, radius = 5},
        southeast = {186, 96}, ford = {100, 96, radius = 6}, fordLine = {84, 92}, battery = {116, 33, radius = 8},
    },
    sides = {{"Iron Guard", color = 1, flag = "warband-violet", style = "night"}, {"Town", ally = true, color = 4, flag = "warband-sun"}},
    settings = {unit_profiles = "Manta, Panther1, Titan, Stinger, Bobcat, Bear, Archer, Wolf, Drake, Spanzer, Hauler"},
    uses = {"goals", "waves", "company"},
}

walkthrough = {
    {build = "Bear", rally = "line", shown = "miller"},
    {units = "Bobcat", group = "runners", move = "mill", message = "coming out"},
    {units = "runners", move = {92, 40}, wait = 20},
    {attackMove = "line", every = 5, shown = "Wolves"},
    {attackMove = {95, 40}, every = 5, wait = 30},
    {units = "rest", attack = "Wolf", every = 3, done = "Wolves", limit = 40},
    {attackMove = "line", every = 5, message = "cattle ford"},
    {rally = "fordLine"},
    {units = "5 Bear", near = "line", group = "sentries", attackMove = "line"},
    {units = "runners", attackMove = "fordLine"},
    {units = "rest", attackMove = "fordLine", every = 5, message = "everything"},
    {units = "runners", attackMove = "line"},
    {units = "rest", attackMove = "fordLine", every = 5, message = "last lorry"},
    {attackMove = "enemy", every = 5},
}

local EVACUATION, LORRIES = 8 * 60, 8
local guard, town, works = sides["Iron Guard"], sides.Town, outposts["Millbrook Works"]
local ROADS = {bridge = {"east", {120, 44}, "square"}, ford = {"southeast", "ford", works, "square"}}
local lastWave = group()

-- Sends tanks down one of the two roads, all at the pace of the slowest.
local function attack(road, types)
    local units = guard:spawn(types, ROADS[road][1])
    if #units:only("Bear") > 0 then units:set{speed = "Panther1"} end
    return units:attackMove({unpack(ROADS[road], 2)})
end

local function rescueTheMiller()
    say("Mayor", "The miller is still on the far bank, and will not stir without an escort.")
    local task, mark = objective("Bring the miller over the bridge", {bonus = true}), marker("mill", "Miller")
    local lorry = town:spawn("Hauler", "mill")
    lorry:onAllDead(function()
        mark:remove()
        task:fail()
    end)
    when(function() return lorry:count() > 0 and place("mill", 8):count(player) > 0 end, function()
        say("Miller", "All right, I am coming out. Mind the flour.")
        mark:remove()
        lorry:set{speed = "Bobcat"}:move("square", function()
            task:done()
            say("Mayor", "He is in. His sons kept two Bobcats in the barn for the reserve, and they are yours.")
            player:spawn("2 Bobcat", "square"):move("line")
            lorry:move("west", lorry.remove)
        end)
    end)
end

local function shellTheBridge()
    local wolves = guard:spawn(byDifficulty("Wolf", "2 Wolf", "3 Wolf"), "east")
    wolves:move("battery", function(units) units:attackMove({112, 34}) end)
    marker(wolves[1], "Wolves")
    say("Pike", "Wolves, making for the far bank. They outrange a Bear, but they are made of tin. Get close, or get out of their way.")
    goals.destroy("Destroy the Wolves on the far bank", wolves, nil, {bonus = true})
end

local function openTheFord()
    say("Mayor", "The river is dropping! They have shut the sluices upstream. The cattle ford will be dry in a minute.")
    marker("ford", "Ford")
    after(6, function() say("Teague", "Then that is where they will come. Cover the ford, and do not strip the bridge.") end)
end

local function lastPush()
    say("Corvane", "You have been admirably stubborn, Lieutenant. I shall now use everything.")
    lastWave:add(attack("bridge", byDifficulty("2 Bear, 2 Bobcat", "3 Bear, 2 Manta", "4 Bear, 2 Manta")))
    after(25, function() lastWave:add(attack("ford", byDifficulty("3 Bobcat", "Manta, 4 Bobcat", "2 Manta, 4 Bobcat"))) end)
end

local function finish()
    say("Teague", "The last lorry is out. Break what is left of that attack, and follow them.")
    goals.destroy("Break the last attack", lastWave, function() win("Millbrook is empty, and its people are on the Salt Road.") end)
end

-- Seconds, and what happens then.
local TIMETABLE = {
    {8, function() say("Pike", "A Bear has twice a Bobcat's armour and twice its reach. Park them in a half ring, and let the Guard come.") end},
    {16, rescueTheMiller},
    {40, function()
        say("Teague", "First of them on the east road.")
        attack("bridge", byDifficulty("2 Bobcat, 2 Spanzer", "3 Bobcat, 3 Spanzer", "5 Bobcat, 3 Spanzer"))
    end},
    {90, function() attack("bridge", byDifficulty("4 Bobcat", "6 Bobcat", "6 Bobcat, Manta")) end},
    {135, shellTheBridge},
    {175, function() attack("bridge", byDifficulty("3 Bobcat, Manta", "3 Bobcat, 2 Manta", "4 Bobcat, 2 Manta")) end},
    {220, openTheFord},
    {270, function() attack("ford", byDifficulty("4 Bobcat", "5 Bobcat", "5 Bobcat, Manta")) end},
    {300, function() attack("bridge", byDifficulty("2 Manta", "2 Manta, 2 Bobcat", "3 Manta, 2 Bobcat")) end},
    {345, function() attack("ford", byDifficulty("3 Bobcat", "3 Bobcat, Manta", "3 Bobcat, 2 Manta")) end},
    {400, lastPush},
}

local function evacuate()
    local task, gone = goals.last("Keep the Guard out of the square while the town leaves", EVACUATION, finish, {of = LORRIES}), 0
    local lorries
    lorries = every(EVACUATION / LORRIES - 1, function()
        town:spawn("Hauler", "square"):move("west", function(lorry) lorry:remove() end)
        gone = gone + 1
        task:progress(gone)
        if gone == LORRIES then lorries:cancel() end
    end)
end

function onStart()
    player:spawn("5 Bear", "line")
    player:spawn("5 Bobcat", {82, 40})
    player:view("line")
    player:builds("Bobcat, Bear")
    works:give(player):rally("line")

    say("Teague", "Eight minutes, Lieutenant. Set the works building, and hold that bridge.")
    marker("square", "Square")
    evacuate()
    for _, entry in ipairs(TIMETABLE) do after(entry[1], entry[2]) end
    company.lastChance("Drive the Guard out of the square", byDifficulty(40, 30, 25), function() return places.square:count(guard) > 0 end,
        "The Guard took the square with the town still in it.")
    goals.loseWhenBeaten()
end
